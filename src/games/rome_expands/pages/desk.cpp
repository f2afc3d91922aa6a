// The convention: the coordinator's desk, and the projector that follows it.

#include "cursus/core/wording.hpp"
#include "games/rome_expands/pages/pages.hpp"

namespace cursus::rome_expands {
namespace {

/// Whatever the players have said to each other, the coordinator's result or roll settles a battle.
void add_battle(GamePage& game_page, const State& state, const Battle& battle) {
  Section section{
      .heading = fmt::format("{} against {}", state.name(battle.attacker), state.name(battle.defender)),
      .paragraphs = {capitalised(battle_name(state, battle)) + "."},
      .forms = {result_form(state, battle)},
      .links = {{"Battle sheet", sheet_id(state, battle)}}};
  if (battle.is_disputed()) {
    section.paragraphs.push_back("The players dispute its result. " + reports_in_words(state, battle));
  } else if (battle.filing) {
    const Decision& confirming =
        *decision_of(state, battle.principal(!battle.filing->by_attacker), Ask::confirm);
    section.paragraphs.push_back(question_of(state, confirming, std::nullopt));
    section.buttons = buttons_for(state, confirming.nation, answers_to(state, confirming), std::nullopt);
  }
  section.buttons.push_back(
      buttons_for(state, battle.attacker, {{.verb = Verb::roll}}, std::nullopt).front());
  game_page.sections.push_back(std::move(section));
}

void add_decisions(GamePage& game_page, const State& state) {
  if (state.stage == Stage::quarters) {
    game_page.sections.push_back(
        {.heading = "Winter",
         .paragraphs = {"First enter any siege that is kept up, and any army that goes without."},
         .buttons = {{"Resupply everyone else", "Take every default", "and end the year"}}});
  }
  for (const Decision& decision : state.decisions) {
    if (decision.ask == Ask::battle || decision.ask == Ask::confirm) continue;
    if (decision.ask != Ask::winter || answers_to(state, decision).size() > 1)
      add_decision(game_page, state, decision, std::nullopt);
  }
  for (const Battle& battle : state.battles) {
    if (state.stage == Stage::battles) add_battle(game_page, state, battle);
  }
}

/// All that "Take every default" would answer.
std::string questions_open(const State& state) {
  std::string all = "defaults";
  for (const Decision& decision : state.decisions) all += ' ' + question_of(state, decision, std::nullopt);
  return all;
}

/// All that a typed "Confirm" could accept.
std::string results_reported(const State& state) {
  std::string all = "typed";
  for (const Battle& battle : state.battles) {
    if (battle.filing) all += ' ' + reports_in_words(state, battle);
  }
  return all;
}

/// Every treaty, war, vassal and leave to cross, and the offers that are open.
Section treaties_section(const State& state) {
  Section section{.heading = "Treaties and wars"};
  std::vector<std::string>& lines = section.points;
  for (const auto& [how, words] : {std::pair{Relation::alliance, "are allied"},
                                   {Relation::pact, "have a non-aggression pact"},
                                   {Relation::war, "are at war"}}) {
    for (const auto& [pair, relation] : state.relations) {
      if (relation == how)
        lines.push_back(fmt::format("{} {}.", names_of(state, {pair.first, pair.second}), words));
    }
  }
  for (const NationId nation : players(state)) {
    if (const auto overlord = overlord_of(state, nation))
      lines.push_back(fmt::format("{} is {}'s vassal.", state.name(nation), state.name(*overlord)));
  }
  for (const auto& [owner, guest] : state.passages)
    lines.push_back(fmt::format("{} may cross {}.", state.name(guest), state.name(owner)));
  for (const Offer& offer : state.offers) {
    lines.push_back(fmt::format("{} has offered {} {}.", state.name(offer.from), state.name(offer.to),
                                offer_name(offer.verb)));
  }
  if (lines.empty()) section.paragraphs = {"There is no treaty and no war."};
  return section;
}

GamePage::Table standings_table(const State& state) {
  std::vector<NationId> ranked = players(state);
  std::ranges::stable_sort(ranked, std::ranges::greater(),
                           [&](NationId nation) { return total_points(state, nation); });
  GamePage::Table table{.head = {"Nation", "Cards", "Total"}};
  for (const NationId nation : ranked) {
    table.rows.push_back({state.name(nation) + (overlord_of(state, nation) ? " (vassal)" : ""),
                          std::to_string(cards_held(state, nation)),
                          std::to_string(total_points(state, nation))});
  }
  return table;
}

std::string season_title(const State& state) {
  return state.over ? "The campaign is over" : title_of(state.year, state.season);
}

}  // namespace

GamePage convention_desk(const State& state) {
  GamePage game_page{.title = season_title(state), .lead = status_of(state), .live = true, .undo = true};
  if (state.over) {
    game_page.sections = {{.heading = "Standings", .table = standings_table(state)}};
    return game_page;
  }
  add_decisions(game_page, state);
  Section commands{.heading = "An overlord's command", .folded = true};
  for (const NationId nation : players(state)) {
    add_chances(game_page, state, nation, std::nullopt);
    std::ranges::copy(buttons_for(state, nation, commands_open(state, nation), std::nullopt),
                      std::back_inserter(commands.buttons));
  }
  if (!commands.buttons.empty()) game_page.sections.push_back(std::move(commands));
  if (state.season != Season::winter)
    game_page.sections.push_back({.heading = "Treaties, passage and prestige battles",
                                  .forms = {talks_form(state, std::nullopt)},
                                  .folded = true});
  game_page.sections.push_back({.heading = "Mounted elements and aggression",
                                .forms = {army_form(state, std::nullopt)},
                                .folded = true});
  const Field typed{.key = "text",
                    .label = "Order",
                    .kind = Field::Kind::text,
                    .help = "Name the nation first: \"Roma: attack Carthage by sea\"."};
  game_page.sections.push_back(
      {.heading = "Anything else",
       .buttons = {{"Take every default", "Take every default", "for whoever is being waited for"}},
       .forms = {{.id = "typed",
                  .fieldsets = {{.fields = {typed}}},
                  .button = "Enter",
                  .about = results_reported(state)}},
       .folded = true,
       .about = questions_open(state)});
  game_page.sections.push_back(treaties_section(state));
  game_page.sections.push_back(
      {.heading = "This season", .points = clashes_of(state), .table = order_table(state, std::nullopt)});
  return game_page;
}

GamePage projector(const State& state) {
  GamePage game_page{.title = season_title(state),
                     .lead = status_of(state),
                     .layout = GamePage::Layout::projector,
                     .live = true};
  GamePage::Table standings = standings_table(state);
  if (!state.over && state.season != Season::winter) {
    // Two narrow tables, so that sixteen nations fit on one screen. The map shows each army and card.
    GamePage::Table order = order_table(state, std::nullopt);
    order.head = {"Nation", "Card", "Now"};
    for (std::vector<std::string>& row : order.rows) row = {row.front(), row[1], row.back()};
    game_page.sections.push_back({.heading = "Turn order", .table = std::move(order)});
    standings.head = {"Nation", "Total"};
    for (std::vector<std::string>& row : standings.rows) row = {row.front(), row.back()};
  }
  game_page.sections.push_back({.heading = "Standings", .table = std::move(standings)});
  if (auto clashes = clashes_of(state); !clashes.empty() && !state.over)
    game_page.sections.push_back({.heading = "Battles and sieges", .points = std::move(clashes)});
  return game_page;
}

}  // namespace cursus::rome_expands
