#pragma once

#include "games/map_campaign/rules/turn.hpp"

namespace cursus::map_campaign {

/// The hits that it takes to lower a stronghold, or under `sieges=points` to bring it down.
int siege_hits_needed(const State& state, PlaceId place, FactionId faction);
int subjugation_points_needed(const State& state, PlaceId place, FactionId faction);
/// Takes levels off a stronghold, and returns a sentence that says what is left of it.
std::string lower_stronghold(Turn& turn, PlaceId place, int levels);
/// Whether holding it is enough to take it, with no subjugation.
bool falls_on_entry(const State& state, PlaceId place);
/// Announces that a territory has submitted, with any `more` sentences, and hands it over.
void conquer(Turn& turn, PlaceId place, FactionId conqueror, std::string_view more);
/// A new owner, or none, ends every attempt on it.
void hand_over(State& state, PlaceId place, std::optional<FactionId> owner);

}  // namespace cursus::map_campaign
