// The ledger behind the Game interface.

#include <algorithm>

#include <fmt/core.h>

#include "cursus/core/wording.hpp"
#include "cursus/games/hannibal.hpp"
#include "cursus/tabletop/scorebook.hpp"
#include "cursus/tabletop/tools.hpp"
#include "games/hannibal/files.hpp"
#include "games/hannibal/rules.hpp"
#include "games/hannibal/words.hpp"

namespace cursus::embedded {
const Files& pack_hannibal();
}

namespace cursus::hannibal {
namespace {

Prospectus prospectus_of(const Pack& pack) {
  return {.name = pack.name,
          .factions = pack.sides,
          .presets = {{.words = "The rules as written", .options = tabletop::OptionalRules{}.settings()}},
          .questions = tabletop::OptionalRules::questions()};
}

class BattleLedger final : public tabletop::Scorebook {
 public:
  explicit BattleLedger(std::shared_ptr<const Pack> pack)
      : Scorebook(prospectus_of(*pack), glossary_of(*pack)), pack_(std::move(pack)) {}

  [[nodiscard]] Json save() const override { return position_json(*pack_, state_); }
  [[nodiscard]] std::string turn() const override { return turn_of(state_); }
  [[nodiscard]] bool over() const override { return state_.over; }
  [[nodiscard]] Json options() const override { return state_.optional_rules.settings(); }
  [[nodiscard]] Json rulebook_values() const override { return values_for_rulebook(*pack_, state_); }
  [[nodiscard]] std::shared_ptr<const GamePages> game_pages() const override {
    return game_pages_of(pack_, state_);
  }

  [[nodiscard]] std::string turn_title(std::string_view name) const override {
    std::string title = capitalised(std::string(name));
    std::ranges::replace(title, '-', ' ');
    return title;
  }

  [[nodiscard]] std::vector<Seat> winners() const override {
    return state_.victor ? std::vector{pack_->id_of(*state_.victor)} : std::vector<Seat>{};
  }

  [[nodiscard]] std::vector<Prompt> prompts() const override {
    std::vector<Prompt> all;
    for (Side side = 0; side < 2 && !state_.over; ++side) {
      const Seat seat = pack_->id_of(side);
      if (!state_.battle) {
        all.push_back({.id = "set-up/" + seat,
                       .seat = seat,
                       .question = "What is the next battle on the board? Either side can say.",
                       .by_default = "Nothing is entered.",
                       .example = fmt::format("{0} attacks {1}. {0} has 8 CU and a general rated 3. {1} has "
                                              "6 CU and a general rated 2, and controls the space.",
                                              pack_->name_of(side), pack_->name_of(1 - side))});
        continue;
      }
      all.push_back(
          {.id = "result/" + seat,
           .seat = seat,
           .question = title_of(*pack_, *state_.battle) + ". What did each side lose?",
           .by_default = "If the coordinator closes it, it is left to the board game.",
           .example = fmt::format(
               "{} lost units of 60 and 35. {} lost a unit of 60, and has a unit of 35 down to one stand.",
               pack_->name_of(state_.battle->armies[0].side),
               pack_->name_of(state_.battle->armies[1].side))});
    }
    return all;
  }

  [[nodiscard]] std::shared_ptr<const Board> board() const override {
    Board shown{.goal = "The war is won on the board. This counts its battles.",
                .measures = {"Battles won", "Victory points", "CU lost"}};
    for (Side side = 0; side < 2; ++side) {
      std::vector<int> scores{battles_won(state_, side), 0, 0};
      for (const Outcome& outcome : state_.outcomes) {
        const auto* const tally = std::ranges::find(outcome.tallies, side, &Outcome::Tally::side);
        if (tally != outcome.tallies.end())
          scores = {scores[0], scores[1] + tally->victory_points, scores[2] + tally->cu_lost};
      }
      shown.factions.push_back(standing(side, scores));
    }
    return std::make_shared<Board>(std::move(shown));
  }

  [[nodiscard]] std::string sentence_for(std::string_view /*writer*/, const Json& order) const override {
    return sentence_of(*pack_, order);
  }

  Events act(std::string_view /*actor*/, const Json& order, const Occasion& /*occasion*/) override {
    return carry_out(*pack_, state_, Input(order, "The order"));
  }

  Events resolve(const Occasion& /*occasion*/) override { return {skip_battle(*pack_, state_)}; }

  Events conclude(const Occasion& /*occasion*/) override {
    const int lead = battles_won(state_, 0) - battles_won(state_, 1);
    return {end_campaign(*pack_, state_, lead == 0 ? std::nullopt : std::optional<Side>(lead > 0 ? 0 : 1))};
  }

 private:
  [[nodiscard]] std::unique_ptr<Scorebook> copy() const override {
    return std::make_unique<BattleLedger>(*this);
  }
  void set_position(const Input& position) override { apply_position(*pack_, state_, position); }
  void set_option(const std::string& key, const std::string& value) override {
    apply_option(state_, key, value);
  }

  [[nodiscard]] Event opening() const override {
    return {.phase = "start", .kind = "started", .text = "The ledger of battles is open."};
  }

  [[nodiscard]] Instructions understand(std::optional<Side> writer,
                                        std::vector<text::Sentence> sentences) const override {
    return orders_in(*pack_, writer, std::move(sentences));
  }

  std::shared_ptr<const Pack> pack_;
  State state_;
};

std::shared_ptr<const Rules> rules_in(const Files& files) {
  return tabletop::Scorebook::rules_of(
      std::make_unique<BattleLedger>(std::make_shared<const Pack>(read_pack(files))));
}

}  // namespace

RuleSet rule_set() {
  return {.id = "hannibal",
          .built_in_pack = embedded::pack_hannibal,
          .read_pack = rules_in,
          .tools = {&tabletop::scorer(), &tabletop::reference_sheet()}};
}

}  // namespace cursus::hannibal
