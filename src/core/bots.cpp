#include "cursus/core/bots.hpp"

#include <algorithm>

#include <fmt/core.h>

namespace cursus {
namespace {

/// A turn in which bots act more often than this is going round in circles.
constexpr int most_rounds_a_turn = 5000;

class AdvisedGame {
 public:
  AdvisedGame(Game& game, Playout& playout, std::uint64_t seed)
      : game_(game), playout_(playout), turn_(game.turn()), dice_(seeded_dice(seed, turn_)) {}

  void play_turn() {
    for (int round = 0; !ended() && anyone_acts(); ++round)
      ensure(round < most_rounds_a_turn, "bots bring a turn to its end");
    if (!ended()) count(game_.resolve(occasion()));
    ++playout_.turns;
    ++playout_.seasons;
  }

 private:
  [[nodiscard]] bool ended() const { return game_.over() || game_.turn() != turn_; }
  [[nodiscard]] Occasion occasion() { return {.sheets = sheets_, .dice = dice_, .now = Time()}; }

  void count(const Events& events) {
    for (const Event& event : events) {
      if (event.kind != "battle") continue;
      ++playout_.battles;
      for (const Seat& seat : event.about) playout_.first_battle.try_emplace(seat, playout_.turns + 1);
    }
  }

  /// Stops at the first seat that does, as that changes what the others are asked.
  bool anyone_acts() {
    sheets_.clear();
    const std::vector<Seat> seats = prompted_seats(game_);
    return std::ranges::any_of(seats, [&](const Seat& seat) { return writes_and_acts(seat); });
  }

  bool writes_and_acts(const Seat& seat) {
    const auto text = game_.advice(seat);
    if (!text) return false;
    const Receipt receipt = game_.read(seat, *text);
    playout_.refused.insert(playout_.refused.end(), receipt.problems.begin(), receipt.problems.end());
    if (receipt.no_orders) sheets_[seat];
    bool acted = false;
    for (const Reading& reading : receipt.orders) {
      if (!reading.at_once) {
        sheets_[seat].push_back(reading.order);
      } else if (!ended()) {
        acted = act(seat, reading) || acted;
      }
    }
    return acted;
  }

  bool act(const Seat& seat, const Reading& reading) {
    try {
      count(game_.act(seat, reading.order, occasion()));
      return true;
    } catch (const Refusal& refusal) {
      playout_.refused.push_back({.source = reading.source, .message = refusal.what()});
      return false;
    }
  }

  Game& game_;
  Playout& playout_;
  std::string turn_;
  KeyedDice dice_;
  Sheets sheets_;
};

}  // namespace

std::vector<Seat> prompted_seats(const Game& game) {
  std::vector<Seat> seats;
  for (const Prompt& prompt : game.prompts()) {
    if (prompt.seat != coordinator_seat && std::ranges::count(seats, prompt.seat) == 0)
      seats.push_back(prompt.seat);
  }
  return seats;
}

KeyedDice seeded_dice(std::uint64_t seed, std::string_view turn) {
  const Hmac root(sha256(fmt::format("seed/{}", seed)));
  return {root.of(fmt::format("turn/{}", turn)), root.of("hidden")};
}

Playout play_by_advice(const Rules& rules, const Match& match, std::unique_ptr<Game>* end) {
  KeyedDice dice = seeded_dice(match.seed, "");
  std::unique_ptr<Game> game = rules.start(match.setup, dice).game;
  Playout playout{.seats = game->seats()};
  if (std::ranges::none_of(playout.seats, [&](const Seat& seat) { return game->advice(seat).has_value(); }))
    throw Refusal(Cause::impossible, "This rule set has no bot, so it cannot be simulated.");
  while (!game->over() && playout.turns < match.most_turns)
    AdvisedGame(*game, playout, match.seed).play_turn();
  playout.finished = game->over();
  playout.winners = game->winners();
  if (end != nullptr) *end = std::move(game);
  return playout;
}

Playout play_out(const Rules& rules, const Match& match) {
  const auto bots = rules.bots();
  return bots ? bots->play(match) : play_by_advice(rules, match);
}

}  // namespace cursus
