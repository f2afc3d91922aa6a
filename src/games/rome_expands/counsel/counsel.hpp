#pragma once

// What a nation is told about its choices: read-backs, questions, the orders open to it, and a bot's advice.

#include <optional>
#include <string>
#include <vector>

#include "games/rome_expands/reader/reader.hpp"
#include "games/rome_expands/rules/rules.hpp"

namespace cursus::rome_expands {

// read_back.cpp
/// An order that has passed its check, as it was understood, with its odds.
std::string read_back(const State& state, const Deed& deed);
/// The defender's army cannot come, so it will be an unsupported siege.
bool is_unopposed(const State& state, const Assault& assault);
/// That the nation which makes an assault would win its battle, if that were rolled.
double battle_odds(const State& state, NationId nation, const Assault& assault);
/// That a siege falls to this season's roll.
double siege_odds(int seasons, bool supported);
/// Everyone can see that it holds the black joker, which will win its siege.
bool shows_black_joker(const State& state, NationId nation);
/// "needs 5+ (33%)"
std::string siege_words(const State& state, NationId besieger, int seasons, bool supported);
/// The sea and the wars that a route brings, each in a few words.
std::vector<std::string> hazards_of(const State& state, NationId nation, const Route& route);

// questions.cpp
/// With only the cards that `reader` may see.
std::string question_of(const State& state, const Decision& decision, std::optional<NationId> reader);
/// "Roma to move"
std::string headline_of(const State& state, const Decision& decision);
std::string default_words(const State& state, const Decision& decision);
std::string example_for(const State& state, const Decision& decision);

// menu.cpp
/// The attacks and reliefs that an army could make from where it stands, whatever an overlord would say.
std::vector<Order> attacks_open(const State& state, NationId nation);
/// Every order that it could give with its card now, or ahead of it.
std::vector<Order> moves_open(const State& state, NationId nation);
/// The orders that would answer a decision, but for a battle's result.
std::vector<Order> answers_to(const State& state, const Decision& decision);
/// What it could do with the black joker.
std::vector<Order> treacheries_open(const State& state, NationId nation);
/// What it could force on its vassals.
std::vector<Order> commands_open(const State& state, NationId overlord);
/// The small print under an order's button.
std::string note_on(const State& state, const Deed& deed);

// bot.cpp
/// What a bot would write now, which is nothing if it is not asked. It reads no other nation's secret.
std::string advice_for(const State& state, NationId nation);

}  // namespace cursus::rome_expands
