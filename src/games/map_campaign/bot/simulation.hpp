#pragma once

#include <functional>
#include <memory>

#include "cursus/core/bots.hpp"
#include "games/map_campaign/bot/bot.hpp"

namespace cursus::map_campaign {
struct Turn;
}

namespace cursus::map_campaign::bot {

/// One campaign of bots, on typed orders, with no sentence written or read. Its history is the one that
/// play_by_advice makes from the same match.
class Simulation {
 public:
  /// Writes a faction's sheet.
  using Player = std::function<std::vector<Order>(const State&, FactionId)>;

  /// With `bare`, it keeps no events and no rosters, neither of which bears on the map when dice decide. The
  /// pack must then be without_army_lists().
  Simulation(const Pack& pack, const Match& match, bool bare = false);

  [[nodiscard]] const State& state() const { return state_; }
  [[nodiscard]] bool goes_on() const { return !state_.over && playout_.turns < most_turns_; }
  /// Open battles go to the dice, and then the sheets are written and resolved.
  void play_turn(const Player& player);
  Playout play_out(const Player& player);

 private:
  bool anyone_answers(Dice& dice);
  void watch(Turn& turn);
  void count(const Battle& battle);

  const Pack* pack_;
  std::uint64_t seed_;
  int most_turns_;
  bool bare_;
  State state_;
  Playout playout_;
};

/// Whether a land battle is worth an evening: both sides have 5 CU or more, and neither has over half as
/// many again as the other. Militia counts.
bool is_even(int attackers, int defenders);

Pack without_army_lists(Pack pack);
std::shared_ptr<const Bots> bots_for(std::shared_ptr<const Pack> pack);

}  // namespace cursus::map_campaign::bot
