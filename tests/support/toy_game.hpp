#pragma once

#include <algorithm>
#include <sstream>

#include "cursus/core/game.hpp"

namespace cursus::testing {

/// Each line is an order, as it stands.
class ToyLanguage final : public Language {
 public:
  Instructions read(std::string_view /*writer*/, std::string_view text,
                    const std::vector<Json>& /*standing*/) const override {
    Instructions instructions;
    std::istringstream lines{std::string(text)};
    for (std::string line; std::getline(lines, line);)
      instructions.lines.push_back({.source = line, .order = line});
    return instructions;
  }
  std::string sentence_for(std::string_view /*writer*/, const Json& order) const override { return order; }
};

inline const ToyLanguage toy_language;

/// The least game that shows a host every case. Red and Blue write one word to a line:
///   march, crash         sealed. The turn with "crash" in it throws
///   shout, whisper       at once; the second is private
///   claim                at once; refused if there is one already. It stands after an hour
///   pass                 no orders
/// Red wins when the third turn has been resolved. With the option "fragile", catching up throws.
class ToyGame final : public Game {
 public:
  explicit ToyGame(Json state) { state_ = std::move(state); }

  std::unique_ptr<Game> clone() const override { return std::make_unique<ToyGame>(state_); }
  Json save() const override { return state_; }
  Ledger ledger() const override { return {.forces = {{.faction = "red", .name = "Army", .cu = round()}}}; }
  std::string turn() const override { return "turn-" + std::to_string(round()); }
  std::vector<Seat> seats() const override { return {"red", "blue"}; }
  bool over() const override { return round() > 3; }
  std::vector<Seat> winners() const override {
    return over() ? std::vector<Seat>{"red"} : std::vector<Seat>{};
  }
  std::vector<Prompt> prompts() const override {
    return {{.id = "red-orders", .seat = "red", .wants_sheet = true},
            {.id = "blue-orders", .seat = "blue", .wants_sheet = true}};
  }
  Json view(std::string_view /*reader*/) const override { return state_; }
  Json map() const override { return Json::object(); }
  Json options() const override { return Json::object(); }

  const Language& language() const override { return toy_language; }

  Receipt review(std::string_view /*writer*/, const Instructions& instructions) const override {
    Receipt receipt{.no_orders = instructions.no_orders};
    for (const Instruction& line : instructions.lines) {
      const std::string word = Input(line.order, "An order").text();
      const bool at_once = word == "shout" || word == "whisper" || word == "claim";
      if (word == "pass") {
        receipt.no_orders = true;
      } else if (at_once || word == "march" || word == "crash") {
        receipt.orders.push_back(
            {.source = word, .reading = word + "!", .order = word, .at_once = at_once, .id = line.id});
      } else {
        receipt.problems.push_back({.source = word, .message = "What?"});
      }
    }
    if (std::ranges::count(receipt.orders, "march", &Reading::source) == 0)
      receipt.warnings.push_back({.message = "Idle."});
    return receipt;
  }

  Events act(std::string_view actor, const Json& order, const Occasion& occasion) override {
    if (order == "claim") {
      state_["tries"] = state_.value("tries", 0) + 1;  // a half-made change, which the host must drop
      if (state_.contains("limit")) throw Refusal(Cause::conflict, "There is a claim already.");
      state_["limit"] = (occasion.now + std::chrono::hours(1)).time_since_epoch().count();
    }
    Event event{.kind = order.get<std::string>(), .text = Json(occasion.sheets).dump()};
    if (order == "whisper") event.audience = {Seat(actor)};
    return {event};
  }

  std::optional<Time> next_time_limit() const override {
    if (!state_.contains("limit")) return std::nullopt;
    return Time(std::chrono::seconds(state_.at("limit").get<std::int64_t>()));
  }

  Events catch_up(const Occasion& /*occasion*/) override {
    ensure(!state_.at("fragile").get<bool>(), "a fragile game never catches up");
    state_.erase("limit");
    return {{.kind = "claim-stands"}};
  }

  std::optional<std::string> reason_to_wait() const override {
    if (!state_.contains("limit")) return std::nullopt;
    return "A claim is open.";
  }

  Events resolve(const Occasion& occasion) override {
    const std::string key = turn() + "/luck";
    const std::string sheets = Json(occasion.sheets).dump();
    state_["round"] = round() + 1;
    if (sheets.find("crash") != std::string::npos)
      throw Refusal(Cause::impossible, "Blue's secret plan broke.");
    return {{.kind = "resolved",
             .text = sheets,
             .rolls = {{.key = key, .dice = occasion.dice.roll({}, key, 20)}}}};
  }

 private:
  [[nodiscard]] int round() const { return state_.at("round").get<int>(); }

  Json state_;
};

class ToyRules final : public Rules {
 public:
  Start start(const Setup& setup, Dice& /*dice*/) const override {
    return {.game = load({{"round", 1}, {"fragile", setup.options.contains("fragile")}}),
            .events = {{.kind = "started"}}};
  }
  std::unique_ptr<Game> load(const Json& snapshot) const override {
    return std::make_unique<ToyGame>(snapshot);
  }
};

inline RuleSet toy_rules() {
  return {.id = "toy", .read_pack = [](const Files& /*pack*/) -> std::shared_ptr<const Rules> {
            return std::make_shared<ToyRules>();
          }};
}

}  // namespace cursus::testing
