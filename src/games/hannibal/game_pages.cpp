#include <algorithm>

#include <fmt/core.h>

#include "games/hannibal/forms.hpp"
#include "games/hannibal/rules.hpp"

namespace cursus::hannibal {
namespace {

class LedgerGamePages final : public GamePages {
 public:
  LedgerGamePages(std::shared_ptr<const Pack> pack, State state)
      : pack_(std::move(pack)), state_(std::move(state)) {}

  [[nodiscard]] std::vector<GamePage::Link> tabs(std::string_view /*reader*/) const override {
    return {{"Battle", "battle"}, {"Ledger", "ledger"}};
  }

  [[nodiscard]] GamePage game_page(std::string_view reader, std::string_view id) const override {
    if (id != "battle" && id != "ledger") throw Refusal(Cause::not_found, "This campaign has no such page.");
    const bool acts = reader != spectator_seat && !state_.over;
    GamePage page = id == "ledger" || state_.over ? ledger(acts)
                    : state_.battle               ? sheet(*state_.battle, acts)
                                                  : between_battles(acts);
    page.live = true;
    page.undo = reader == coordinator_seat;
    return page;
  }

  [[nodiscard]] std::string sentences(std::string_view /*reader*/, std::string_view form,
                                      const Entries& entries) const override {
    if (form == "set-up") return set_up_sentences(*pack_, entries);
    if (form == "lists" && state_.battle) return lists_sentences(*pack_, *state_.battle, entries);
    if (form == "result" && state_.battle) return result_sentences(*pack_, *state_.battle, entries);
    throw Refusal(Cause::conflict, "No battle is open any more.");
  }

 private:
  [[nodiscard]] GamePage between_battles(bool acts) const {
    GamePage page{.title = "The next battle",
                  .lead = "Play on the board until armies meet, and then enter what stands in that space."};
    if (!state_.outcomes.empty()) {
      const Outcome& last = state_.outcomes.back();
      page.sections.push_back(
          {.heading = "The last one: " + last.title, .paragraphs = {outcome_words(*pack_, last)}});
    }
    if (acts) page.sections.push_back({.forms = {set_up_form(*pack_, std::nullopt)}});
    return page;
  }

  [[nodiscard]] GamePage sheet(const Battle& battle, bool acts) const {
    const auto name = [&](std::size_t place) { return pack_->name_of(battle.armies.at(place).side); };
    GamePage page{
        .title = title_of(*pack_, battle),
        .sections =
            {{.heading = "The armies",
              .table = {{"", name(0) + ", attacking", name(1) + ", defending"}, army_rows(*pack_, battle)}},
             {.heading = "Setting up", .points = set_up_steps(*pack_, battle)},
             {.heading = "Winning",
              .paragraphs = {"A side loses if over half its units are destroyed, or its general is slain. "
                             "Otherwise more victory points win at the end of turn 6, 7 or 8."},
              .points = state_.optional_rules.in_words()}},
        .layout = GamePage::Layout::sheet};
    if (!acts) return page;
    page.sections.insert(
        page.sections.end(),
        {{.heading = "Check a mix of lists", .forms = {lists_form(*pack_, battle)}, .folded = true},
         {.heading = "The result", .forms = {result_form(*pack_, battle)}, .folded = true},
         {.heading = "Correct the set-up", .forms = {set_up_form(*pack_, battle)}, .folded = true}});
    return page;
  }

  [[nodiscard]] GamePage ledger(bool acts) const {
    GamePage page{.title = "The ledger of battles",
                  .lead = fmt::format("{} has won {}, and {} {}.", pack_->name_of(0), battles_won(state_, 0),
                                      pack_->name_of(1), battles_won(state_, 1))};
    if (state_.victor) page.lead += fmt::format(" The war went to {}.", pack_->name_of(*state_.victor));
    for (const Outcome& outcome : state_.outcomes)
      page.sections.push_back({.heading = fmt::format("{}. {}", outcome.number, outcome.title),
                               .paragraphs = {outcome_words(*pack_, outcome)}});
    std::ranges::reverse(page.sections);
    if (!acts) return page;
    GamePage::Section end{
        .heading = "When the board game is over", .paragraphs = {"This closes the ledger."}, .folded = true};
    for (const Banner& side : pack_->sides)
      end.buttons.push_back({side.name + " has won the war", side.name + " has won the war."});
    page.sections.push_back(std::move(end));
    return page;
  }

  std::shared_ptr<const Pack> pack_;
  State state_;
};

}  // namespace

std::shared_ptr<const GamePages> game_pages_of(std::shared_ptr<const Pack> pack, State state) {
  return std::make_shared<LedgerGamePages>(std::move(pack), std::move(state));
}

}  // namespace cursus::hannibal
