// A nation's own page: what it is asked, and all that it has.

#include "cursus/core/wording.hpp"
#include "games/rome_expands/pages/pages.hpp"

namespace cursus::rome_expands {
namespace {

Section army_section(const State& state, NationId nation) {
  const Power& power = state[nation];
  const Army& army = power.army;
  const Supply line = supply_line(state, nation);
  Section section{
      .heading = "Your army",
      .points = {
          fmt::format("In {}: a general, {} mounted and {} foot{}, with {} in reserve.", state.name(army.at),
                      army.mounted, army.elements - 1 - army.mounted, army.horde ? " and a Horde" : "",
                      full_army - army.elements),
          line == Supply::cut ? "It has no clear way home, so winter would bring it nothing."
                              : fmt::format("Winter would give it back as many as {}, by {}.",
                                            counted(supply_of(state, nation), "element"),
                                            line == Supply::by_sea ? "sea" : "land"),
          fmt::format("DBA list {}, with aggression {}.", state.nation(nation).list, power.aggression)}};
  if (power.round.plan)
    section.points.push_back(
        fmt::format("Said ahead of your card: \"{}\".", sentence_of(state, *power.round.plan)));
  return section;
}

Section cards_section(const State& state, NationId nation) {
  Section section{
      .heading = "Your cards",
      .paragraphs = {fmt::format("You have {}, and your cards would add {} at the end.",
                                 counted(state[nation].points, "point"), closing_points(state, nation))},
      .table = {.head = {"Country", "Capital", "Territory cards"}}};
  if (state.over)
    section.paragraphs = {fmt::format("You ended with {}.", counted(state[nation].points, "point"))};
  for (const NationId country : players(state)) {
    const auto& holders = state[country].holders;
    if (country != nation && !contains(holders, nation)) continue;
    section.table.rows.push_back({state.name(country), state.name(holders[0]),
                                  holders[1] == holders[2] ? state.name(holders[1]) + " has both"
                                                           : names_of(state, {holders[1], holders[2]})});
  }
  return section;
}

Section relations_section(const State& state, NationId nation) {
  Section section{.heading = "Wars and treaties"};
  const auto add = [&](std::string_view words, const std::vector<NationId>& nations) {
    if (!nations.empty()) section.points.push_back(fmt::format("{} {}.", words, names_of(state, nations)));
  };
  if (const auto overlord = overlord_of(state, nation)) add("Vassal of", {*overlord});
  add("Overlord of", vassals_of(state, nation));
  add("At war with", related(state, nation, Relation::war));
  add("Allied with", related(state, nation, Relation::alliance));
  add("Non-aggression with", related(state, nation, Relation::pact));
  for (const auto& [owner, guest] : state.passages) {
    if (owner == nation) add("Has given passage to", {guest});
    if (guest == nation) add("May cross", {owner});
  }
  for (const Offer& offer : state.offers) {
    if (offer.from == nation) add(fmt::format("Has offered {} to", offer_name(offer.verb)), {offer.to});
  }
  if (section.points.empty()) section.paragraphs = {"You have no war and no treaty."};
  return section;
}

/// Until it is confirmed, a report can be corrected or withdrawn.
void add_own_report(GamePage& game_page, const State& state, NationId nation) {
  const Order withdrawal{.verb = Verb::withdraw};
  if (objection(state, {nation, withdrawal})) return;
  const Battle& battle = *battle_of(state, nation);
  Section section{.heading = "Your report",
                  .paragraphs = {result_words(state, battle, report_meant(state, {nation, withdrawal}))},
                  .buttons = buttons_for(state, nation, {withdrawal}, nation),
                  .links = {{"Battle sheet", sheet_id(state, battle)}}};
  const bool has_form = decision_of(state, nation, Ask::battle) != nullptr;
  game_page.sections.push_back(std::move(section));
  if (!has_form)
    game_page.sections.push_back(
        {.heading = "Correct it", .forms = {result_form(state, battle)}, .folded = true});
}

void add_folded(GamePage& game_page, const State& state, NationId nation) {
  std::vector<Order> ahead =
      decision_of(state, nation, Ask::move) == nullptr ? moves_open(state, nation) : std::vector<Order>{};
  if (state[nation].round.plan) ahead.insert(ahead.begin(), {.verb = Verb::cancel});
  if (!ahead.empty()) {
    Section& section = game_page.sections.emplace_back(Section{
        .heading = "Say your move ahead of your card",
        .paragraphs =
            {"It stays secret until your card comes up. If it cannot be made by then, you are asked."},
        .buttons = buttons_for(state, nation, ahead, nation),
        .folded = true});
    for (GamePage::Button& button : section.buttons) button.label = button.sentence;
  }
  if (const auto commands = commands_open(state, nation); !commands.empty())
    game_page.sections.push_back({.heading = "Command a vassal",
                                  .buttons = buttons_for(state, nation, commands, nation),
                                  .folded = true});
  if (state.season != Season::winter)
    game_page.sections.push_back({.heading = "Treaties, passage and challenges",
                                  .forms = {talks_form(state, nation)},
                                  .folded = true});
  game_page.sections.push_back(
      {.heading = "Standing answers",
       .paragraphs = {"These are given for you at once, so that nobody waits. Only you can see them."},
       .forms = {standing_form(state, nation)},
       .folded = true});
  game_page.sections.push_back(
      {.heading = "Mounted elements and aggression", .forms = {army_form(state, nation)}, .folded = true});
}

}  // namespace

GamePage nation_page(const State& state, NationId nation) {
  GamePage game_page{.title = fmt::format("{}: {}", state.name(nation),
                                          state.over ? "the end" : title_of(state.year, state.season)),
                     .lead = status_of(state),
                     .live = true};
  for (const Decision& decision : state.decisions) {
    if (decision.nation == nation) add_decision(game_page, state, decision, nation);
  }
  add_own_report(game_page, state, nation);
  const Battle* battle = battle_with(state, nation);
  if (battle != nullptr && game_page.sections.empty())
    game_page.sections.push_back({.heading = capitalised(battle_name(state, *battle)),
                                  .links = {{"Battle sheet", sheet_id(state, *battle)}}});
  if (!state.over) {
    add_chances(game_page, state, nation, nation);
    add_folded(game_page, state, nation);
  }
  game_page.sections.insert(
      game_page.sections.end(),
      {army_section(state, nation), cards_section(state, nation), relations_section(state, nation)});
  if (!state.over)
    game_page.sections.push_back(
        {.heading = "This season", .points = clashes_of(state), .table = order_table(state, nation)});
  return game_page;
}

}  // namespace cursus::rome_expands
