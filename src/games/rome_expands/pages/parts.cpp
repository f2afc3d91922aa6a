// What more than one page shows.

#include <fmt/chrono.h>

#include "cursus/core/wording.hpp"
#include "games/rome_expands/pages/pages.hpp"

namespace cursus::rome_expands {
namespace {

std::string doing(const State& state, NationId nation) {
  constexpr std::array<std::string_view, 6> duties{"",           "Defensive", "Besieging",
                                                   "Supporting", "In battle", "Contingent"};
  const Round& round = state[nation].round;
  if (round.duty != Duty::none) return std::string(duties.at(static_cast<std::size_t>(round.duty)));
  if (decision_of(state, nation, Ask::move) != nullptr) return "To move";
  if (battle_of(state, nation) != nullptr) return "Prestige";
  return round.moved ? "Moved" : "";
}

std::string label_of(const State& state, NationId nation, const Order& order) {
  if (order.verb == Verb::move) return state.name(*order.to);
  if (order.verb == Verb::hold && siege_by(state, nation) != nullptr) return "Go on with the siege";
  if (contains(state.offers, Offer{order.verb, order.other.value_or(nation), nation}))
    return fmt::format("Accept {} with {}", offer_name(order.verb), state.name(*order.other));
  return sentence_of(state, order);
}

}  // namespace

std::vector<GamePage::Button> buttons_for(const State& state, NationId nation,
                                          const std::vector<Order>& orders, std::optional<NationId> reader) {
  std::vector<GamePage::Button> buttons;
  buttons.reserve(orders.size());
  for (const Order& order : orders) {
    buttons.push_back(
        {label_of(state, nation, order),
         fmt::format("{}{}", reader ? "" : state.name(nation) + ": ", sentence_of(state, order)),
         note_on(state, {nation, order})});
  }
  return buttons;
}

void add_decision(GamePage& game_page, const State& state, const Decision& decision,
                  std::optional<NationId> reader) {
  std::vector<Order> orders;
  std::vector<Order> marches;
  for (Order& order : answers_to(state, decision))
    (order.verb == Verb::move ? marches : orders).push_back(std::move(order));
  Section section{.heading = headline_of(state, decision),
                  .paragraphs = {question_of(state, decision, reader)},
                  .buttons = buttons_for(state, decision.nation, orders, reader)};
  const std::string question = section.about = section.paragraphs.front();
  if (decision.due) {
    section.paragraphs.push_back(fmt::format("With no answer by {:%d %B, %H:%M} UTC: {}",
                                             fmt::gmtime(decision.due->time_since_epoch().count()),
                                             default_words(state, decision)));
  }
  if (const Battle* battle = battle_of(state, decision.nation);
      battle != nullptr && state.stage == Stage::battles) {
    if (decision.ask == Ask::battle) section.forms = {result_form(state, *battle)};
    section.links = {{"Battle sheet", sheet_id(state, *battle)}};
  }
  if (game_page.lead == section.heading + ".") game_page.lead.clear();
  game_page.sections.push_back(std::move(section));
  if (!marches.empty())
    game_page.sections.push_back({.heading = "Or just move to",
                                  .buttons = buttons_for(state, decision.nation, marches, reader),
                                  .about = question});
}

void add_chances(GamePage& game_page, const State& state, NationId nation, std::optional<NationId> reader) {
  const auto add = [&](std::string heading, std::vector<Order> orders, std::string about = "") {
    std::erase_if(orders, [&](const Order& order) { return objection(state, {nation, order}).has_value(); });
    if (!orders.empty())
      game_page.sections.push_back({.heading = std::move(heading),
                                    .buttons = buttons_for(state, nation, orders, reader),
                                    .about = std::move(about)});
  };
  for (const Offer& offer : state.offers) {
    if (offer.to != nation) continue;
    add(fmt::format("{} offers {} {}", state.name(offer.from), state.name(nation), offer_name(offer.verb)),
        {{.verb = offer.verb, .other = offer.from}, {.verb = Verb::decline, .other = offer.from}});
  }
  add(state.name(nation) + " has the black joker", treacheries_open(state, nation));
  for (const Battle& battle : state.battles) {
    for (const Contingent& contingent : battle.contingents) {
      if (contingent.nation != nation) continue;
      add(state.name(nation) + "'s contingent is on the march", {{.verb = Verb::arrival}},
          fmt::format("{}'s arrival after {} bounds", state.name(nation), contingent.bounds));
    }
  }
}

std::string status_of(const State& state) {
  if (state.over) return names_of(state, leaders(state)) + " won the campaign.";
  std::vector<NationId> asked;
  asked.reserve(state.decisions.size());
  for (const Decision& decision : state.decisions) asked.push_back(decision.nation);
  if (asked.empty()) return "The season is about to go on.";
  if (state.stage == Stage::battles)
    return fmt::format("{} to be fought.", counted(static_cast<int>(state.battles.size()), "battle"));
  if (asked.size() == 1) return headline_of(state, state.decisions.front()) + ".";
  return fmt::format("Waiting for {}.", asked.size() > 4 ? counted(static_cast<int>(asked.size()), "nation")
                                                         : names_of(state, asked));
}

GamePage::Table order_table(const State& state, std::optional<NationId> reader) {
  GamePage::Table table{.head = {"Nation", "Card", "Army", "Elements", "Now"}};
  for (const NationId nation : state.stage == Stage::swaps ? players(state) : turn_order(state)) {
    const Power& power = state[nation];
    const bool shown = power.round.card && sees_card(state, reader, nation);
    table.rows.push_back({state.name(nation), shown ? card_face(*power.round.card) : "",
                          state.name(power.army.at), std::to_string(strength_of(power.army)),
                          doing(state, nation)});
  }
  return table;
}

std::vector<std::string> clashes_of(const State& state) {
  std::vector<std::string> lines;
  lines.reserve(state.battles.size() + state.sieges.size());
  for (const Battle& battle : state.battles) {
    lines.push_back(battle.prestige ? capitalised(battle_name(state, battle))
                                    : fmt::format("{} fights {} in {}", state.name(battle.attacker),
                                                  state.name(battle.defender), state.name(battle.at)));
  }
  for (const Siege& siege : state.sieges) {
    lines.push_back(
        fmt::format("{} besieges {}, and {}", state.name(siege.besieger),
                    prize_name(state, state[siege.besieger].army.at, siege.capital),
                    siege_words(state, siege.besieger, siege.seasons, is_supported(state, siege))));
  }
  return lines;
}

Field nation_field(const State& state, std::string key, std::string label, std::optional<NationId> but) {
  Field field{.key = std::move(key),
              .label = std::move(label),
              .kind = Field::Kind::choice,
              .choices = {{"", "Choose"}}};
  for (const NationId nation : players(state)) {
    if (nation != but) field.choices.push_back({state.nation(nation).id, state.name(nation)});
  }
  return field;
}

}  // namespace cursus::rome_expands
