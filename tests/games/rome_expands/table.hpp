#pragma once

#include <algorithm>
#include <memory>
#include <string>
#include <vector>

#include "cursus/core/keyed_dice.hpp"
#include "cursus/games/rome_expands.hpp"

namespace cursus::rome_expands::trials {

inline const Rules& built_in_rules() {
  static const auto rules = rule_set().read_pack(rule_set().built_in_pack());
  return *rules;
}

inline std::vector<Seat> all_nations() {
  std::vector<Seat> seats;
  for (const Banner& banner : built_in_rules().prospectus().factions) seats.push_back(banner.seat);
  return seats;
}

inline std::vector<Seat> all_but(const std::vector<Seat>& players) {
  std::vector<Seat> seats = all_nations();
  std::erase_if(seats, [&](const Seat& seat) { return std::ranges::count(players, seat) > 0; });
  return seats;
}

/// Syria, Egypt and Pontus, who move in that order in the first spring.
class ThreeNations {
 public:
  ThreeNations() {
    const Json cards = Json::parse(R"({"factions": {"syria": {"card": "ace of spades"},
        "egypt": {"card": "king of spades"}, "pontus": {"card": "queen of spades"}}})");
    game_ = built_in_rules()
                .start({.without = all_but({"syria", "egypt", "pontus"}), .position = cards}, dice_)
                .game;
  }

  [[nodiscard]] const Game& game() const { return *game_; }

  void write(const Seat& seat, const std::string& text) {
    game_->act(seat, game_->read(seat, text).orders.at(0).order, {.sheets = {}, .dice = dice_});
  }

  Events amend(const Json& position) {
    const Json correction{{"position", position}};
    return game_->amend(Input(correction, "The correction"), {.sheets = {}, .dice = dice_});
  }

 private:
  KeyedDice dice_{Secret{}, Secret{}};
  std::unique_ptr<Game> game_;
};

}  // namespace cursus::rome_expands::trials
