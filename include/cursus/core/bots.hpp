#pragma once

#include <cstdint>
#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "cursus/core/game.hpp"
#include "cursus/core/keyed_dice.hpp"

// Whole campaigns with a bot in every seat. A rule set needs only Game::advice for that.
namespace cursus {

struct Match {
  Setup setup;
  std::uint64_t seed = 0;
  int most_turns = 1000;  ///< then it stops, not finished
};

struct Playout {
  bool finished = false;
  int turns = 0;
  int seasons = 0;        ///< the turns in which armies take the field
  int battles = 0;        ///< between players
  int table_battles = 0;  ///< on land, that would go to the table; 0 if the rule set does not count them
  int even_battles = 0;   ///< of those
  std::map<Seat, int> first_battle;  ///< its turn, counted from 1. A seat that fought none is missing
  std::vector<Seat> seats;
  std::vector<Seat> winners;
  std::vector<Problem> refused;  ///< the bots' orders that the rules turned down: each is a fault of ours
};

/// A faster way to the history that play_by_advice makes. Safe to call from several threads.
class Bots {
 public:
  virtual ~Bots() = default;
  /// Throws a Refusal for a bad setup.
  [[nodiscard]] virtual Playout play(const Match& match) const = 0;
};

/// By Rules::bots() if there are any, and else by advice.
Playout play_out(const Rules& rules, const Match& match);

/// Each seat with a prompt writes its advice, and what acts at once is done. When nobody has anything left to
/// do, the turn is resolved. Every turn counts as a season, and every event of the kind "battle" as a battle.
/// Throws a Refusal if the game gives no advice. `end` gets the game as it ended.
Playout play_by_advice(const Rules& rules, const Match& match, std::unique_ptr<Game>* end = nullptr);

/// The seats that have a prompt, each once, without the coordinator.
std::vector<Seat> prompted_seats(const Game& game);

/// The dice of a seeded campaign in one turn. The start has no name.
KeyedDice seeded_dice(std::uint64_t seed, std::string_view turn);

}  // namespace cursus
