#pragma once

#include "cursus/designer/tryouts.hpp"
#include "web/designer/uploads.hpp"
#include "web/pages/visit.hpp"

namespace cursus::web {

/// What the designer has under way between requests.
struct DesignerJobs {
  Uploads uploads;
  designer::Tryouts tryouts;
};

/// What a browser opens.
namespace designer_pages {
net::Response list(const Visit& visit);
net::Response begin(const Visit& visit);
net::Response bin(const Visit& visit);
net::Response editor(const Visit& visit);
net::Response picture(const Visit& visit);
net::Response preview(const Visit& visit);
net::Response download(const Visit& visit);
}  // namespace designer_pages

/// What the designer's scripts ask.
namespace designer_calls {
Json add_piece(const Visit& visit);
Json open_zip(const Visit& visit);
Json files(const Visit& visit);
Json save(const Visit& visit);
Json save_as_copy(const Visit& visit);
Json check(const Visit& visit);
Json read_picture(const Visit& visit);
Json read_sheet(const Visit& visit);
Json read_map(const Visit& visit);
Json propose_borders(const Visit& visit);
Json tryout(const Visit& visit);
Json start_or_stop_tryout(const Visit& visit);
}  // namespace designer_calls

}  // namespace cursus::web
