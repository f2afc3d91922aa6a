#pragma once

#include "games/map_campaign/battle/battle.hpp"

// Troops that are picked afresh for a battle: all those of a faction with no roster, and any side's support.
namespace cursus::map_campaign {

/// The points that a faction picks, by where they come from.
struct Allowance {
  int forces = 0;
  int militia = 0;
  int support = 0;

  [[nodiscard]] int total() const { return forces + militia + support; }
};

Allowance allowance_of(const Pack& pack, const State& state, const Battle& battle, FactionId faction);
/// "1000 of its own and 200 of militia", or nothing if all are its forces'.
std::string sources_of(const Allowance& allowance);
/// Whether no faction in a land battle has a roster.
bool is_fought_in_points(const Pack& pack, const Battle& battle);

/// The pack's, as sentences.
std::string points_rule(const Pack& pack);
/// What a loss of points costs a faction's forces, by that rule.
int cu_for_points_lost(const Pack& pack, const Allowance& allowance, int points);
/// The same, for each force that bears some of a result's losses.
std::map<const Force*, int> cu_lost_in_points(const Pack& pack, const State& state, const Battle& battle,
                                              const Result& result);

}  // namespace cursus::map_campaign
