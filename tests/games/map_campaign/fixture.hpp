#pragma once

#include <string>
#include <string_view>

#include "games/map_campaign/model/state.hpp"

namespace cursus::map_campaign {

const Pack& standard_pack();
/// The standard start changed by a POSITION, with its rosters mustered.
State state_from(std::string_view position);
/// A file of the checkout, by its path from the top.
std::string source_file(const std::string& path);

}  // namespace cursus::map_campaign
