#pragma once

#include "games/map_campaign/rules/turn.hpp"

// The steps of a turn. year.cpp lists them in order. In a rehearsal each only checks its orders and
// applies what is certain.
namespace cursus::map_campaign {

/// Runs every phase, and moves on to the next turn.
void resolve_turn(Turn& turn);
/// Runs the phases that take orders, for a receipt.
void rehearse_turn(Turn& turn);
/// Moves on to a later turn as if nothing had happened, and the open battles had never been.
void skip_to_turn(State& state, int turn);

void submit_or_quit(Turn& turn);
void name_and_reward(Turn& turn);
void note_retreats(Turn& turn);
void settle_open_battles(Turn& turn);
void play_cards(Turn& turn);
void give_gifts(Turn& turn);
void check_defeats(Turn& turn);
void check_victory(Turn& turn);

/// Why the campaign ends with this turn whoever leads, if it does.
std::optional<std::string> why_time_is_up(const Turn& turn);
/// Whoever leads wins. `why` is a sentence.
void end_campaign(Turn& turn, std::string why);

/// Under the option `capture=entry`: for the winners of a deadline's battles, and after a season's moves.
void take_fields_won(Turn& turn);
void capture_on_entry(Turn& turn);

void recruit_and_fortify(Turn& turn);
void pick_up_garrisons(Turn& turn);
void move_fleets(Turn& turn);
/// Rolls the overruns that stand in the way of a transport.
void overrun_blockades(Turn& turn);
void roll_transports(Turn& turn);
void activate_armies(Turn& turn);
void cancel_moves(Turn& turn);
void make_moves(Turn& turn);
void merge_forces(Turn& turn);
void open_new_battles(Turn& turn);
void besiege_and_subjugate(Turn& turn);
void suffer_the_mountains(Turn& turn);

void collect_income(Turn& turn);
void suffer_attrition_abroad(Turn& turn);
void pay_upkeep(Turn& turn);
void build(Turn& turn);
void form_alliances(Turn& turn);
void draw_cards(Turn& turn);

/// Checks the orders to besiege, which run after the moves.
void bind_sieges(Turn& turn);

// What a turn's end puts in order.
void end_sieges(Turn& turn);
void review_joined_armies(Turn& turn);

}  // namespace cursus::map_campaign
