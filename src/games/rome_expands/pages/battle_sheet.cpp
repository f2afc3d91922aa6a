// The sheet that goes to the table.

#include "cursus/core/wording.hpp"
#include "games/rome_expands/pages/pages.hpp"

namespace cursus::rome_expands {
namespace {

Section armies_on_sheet(const State& state, const Battle& battle) {
  Section section{.heading = "The armies", .table = {.head = {"Nation", "Part", "DBA list", "Elements"}}};
  for (const NationId nation : nations_in(battle)) {
    const NationId side = side_of(battle, nation);
    const Army army = battle.prestige ? Army{.mounted = state[nation].mounted} : state[nation].army;
    const std::string whole = fmt::format("General, {} mounted, {} foot{}", army.mounted,
                                          army.elements - 1 - army.mounted, army.horde ? ", 1 Horde" : "");
    section.table.rows.push_back(
        {state.name(nation),
         side != nation              ? "Contingent for " + state.name(side)
         : nation == battle.attacker ? "Invader"
                                     : "Defender",
         state.nation(nation).list,
         side == nation ? whole
                        : fmt::format("Any {}, but not the general", fielded_by(state, battle, nation))});
  }
  return section;
}

Section setting_up(const State& state, const Battle& battle) {
  Section section{
      .heading = "Setting up",
      .points = {fmt::format("{} sets the terrain{}.",
                             state.name(battle.scouted ? battle.attacker : battle.defender),
                             battle.scouted ? ", having out-scouted the defender" : ""),
                 battle.prestige ? "Play for one hour. With no victor by then it is a tie."
                                 : fmt::format("Play for one hour. {} must win, and {} need only hold.",
                                               state.name(battle.attacker), state.name(battle.defender))}};
  if (state.stage != Stage::battles)
    section.points.emplace_back("The moves are not over, so contingents and scouts may still change this.");
  for (const Contingent& contingent : battle.contingents) {
    section.points.push_back(fmt::format("{}'s contingent {} on the {}.", state.name(contingent.nation),
                                         contingent.arrived ? "has come" : "comes",
                                         edge_of_arrival(state, battle, contingent.nation)));
  }
  if (battle.contingents.empty()) return section;
  section.table = {.head = {"Bound"}, .rows = {{"A contingent arrives on"}}};
  for (int bound_number = 1; bound_number <= 7; ++bound_number) {
    section.table.head.push_back(std::to_string(bound_number));
    section.table.rows.front().push_back(fmt::format("{}+", arrival_needs(bound_number)));
  }
  return section;
}

Section scoring(const State& state, const Battle& battle) {
  if (battle.prestige)
    return {
        .heading = "Scoring",
        .points = {"The victor scores 1 point, and nothing else counts.", "No loss goes to the reserve."}};
  Section section{
      .heading = "Scoring",
      .points = {"Each player scores elements killed less elements lost, not counting generals.",
                 "A camp is 2 points. A general is 2 points, and costs its army two more elements.",
                 "A defender who wins or holds scores 1 point."},
      .table = {
          .head = {"Nation", "Lost", "Of them mounted", "Killed", "Took the camp", "Slew the general"}}};
  for (const NationId nation : nations_in(battle))
    section.table.rows.push_back({state.name(nation), "____", "____", "____", "____", "____"});
  return section;
}

}  // namespace

std::string sheet_id(const State& state, const Battle& battle) {
  return "battle-" + state.nation(battle.attacker).id;
}

GamePage battle_sheet(const State& state, const Battle& battle, std::optional<NationId> reader,
                      bool may_report) {
  const std::string stake = battle.holder
                                ? capitalised(prize_name(state, battle.at, battle.capital)) + " is at stake."
                                : "No card is at stake.";
  GamePage game_page{
      .title = capitalised(battle_name(state, battle)),
      .lead = fmt::format("{}. {} against {}. {}", title_of(state.year, state.season),
                          state.name(battle.attacker), state.name(battle.defender), stake),
      .sections = {armies_on_sheet(state, battle), setting_up(state, battle), scoring(state, battle)},
      .layout = GamePage::Layout::sheet};
  if (battle.filing)
    game_page.sections.push_back(
        {.heading = "Reported so far", .paragraphs = {reports_in_words(state, battle)}});
  if (may_report && state.stage == Stage::battles && (!reader || battle_of(state, *reader) == &battle))
    game_page.sections.push_back({.heading = "Report the result", .forms = {result_form(state, battle)}});
  return game_page;
}

}  // namespace cursus::rome_expands
