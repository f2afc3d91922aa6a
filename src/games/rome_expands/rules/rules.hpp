#pragma once

#include <optional>
#include <string>
#include <vector>

#include "games/rome_expands/rules/play.hpp"
#include "games/rome_expands/rules/routes.hpp"

// The rules, a file to a heading. A `check_` function throws a Refusal and changes nothing. The function that
// carries an order out takes it to have passed.
namespace cursus::rome_expands {

/// What the loss of its general costs an army.
inline constexpr int elements_for_general = 2;

/// An order, and whose it is.
struct Deed {
  NationId nation;
  Order order;
  bool binding = false;   ///< from the coordinator or the clock, so that it needs no opponent's consent
  bool approved = false;  ///< by the overlord, if it is a vassal's
};

// armies.cpp
/// Sends elements to the reserve: any Horde, then `mounted` of the mounted, then foot. The general stays.
/// Returns how many went.
int lose_elements(Army& army, int count, int mounted = 0);
/// Returns how many came out of the reserve.
int gain_elements(Power& power, int count);
/// Rolls for a storm. `what` is "voyage" or "supplies".
void brave_the_sea(Play& play, NationId nation, std::string_view what);
void check_muster(const State& state, const Deed& deed);
void muster(Play& play, const Deed& deed);

// draw.cpp
/// Publishes the commitment to a season's draw, if it will have one.
void seal_deck(Play& play, int year, Season season);
/// Those who were given a card by a position keep it.
void draw_cards(Play& play);
/// The vassals whose card an overlord could take.
std::vector<NationId> swappable(const State& state, NationId overlord);
/// With the vassal that has the best card, if that beats the overlord's own.
Order best_swap(const State& state, NationId overlord);
void show_cards(Play& play);
void check_swap(const State& state, const Deed& deed);
void swap_cards(Play& play, const Deed& deed);

// moves.cpp
void check_may_move(const State& state, NationId nation);
/// Moves the army, with all that follows: wars, the end of its siege, and the sea.
void travel(Play& play, NationId nation, const Route& route);
/// With the country in which it ends among the trespasses.
Route march_of(const State& state, const Deed& deed);
Route way_home(const State& state, const Deed& deed);
void check_lift(const State& state, const Deed& deed);
void march(Play& play, const Deed& deed);
void hold(Play& play, const Deed& deed);
void go_defensive(Play& play, const Deed& deed);

// attacks.cpp
struct Assault {
  enum class Kind { card, army, relief };
  Kind kind = Kind::card;
  PlaceId at;
  NationId foe;
  bool capital = false;
  bool goes_on = false;  ///< it is the army's own siege, continued
  Route route;
};
/// What an attack, an attack on an army or a relief comes to. Throws a Refusal.
Assault assault_of(const State& state, const Deed& deed);
/// Whether an attacker could go for that card of the holder's in a country.
bool may_take(const State& state, NationId attacker, NationId holder, PlaceId place, bool capital);
bool may_relieve(const State& state, NationId nation, const Siege& siege);
void attack(Play& play, const Deed& deed);

// reactions.cpp
/// The defender's way to a country that is attacked, if its army is free to go.
std::optional<Route> way_to_defend(const State& state, NationId defender, PlaceId at);
/// Asks the holder what it does about the siege, if it has a choice.
void press_siege(Play& play, NationId besieger);
void check_reaction(const State& state, const Deed& deed);
void react(Play& play, const Deed& deed);

// sieges.cpp
bool is_supported(const State& state, const Siege& siege);
/// What the die must show, with the support counted in.
int score_needed(int seasons, bool supported);
void lift_siege(Play& play, NationId besieger, std::string_view why);
/// Lifts those that a treaty, a lost card or lost elements have left with no point.
void lift_pointless_sieges(Play& play);
void roll_sieges(Play& play);
/// Hands over the card at stake in a country, if its holder still has it.
void take_card(Play& play, NationId taker, NationId holder, PlaceId place, bool capital);
void check_joker(const State& state, NationId nation);
void check_gates(const State& state, const Deed& deed);
void open_gates(Play& play, const Deed& deed);

// treaties.cpp
/// The nation that an order names, which must be another that has a player.
NationId other_player(const State& state, const Deed& deed);
void declare_war(Play& play, NationId by, NationId on, std::string_view how);
std::string offer_name(Verb verb);
void check_offer(const State& state, const Deed& deed);
void make_offer(Play& play, const Deed& deed);
void check_decline(const State& state, const Deed& deed);
void decline(Play& play, const Deed& deed);
void check_passage(const State& state, const Deed& deed);
void settle_passage(Play& play, const Deed& deed);
void check_betrayal(const State& state, const Deed& deed);
void betray(Play& play, const Deed& deed);

// vassals.cpp
/// Against or with whom a vassal's order is, if it needs the overlord's leave.
std::optional<NationId> needs_leave(const State& state, const Deed& deed);
void check_leave_open(const State& state, const Deed& deed);
void ask_leave(Play& play, const Deed& deed);
void answer_leave(Play& play, const Deed& deed);
/// What a command has the vassal do.
Deed commanded(const Deed& command);
void check_command(const State& state, const Deed& deed);
void command(Play& play, const Deed& deed);

// contingents.cpp
int contingent_size(const State& state, NationId nation);
/// Puts the next question, or sends what is owed. False once there is nothing left to do.
bool seek_contingent(Play& play);
void answer_levy(Play& play, const Deed& deed);
void answer_call(Play& play, const Deed& deed);
/// "north edge"
std::string edge_of_arrival(const State& state, const Battle& battle, NationId nation);
int arrival_needs(int bound_number);
void check_arrival(const State& state, const Deed& deed);
void roll_arrival(Play& play, const Deed& deed);

// battles.cpp
void commit_to_battle(Play& play, Battle battle);
void open_battles(Play& play);
/// Opens the prestige battles that are agreed, if the moves are over.
void open_matches(Play& play);
void check_challenge(const State& state, const Deed& deed);
/// Scores a battle, takes its losses and closes it.
void settle_battle(Play& play, NationId principal, const Result& result, bool rolled);

// results.cpp
/// The result with every number filled in, unless it gives no losses at all. Throws a Refusal.
Result checked_result(const State& state, const Battle& battle, const Result& result);
int points_for(const Battle& battle, const Result& result, const Tally& tally);
std::string result_words(const State& state, const Battle& battle, const Result& result);
/// A result that gave no losses stands as one with none.
Result as_it_stands(const State& state, const Battle& battle, Result result);
/// The open battle of a nation's, or a Refusal.
const Battle& open_battle(const State& state, NationId nation);

// filings.cpp
/// Opens the decisions that a battle's filing calls for, with fresh clocks.
void ask_about(Play& play, const Battle& battle);
/// What a report would do. Throws a Refusal.
tabletop::Step step_of_report(const State& state, const Deed& deed);
/// The report that the deed confirms, disputes or withdraws. Throws a Refusal.
const Result& report_meant(const State& state, const Deed& deed);
/// "Syria reports: ...", for each side that has. Empty if neither has.
std::string reports_in_words(const State& state, const Battle& battle);
void report(Play& play, const Deed& deed);
void answer_filing(Play& play, const Deed& deed);

// dice_battles.cpp
/// That the attacker would win if the battle were rolled.
double dice_odds(int attackers, int defenders);
void roll_battle(Play& play, NationId principal);
void check_roll(const State& state, const Deed& deed);
void ask_for_dice(Play& play, const Deed& deed);

// winter.cpp
void check_quarters(const State& state, const Deed& deed);
void take_quarters(Play& play, const Deed& deed);

// orders.cpp
void check(const State& state, const Deed& deed);
/// Why not, if it cannot be done.
std::optional<std::string> objection(const State& state, const Deed& deed);
/// Whether it is a move that will be kept until the nation's card comes up.
bool is_ahead(const State& state, const Deed& deed);
/// The open decision that an order answers, or a Refusal.
const Decision& decision_for(const State& state, const Deed& deed);
void perform(Play& play, const Deed& deed);

// defaults.cpp
Deed default_for(const Decision& decision);
/// Answers one decision by a command, a move said ahead or a standing answer. False if none has any.
bool answer_unasked(Play& play);
bool has_standing_answer(const State& state);
/// `why` leads the news of it: "The time ran out".
void take_default(Play& play, const Decision& decision, std::string_view why);

// season.cpp
/// Draws the cards, and gets as far as the first decision.
void open_season(Play& play);
/// Runs on until a person is needed or the turn ends, and starts the clock of each new decision.
void proceed(Play& play);
void start_clocks(Play& play);
void play_out_season(Play& play);
void apply_time_limits(Play& play);
void join(Play& play, NationId nation);
void end_campaign(Play& play);

}  // namespace cursus::rome_expands
