#pragma once

#include "games/map_campaign/rules/turn.hpp"

namespace cursus::map_campaign {

/// The hits that it takes to lower a stronghold, or under `sieges=points` to bring it down.
int siege_hits_needed(const State& state, PlaceId place, FactionId faction);
int subjugation_points_needed(const State& state, PlaceId place, FactionId faction);
/// Takes levels off a stronghold, and returns a sentence that says what is left of it.
std::string lower_stronghold(Turn& turn, PlaceId place, int levels);
/// A new owner, or none, ends every attempt on it.
void hand_over(State& state, PlaceId place, std::optional<FactionId> owner);

}  // namespace cursus::map_campaign
