#include <algorithm>

#include <fmt/core.h>

#include "cursus/core/wording.hpp"
#include "cursus/tabletop/forms.hpp"
#include "games/second_punic_war/war.hpp"

namespace cursus::second_punic_war {
namespace {

class WarGamePages final : public GamePages {
 public:
  WarGamePages(std::shared_ptr<const Pack> pack, State state)
      : pack_(std::move(pack)), state_(std::move(state)) {}

  [[nodiscard]] std::vector<GamePage::Link> tabs(std::string_view /*reader*/) const override {
    return {{"Scenario", "scenario"}, {"The war", "war"}};
  }

  [[nodiscard]] GamePage game_page(std::string_view reader, std::string_view id) const override {
    if (id == "war" || (id == "scenario" && state_.over)) return war(reader);
    if (id == "scenario") return scenario(reader);
    throw Refusal(Cause::not_found, "This campaign has no such page.");
  }

  [[nodiscard]] std::string sentences(std::string_view /*reader*/, std::string_view form,
                                      const Entries& entries) const override {
    if (form != "result" || state_.over)
      throw Refusal(Cause::not_found, "That form is not on this page any more.");
    std::array<int, 2> banners{};
    for (Side side = 0; side < 2; ++side) {
      const auto count = tabletop::count_in(entries, pack_->sides[side].seat, name(side) + "'s banners");
      if (!count)
        throw Refusal(Cause::impossible,
                      fmt::format("Give the banners that {} won, even if that is 0.", name(side)));
      banners.at(side) = *count;
    }
    if (banners[0] == banners[1])
      throw Refusal(Cause::impossible,
                    "A scenario ends when one side has its banners, so it cannot be level.");
    const Side winner = banners[0] > banners[1] ? 0 : 1;
    return fmt::format(
        "{} won {} to {}, needing {}.", name(winner), banners.at(winner), banners.at(1 - winner),
        tabletop::count_in(entries, "needed", "the banners needed").value_or(banners.at(winner)));
  }

 private:
  [[nodiscard]] const std::string& name(Side side) const { return pack_->sides[side].name; }

  [[nodiscard]] std::string tally() const {
    return fmt::format("{} has {} in all, and {} {}.", name(0), counted(state_.sides[0].banners, "banner"),
                       name(1), state_.sides[1].banners);
  }

  [[nodiscard]] GamePage::Section glory(Side side, bool may_spend) const {
    const int left = state_.sides.at(side).glory;
    GamePage::Section section{.heading = fmt::format("{}: {} glory", name(side), left)};
    section.about = section.heading;
    if (left == 0) section.paragraphs.emplace_back("Nothing to spend. Glory comes from the scenario before.");
    if (left == 0 || !may_spend) return section;
    const bool again = state_.spent_last == side;
    section.paragraphs.emplace_back(
        again ? "One counter has been spent, and that is all for that turn. Tap again only in a later one."
              : "One counter in a turn. What is left lapses with the result.");
    for (const Use& use : uses) {
      section.buttons.push_back(
          {use.name,
           fmt::format("{} spends glory {}{}.", name(side), use.sentence, again ? " in a new turn" : ""),
           fmt::format("{}. {}", use.when, use.effect)});
    }
    return section;
  }

  [[nodiscard]] GamePage::Section standards(const std::vector<Side>& sides) const {
    GamePage::Section section{
        .heading = "Standards",
        .paragraphs = {"Try for one when your ordered unit wipes out Roman or Carthaginian heavy or medium "
                       "infantry (not warriors) in melee, and takes the ground.",
                       fmt::format("Captured here so far: {} {}, {} {}.", name(0), state_.sides[0].standards,
                                   name(1), state_.sides[1].standards)}};
    for (const Side side : sides) {
      // The other side's standards are no matter here, and a roll that failed is.
      section.about +=
          fmt::format("standards {} {} ", state_.sides.at(side).standards, state_.sides.at(side).tries);
      const std::string whose = sides.size() > 1 ? name(side) + ": " : "";
      section.buttons.push_back({whose + "Roll for a standard", name(side) + " rolls for a standard.",
                                 "Flags or swords on both dice: 1 in 9"});
      section.buttons.push_back(
          {whose + "Captured one", name(side) + " captured a standard.", "If it was rolled on the table"});
    }
    return section;
  }

  [[nodiscard]] GamePage::Section result_form() const {
    GamePage::Fieldset fieldset;
    for (const Banner& side : pack_->sides)
      fieldset.fields.push_back({.key = side.seat, .label = side.name + "'s banners"});
    fieldset.fields.push_back({.key = "needed", .label = "Banners needed", .help = "If not the winner's"});
    return {.heading = "The result",
            .forms = {{"result", {fieldset}, "Enter the result", pack_->scenarios[state_.scenario].id}}};
  }

  [[nodiscard]] GamePage scenario(std::string_view reader) const {
    const Scenario& now = pack_->scenarios[state_.scenario];
    GamePage page{.title = fmt::format("{}, {} BC", now.name, now.year_bc),
                  .lead = fmt::format("Scenario {:03}, battle {} of {}. {}", now.number, state_.scenario + 1,
                                      pack_->scenarios.size(), tally()),
                  .live = true,
                  .undo = reader == coordinator_seat};
    if (now.extra_leader)
      page.lead += fmt::format(" {} has an extra leader here, to place anywhere.", name(*now.extra_leader));
    const auto own = tabletop::side_of(pack_->sides, reader);
    const std::vector<Side> acts_for = own                          ? std::vector{*own}
                                       : reader == coordinator_seat ? std::vector<Side>{0, 1}
                                                                    : std::vector<Side>{};
    for (const Side side : {own.value_or(0), 1 - own.value_or(0)})
      page.sections.push_back(glory(side, std::ranges::count(acts_for, side) > 0));
    page.sections.push_back(standards(acts_for));
    if (!acts_for.empty()) page.sections.push_back(result_form());
    page.sections.push_back({.heading = "Unusable cards", .paragraphs = {unusable_cards}});
    return page;
  }

  [[nodiscard]] GamePage war(std::string_view reader) const {
    GamePage::Table table{.head = {"Scenario", name(0), name(1), "Outcome"}};
    for (std::size_t place = 0; place < pack_->scenarios.size(); ++place) {
      std::vector<std::string> row{pack_->scenarios[place].name, "", "",
                                   place == state_.scenario && !state_.over ? "Being played" : ""};
      if (const auto result = std::ranges::find(state_.results, place, &Result::scenario);
          result != state_.results.end()) {
        row = {row[0], std::to_string(result->banners[0]), std::to_string(result->banners[1]),
               result->winner ? name(*result->winner) + " won" : "Not played"};
      }
      table.rows.push_back(std::move(row));
    }
    table.rows.push_back({"Banners in all", std::to_string(state_.sides[0].banners),
                          std::to_string(state_.sides[1].banners), ""});
    const auto winner = leader(state_);
    const std::string end = !state_.over ? ""
                            : winner     ? name(*winner) + " has won the war. "
                                         : "The war is a draw. ";
    return {.title = pack_->name,
            .lead = end + tally(),
            .sections = {{.heading = "Banners", .table = std::move(table)}},
            .live = true,
            .undo = reader == coordinator_seat};
  }

  std::shared_ptr<const Pack> pack_;
  State state_;
};

}  // namespace

std::shared_ptr<const GamePages> game_pages_of(std::shared_ptr<const Pack> pack, State state) {
  return std::make_shared<WarGamePages>(std::move(pack), std::move(state));
}

}  // namespace cursus::second_punic_war
