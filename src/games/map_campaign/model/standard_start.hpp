#pragma once

#include "games/map_campaign/model/state.hpp"

namespace cursus::map_campaign {

/// The map and the forces of the first council. Rosters and generals are still to be mustered.
State standard_start(const Pack& pack);
/// Takes a faction out before play: its homes are neutral.
void leave_out(const Pack& pack, State& state, FactionId faction);

}  // namespace cursus::map_campaign
