#pragma once

#include "games/map_campaign/rules/check.hpp"

// A battle from its opening to its close. One is open in a place at a time.
namespace cursus::map_campaign {

/// A force, and how much of it is on the field.
struct Contingent {
  const Force* force = nullptr;
  int cu = 0;
};

inline constexpr int cu_lost_by_conceding = 1;

enum class Ending { attacker_won, defender_won, draw };
enum class Leaving { beaten, unbeaten };

// sides.cpp
/// The next two sides that must fight in a place. `victors` won the last battle there, and meet the next.
std::optional<Battle> next_battle_in(Turn& turn, PlaceId place, const std::vector<FactionId>& victors = {});
/// The battle that a faction would have there with its largest enemy, leaving any others aside.
std::optional<Battle> battle_for(Turn& turn, PlaceId place, FactionId faction);
/// The factions there that are on neither side and may meet the winner, in the order that they would. It goes
/// by what is public.
std::vector<FactionId> waiting_at(const Pack& pack, const State& state, const Battle& battle);
/// Those that fight, and on land those that stand by and share a retreat.
std::vector<const Force*> forces_of_side(const State& state, const Battle& battle, const Side& side);
std::vector<Contingent> fielded(const Pack& pack, const State& state, const Battle& battle, const Side& side);
int cu_fielded(const Pack& pack, const State& state, const Battle& battle, const Side& side);
int militia_cu(const Pack& pack, const Side& side);
/// The points that friendly armies next door add to a side, as things stand.
int support_for(const Pack& pack, const State& state, const Battle& battle, const Side& side);
/// Militia and support, which add dice and take a side's first losses.
int extra_cu(const Pack& pack, const Side& side);
/// The dice that a side would roll.
int strength_of(const Pack& pack, const State& state, const Battle& battle, const Side& side);
/// Whether a battle whose forces are engaged is so uneven that the option `overrun` rolls it at once.
bool is_overrun(const Pack& pack, const State& state, const Battle& battle);
/// The units that a contingent puts on the table.
Roster units_fielded(const Pack& pack, const Contingent& contingent);
/// The general whose loss is a defeat for the whole side.
const General* senior_general(const std::vector<Contingent>& contingents, const Side& side);
/// "the battle of Syracuse"
std::string battle_name(const Pack& pack, PlaceId place);
/// The refusal lists the battles that are open.
const Battle& open_battle_named(const Pack& pack, const State& state, std::string_view id);

// opening.cpp
void engage(State& state, const Battle& battle);
/// Numbers a battle and engages its forces. It is rolled if it is an overrun, and else as `how` says. For one
/// that is opened, its sheet is sent and its secrets are committed.
void open_battle(Turn& turn, Battle battle, Further how);
/// For a battle that a starting position has open already.
void prepare_for_the_table(Turn& turn, Battle& battle);
/// Those whose sides are no longer both there, or no longer enemies.
void call_off_empty_battles(Turn& turn);
/// What a deadline does: a reported result stands or is rolled, and any other battle is rolled once it is
/// due.
void settle_battles(Turn& turn, bool due_or_not);
/// Once no battle is open where it stands, it no longer matters where a force came from.
void forget_marches(State& state);

// battle_sheet.cpp
void send_battle_sheet(Turn& turn, const Battle& battle);
/// The sides and their stand-ins, and while a result is disputed whoever rules on it.
std::vector<Seat> sheet_readers(const Pack& pack, const State& state, const Battle& battle);
std::string at_stake(const Pack& pack, const State& state, const Battle& battle);
/// The deputy, else the coordinator unless that person is a party.
std::optional<Seat> umpire_of(const Pack& pack, const State& state, const Battle& battle);

// dice_battle.cpp
/// Each CU comes from the largest force that the side has on the field.
void take_losses(Turn& turn, const Battle& battle, const Side& side, int cu);
void roll_battle(Turn& turn, const std::string& id);

// closing.cpp
/// Experience, retreats, and the next battle there. Losses have been applied.
void close_battle(Turn& turn, const std::string& id, Ending ending, const std::vector<std::string>& veterans);
/// The losers of the battles that `decide` closes retreat together, once it has returned.
void settle_together(Turn& turn, Further further, const std::function<void()>& decide);
void send_attacker_back(Turn& turn, const Battle& battle);
/// The ids of the units and generals on the field, each after its faction's: "rome/u1".
std::vector<std::string> veterans_of(const Pack& pack, const State& state, const Battle& battle);

// retreat.cpp
struct Departure {
  const Battle* battle = nullptr;
  Force* force = nullptr;
  Leaving leaving = Leaving::beaten;
};

/// It landed as an attacker, and so is destroyed if it is beaten.
bool stormed_ashore(const Pack& pack, const State& state, const Battle& battle, const Force& force);
/// Friendly land, or a sea that touches some.
bool is_haven(const Pack& pack, const State& state, FactionId faction, PlaceId place);
/// Those in `departures` are leaving too, and so bar nobody's way.
std::optional<PlaceId> line_of_retreat(const Pack& pack, const State& state, const Battle& battle,
                                       const Force& force, Leaving leaving,
                                       const std::vector<Departure>& departures = {});
/// Every way is chosen before anyone moves.
void retreat_together(Turn& turn, const std::vector<Departure>& departures, bool suffers_attrition);

// result_check.cpp and result.cpp
/// Checks a table-top result against the sheet, and turns each loss into one unit's id and stands.
Result checked_result(const Pack& pack, const State& state, const Battle& battle, const Result& written);
std::string describe_result(const Pack& pack, const State& state, const Battle& battle, const Result& result);
void apply_result(Turn& turn, const std::string& id, const Result& result);

}  // namespace cursus::map_campaign
