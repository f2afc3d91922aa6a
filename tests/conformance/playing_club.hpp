#pragma once

#include <random>

#include "app/rule_sets.hpp"
#include "cursus/core/game_page.hpp"
#include "cursus/host/proof.hpp"
#include "support/club.hpp"

namespace cursus::conformance {

/// The factions, the coordinator and a spectator.
inline std::vector<Seat> readers_of(const Game& game) {
  std::vector<Seat> readers = game.seats();
  readers.emplace_back(coordinator_seat);
  readers.emplace_back(spectator_seat);
  return readers;
}

/// The sentences of the buttons on a seat's tabs.
inline std::vector<std::string> buttons_for(const Game& game, const Seat& seat) {
  std::vector<std::string> sentences;
  const auto game_pages = game.pages().game_pages();
  if (!game_pages) return sentences;
  for (const GamePage::Link& tab : game_pages->tabs(seat)) {
    for (const GamePage::Section& section : game_pages->game_page(seat, tab.game_page).sections) {
      for (const GamePage::Button& button : section.buttons) sentences.push_back(button.sentence);
    }
  }
  return sentences;
}

/// Such as conceding, which would leave little to test.
inline bool ends_the_game(const Game& game, const Seat& seat, const std::string& sentence) {
  const auto trial = game.clone();
  KeyedDice dice({}, {});
  try {
    for (const Reading& reading : game.read(seat, sentence).orders) {
      if (reading.at_once) trial->act(seat, reading.order, {.sheets = {}, .dice = dice, .now = {}});
    }
  } catch (const Refusal&) {
    return false;
  }
  return trial->over();
}

/// Something for a seat to write, knowing nothing of the rule set: its bot's advice, or else its prompts'
/// examples and one of its buttons. Empty if it has nothing to say.
inline std::string move_for(const Game& game, const Seat& seat, std::mt19937& random) {
  if (auto advice = game.advice(seat); advice && !advice->empty()) return *advice;
  std::string text;
  for (const Prompt& prompt : game.prompts()) {
    if (prompt.seat == seat && !prompt.example.empty()) text.append(prompt.example).append("\n");
  }
  const std::vector<std::string> buttons = buttons_for(game, seat);
  if (buttons.empty()) return text;
  const std::string longer = text + buttons[random() % buttons.size()];
  return ends_the_game(game, seat, longer) ? text : longer;
}

/// A club that can play every rule set. Its clock moves only as it plays.
class PlayingClub : public testing::Club {
 public:
  explicit PlayingClub(const std::string& database = "") : Club(app::rule_sets(), database) {}

  std::string found(const RuleSet& rule_set, const std::string& preset = "",
                    std::optional<std::uint64_t> seed = 1) {
    return Club::found(rule_set,
                       {.pack = rule_set.built_in_pack(), .setup = {.preset = preset}, .seed = seed})
        .campaign;
  }

  /// The seats write, a few times round if what they write acts at once. It stops if that ends the turn.
  void write_orders(const std::string& id) {
    const std::string turn = open(id).game->turn();
    std::mt19937 random(sha256(turn)[0]);
    for (int round = 0, acts = 1; round < 5 && acts > 0; ++round) {
      acts = 0;
      for (const Seat& seat : open(id).game->seats()) {
        const auto game = open(id).game;
        if (game->over() || game->turn() != turn) return;
        const std::string text = move_for(*game, seat, random);
        if (!text.empty() && !host.submit({id, seat}, {.turn = turn, .orders = text}).events.empty()) ++acts;
      }
    }
  }

  /// A day passes. Whatever is still unanswered gets its default.
  void end_turn(const std::string& id, const std::string& turn) {
    if (open(id).game->turn() != turn) return;
    now += std::chrono::hours(25);
    host.catch_up(id);
    const auto game = open(id).game;
    if (!game->over() && game->turn() == turn) resolve(id, true);
  }

  void play(const std::string& id, int turns) {
    for (int played = 0; played < turns && !open(id).game->over(); ++played) {
      const std::string turn = open(id).game->turn();
      write_orders(id);
      end_turn(id, turn);
    }
  }
};

}  // namespace cursus::conformance
