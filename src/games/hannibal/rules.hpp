#pragma once

#include "games/hannibal/model.hpp"

// A check throws a Refusal that gives the rule which is broken.
namespace cursus::hannibal {

// armies.cpp: from the board to the table
void check_set_up(const Pack& pack, const Battle& battle);
void check_mix(const Pack& pack, const Battle& battle, const Army& army, const Mix& mix);
int points_of(const Pack& pack, const Battle& battle, const Army& army);
/// The units of elephants that it must field.
int elephants_of(const Pack& pack, const Battle& battle, const Army& army);
bool may_use(const Army& army, const List& list);
/// Null for one who has a rating.
const GreatCaptain* captain_named(const Pack& pack, const General& general);

// outcome.cpp: from the table to the board
Outcome outcome_of(const Pack& pack, const Battle& battle, const std::array<Losses, 2>& losses);
std::string outcome_words(const Pack& pack, const Outcome& outcome);

// sheet.cpp
/// "Carthage attacks Rome at Cannae"
std::string title_of(const Pack& pack, const Battle& battle);
/// A row for each thing that the sheet says of an army, headed by its name.
std::vector<std::vector<std::string>> army_rows(const Pack& pack, const Battle& battle);
std::string mix_words(const Pack& pack, const Mix& mix);
std::vector<std::string> set_up_steps(const Pack& pack, const Battle& battle);

// orders.cpp. What is refused leaves the state as it was.
Events carry_out(const Pack& pack, State& state, const Input& order);
/// Closes the turn with no result, and leaves any open battle to the board game.
Event skip_battle(const Pack& pack, State& state);
Event end_campaign(const Pack& pack, State& state, std::optional<Side> victor);
int battles_won(const State& state, Side side);

// reader.cpp
Instructions orders_in(const Pack& pack, std::optional<Side> writer, std::vector<text::Sentence> sentences);

// sentences.cpp
std::string sentence_of(const Pack& pack, const Json& order);

// rulebook_values.cpp
Json values_for_rulebook(const Pack& pack, const State& state);

// game_pages.cpp
std::shared_ptr<const GamePages> game_pages_of(std::shared_ptr<const Pack> pack, State state);

}  // namespace cursus::hannibal
