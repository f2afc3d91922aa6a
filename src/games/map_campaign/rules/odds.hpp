#pragma once

#include "games/map_campaign/model/pack.hpp"

// Exact chances under the dice rules.
namespace cursus::map_campaign {

/// That two dice show this score or less.
double chance_at_most(int score);
/// That at least `hits` of `dice` show `score` or more.
double chance_of_hits(int dice, int score, int hits);
/// That the attacker wins a dice battle. The CU are those fielded, with any militia.
double chance_to_win(const Figures& figures, int attackers, int defenders);

}  // namespace cursus::map_campaign
