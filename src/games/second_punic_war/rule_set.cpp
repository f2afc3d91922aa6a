// The campaign behind the Game interface.

#include <algorithm>

#include <fmt/core.h>

#include "cursus/core/wording.hpp"
#include "cursus/games/second_punic_war.hpp"
#include "cursus/tabletop/scorebook.hpp"
#include "games/second_punic_war/war.hpp"

namespace cursus::embedded {
const Files& pack_second_punic_war();
}

namespace cursus::second_punic_war {
namespace {

class War final : public tabletop::Scorebook {
 public:
  explicit War(std::shared_ptr<const Pack> pack)
      : Scorebook(
            {.name = pack->name, .factions = pack->sides, .presets = {{.words = "The rules as written"}}},
            glossary_of(*pack)),
        pack_(std::move(pack)) {}

  [[nodiscard]] Json save() const override { return position_json(*pack_, state_); }
  [[nodiscard]] std::string turn() const override { return turn_of(*pack_, state_); }
  [[nodiscard]] bool over() const override { return state_.over; }
  [[nodiscard]] std::shared_ptr<const GamePages> game_pages() const override {
    return game_pages_of(pack_, state_);
  }

  [[nodiscard]] std::string turn_title(std::string_view name) const override {
    for (const Scenario& scenario : pack_->scenarios) {
      if (scenario.id == name) return fmt::format("{}, {} BC", scenario.name, scenario.year_bc);
    }
    return capitalised(std::string(name));
  }

  [[nodiscard]] std::vector<Seat> winners() const override {
    const auto side = leader(state_);
    return state_.over && side ? std::vector{pack_->sides[*side].seat} : std::vector<Seat>{};
  }

  [[nodiscard]] std::vector<Prompt> prompts() const override {
    std::vector<Prompt> all;
    for (const Banner& side : state_.over ? std::vector<Banner>{} : pack_->sides) {
      all.push_back({.id = "result/" + side.seat,
                     .seat = side.seat,
                     .question = fmt::format("How did {} end? Either side can say.",
                                             pack_->scenarios[state_.scenario].name),
                     .by_default = "If the coordinator closes it, it gives neither banners nor glory.",
                     .example = side.name + " won 6 to 3."});
    }
    return all;
  }

  [[nodiscard]] std::shared_ptr<const Board> board() const override {
    Board shown{
        .goal = fmt::format("The side with more banners after {} wins.", pack_->scenarios.back().name),
        .measures = {"Banners", "Scenarios won", "Glory"}};
    for (Side side = 0; side < 2; ++side) {
      const auto won =
          static_cast<int>(std::ranges::count(state_.results, std::optional(side), &Result::winner));
      shown.factions.push_back(
          standing(side, {state_.sides.at(side).banners, won, state_.sides.at(side).glory}));
    }
    return std::make_shared<Board>(std::move(shown));
  }

  [[nodiscard]] Json rulebook_values() const override {
    const Pack::Glory& glory = pack_->glory;
    Json values{{"title", pack_->name},
                {"scenario_count", pack_->scenarios.size()},
                {"unusable_cards", unusable_cards},
                {"glory",
                 {{"winner", glory.winner},
                  {"loser", glory.loser},
                  {"rout", glory.rout},
                  {"standard", glory.standard}}}};
    for (const Scenario& scenario : pack_->scenarios) {
      values["scenarios"].push_back(
          {{"name", scenario.name},
           {"number", fmt::format("{:03}", scenario.number)},
           {"year_bc", scenario.year_bc},
           {"extra_leader", scenario.extra_leader ? pack_->sides[*scenario.extra_leader].name : ""}});
    }
    for (const Use& use : uses)
      values["uses"].push_back({{"name", use.name}, {"when", use.when}, {"effect", use.effect}});
    return values;
  }

  [[nodiscard]] std::string sentence_for(std::string_view /*writer*/, const Json& order) const override {
    return sentence_of(*pack_, order);
  }

  Events act(std::string_view actor, const Json& order, const Occasion& occasion) override {
    return carry_out(*pack_, state_, actor, Input(order, "The order"), occasion.dice);
  }
  Events resolve(const Occasion& /*occasion*/) override { return skip_scenario(*pack_, state_); }
  Events conclude(const Occasion& /*occasion*/) override { return {end_campaign(*pack_, state_)}; }

 private:
  [[nodiscard]] std::unique_ptr<Scorebook> copy() const override { return std::make_unique<War>(*this); }
  void set_position(const Input& position) override { apply_position(*pack_, state_, position); }

  [[nodiscard]] Event opening() const override {
    Event event = opening_of_scenario(*pack_, state_, "The war opens at");
    event.phase = "start";
    return event;
  }

  [[nodiscard]] Instructions understand(std::optional<Side> writer,
                                        std::vector<text::Sentence> sentences) const override {
    return orders_in(*pack_, writer, std::move(sentences));
  }

  [[nodiscard]] std::string read_back(const Json& order, const Events& rehearsed) const override {
    if (rehearsed.front().rolls.empty()) return Scorebook::read_back(order, rehearsed);
    return "Rolls two dice for a standard. Needs a flag or a sword on each (11%).";
  }

  std::shared_ptr<const Pack> pack_;
  State state_;
};

std::shared_ptr<const Rules> rules_in(const Files& files) {
  return tabletop::Scorebook::rules_of(std::make_unique<War>(std::make_shared<const Pack>(read_pack(files))));
}

}  // namespace

RuleSet rule_set() {
  return {.id = "second-punic-war", .built_in_pack = embedded::pack_second_punic_war, .read_pack = rules_in};
}

}  // namespace cursus::second_punic_war
