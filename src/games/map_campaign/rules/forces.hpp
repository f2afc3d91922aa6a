#pragma once

#include <string_view>

#include "games/map_campaign/rules/turn.hpp"

// Forces dividing, joining and wasting away.
namespace cursus::map_campaign {

/// Gives an army or a fleet the next number of its faction.
Force& add_force(State& state, Force force);
/// Parts `cu` from a force, as a garrison or a new fleet in the same place. It takes the units named, then
/// those least missed, or a fleet's pirates first.
Force& detach(Turn& turn, Force& force, int cu, const std::vector<Pick>& units = {});
/// All of `from` joins `into`, and is gone.
void absorb(Force& into, Force& from);
/// A faction has one garrison in a territory. It takes over the sieges of those that join it.
void gather_garrisons(Turn& turn);
/// Drops the forces that are gone and sorts the rest, so that equal games are stored alike.
void sweep_forces(State& state);

/// A loss to dice or attrition, with units drawn at random. `cause` is the key of the roll behind it.
void lose_cu(Turn& turn, Force& force, int cu, std::string_view cause);
/// Shares a loss a CU at a time from the largest of `strengths`, and returns each one's part.
std::vector<int> share_loss(std::vector<int> strengths, int cu);
/// CU that are given up, not lost: the units least missed go, and a general with none left is dismissed.
void give_up_cu(Turn& turn, Force& force, int cu);
void destroy(Force& force);
/// The army becomes a garrison. Call gather_garrisons once nothing holds on to it.
void lose_general(Force& army);
void send_general_home(Turn& turn, FactionId faction, General general);

/// What the attrition table says for a score, which may be more than the force has.
int attrition_loss(const Pack& pack, int cu, int score);
/// Rolls on the attrition table and applies it. `why` reads like "in the mountains". Returns the table's CU.
int roll_attrition(Turn& turn, Force& force, int modifier, std::string_view why, std::string_view rule,
                   std::string_view key = "attrition");

}  // namespace cursus::map_campaign
