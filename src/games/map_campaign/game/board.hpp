#pragma once

#include "cursus/core/board.hpp"
#include "cursus/core/files.hpp"
#include "games/map_campaign/model/state.hpp"

// The campaign as the map and the standings show it.
namespace cursus::map_campaign {

Board board_of(const Pack& pack, const State& state);
/// The plain orders that pass their checks, each taken by itself.
Choices choices_of(const Pack& pack, const State& state, FactionId faction);

}  // namespace cursus::map_campaign
