#pragma once

#include "web/pages/visit.hpp"

// The map, the reports and the standings.
namespace cursus::web {

/// The present map as HTML, with what its reader can order by tapping. Empty if the game has no map.
/// Its page needs the style "map.css" and the script "map.js". docs/contributor/maps.md has the events that
/// it speaks.
std::string order_map(const Visit& visit);

namespace pages {

net::Response map(const Visit& visit);
net::Response map_svg(const Visit& visit);
net::Response map_png(const Visit& visit);
net::Response map_picture(const Visit& visit);
net::Response reports(const Visit& visit);
net::Response report(const Visit& visit);
net::Response standings(const Visit& visit);

}  // namespace pages
}  // namespace cursus::web
