#pragma once

#include "games/map_campaign/rules/rosters.hpp"

namespace cursus::map_campaign {

/// What a checked order for troops will buy, as nearly as can be known before any general's roll.
tabletop::Purchase purchase_of(const Pack& pack, const State& state, FactionId faction, const Raise& order);
tabletop::Purchase purchase_of(const Pack& pack, const State& state, FactionId faction, const Build& order);
tabletop::Purchase purchase_of(const Pack& pack, const State& state, FactionId faction, const Repick& order);
/// An army that is about to be raised: it has no CU yet, and a general of the most that he can cost.
Force new_army_in(const Pack& pack, const State& state, FactionId faction, PlaceId place);
/// The CU of the garrison that a new army takes in.
int garrison_taken_in(const State& state, FactionId faction, const Raise& order);

void carry_out(Turn& turn, FactionId faction, const Raise& order);
void carry_out(Turn& turn, FactionId faction, const Build& order);
void carry_out(Turn& turn, FactionId faction, const Repick& order);

}  // namespace cursus::map_campaign
