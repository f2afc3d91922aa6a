#pragma once

#include "cursus/tabletop/muster.hpp"
#include "games/map_campaign/rules/check.hpp"

// Buying units and generals.
namespace cursus::map_campaign {

/// Fleets and garrisons have no limit in the rules. This one only stops a slip of the keys.
inline constexpr int most_cu_in_one_order = 99;

inline constexpr std::string_view no_units_to_name =
    "Your armies are points, with no units to name. You pick the troops for each battle.";

/// New CU for a force, held to the size of an army.
int fit_into(Check& c, const Force& force, int cu);
tabletop::Scale scale_of(const Pack& pack, int cu);
/// The points that `cu` new CU give a force to spend, less `spent`.
int points_to_spend(const Pack& pack, const State& state, const Force& force, int cu, int spent);
/// With its general, for the whole of the council that raises it.
int most_points_of_new_army(const Pack& pack);
/// The CU that it takes to pay for these units.
int cu_for(const Pack& pack, FactionId faction, const std::vector<Pick>& units);

/// What `cu` new CU buy a force, less `spent` points, where it stands. With no units named, or if
/// `fill` is set, the choice is made for the player.
tabletop::Purchase purchase_for(const Pack& pack, const State& state, const Force& force, int cu,
                                const std::vector<Pick>& named, bool fill = false, int spent = 0);
/// Named units that cannot be had are a problem when written. When run, they give way to a choice that can.
void check_purchase(Check& c, const tabletop::Purchase& purchase, std::vector<Pick>& named);
/// Adds the CU and their units, and tells the player what they are.
void enlist(Turn& turn, Force& force, int cu, const tabletop::Purchase& purchase);
/// A roster for a force of the starting position, or militia: `budget` points, chosen as at home or abroad.
Roster muster_units(const Pack& pack, FactionId faction, int cu, int budget, std::optional<PlaceId> abroad,
                    bool leaders);

std::string next_unit_id(Court& court);
/// Fills in what a position leaves out of a general, or all of a new one. A given command is final.
const General& commission(Turn& turn, FactionId id, General& general);
/// The most that a new general can cost.
int dearest_general(const Pack& pack, FactionId faction);

/// The units, and any points of `cu` CU that they leave unspent.
std::string describe_purchase(const Pack& pack, const tabletop::Purchase& purchase, int cu = 0);
std::string unit_names(const Roster& units);
std::string general_name(const General& general);

}  // namespace cursus::map_campaign
