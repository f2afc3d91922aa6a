// The position as the map, the standings and the database's tables want it.

#include "cursus/core/atlas.hpp"
#include "cursus/core/wording.hpp"
#include "games/rome_expands/game/game.hpp"

namespace cursus::rome_expands {
namespace {

constexpr const char* greek_purple = "#b48ad8";
constexpr const char* steppe_grey = "#b4b8b4";

Board::Holding holding_of(const State& state, PlaceId id) {
  const Place& place = state.place(id);
  Board::Holding holding;
  if (place.greek || place.ground == Ground::steppe) {
    holding.tint = place.greek ? greek_purple : steppe_grey;
    holding.remarks.emplace_back(place.greek ? "A Greek zone" : "Only nomads may enter");
  }
  const auto nation = player_of(state, id);
  if (!nation) return holding;
  const auto& holders = state[*nation].holders;
  holding.owner = state.nation(holders[0]).id;
  holding.shares = seats_of(*state.pack, {holders[1], holders[2]});
  holding.capital = true;
  holding.besieged = std::ranges::any_of(
      state.sieges, [&](const Siege& siege) { return state[siege.besieger].army.at == id; });
  holding.remarks.push_back(holders[1] == holders[2]
                                ? state.name(holders[1]) + " holds both territory cards"
                                : names_of(state, {holders[1], holders[2]}) + " hold a territory card each");
  return holding;
}

std::string remark_on(const State& state, NationId nation) {
  if (const auto overlord = overlord_of(state, nation)) return "Vassal of " + state.name(*overlord);
  const std::vector<NationId> allies = related(state, nation, Relation::alliance);
  return allies.empty() ? "" : "Allied with " + names_of(state, allies);
}

}  // namespace

Atlas atlas_of(const Pack& pack, const Files& files) {
  std::vector<Site> sites;
  for (const Place& place : pack.places) {
    const bool sea = place.ground == Ground::sea;
    sites.push_back({.place = {place.id, place.name, sea},
                     .longitude = place.longitude,
                     .latitude = place.latitude,
                     .land = sea ? std::vector<std::size_t>{} : site_numbers(place.land),
                     .bridges = site_numbers(place.bridges),
                     .seas = site_numbers(place.seas)});
  }
  return read_atlas(files, sites);
}

Board board_of(const State& state) {
  using Sign = Board::Sign;
  Board board{
      .strength_unit = "elements",
      .goal = fmt::format(
          "The highest total after {} wins. It counts 3 for each card held, and 2 for each of a vassal's.",
          counted(state.options.years, "year")),
      .measures = {"Total", "Cards", "Elements"},
      .tints = {{greek_purple, "Greek zone"}, {steppe_grey, "Steppe"}},
      .unused = {Sign::garrison, Sign::fleet, Sign::stronghold, Sign::sealed_order, Sign::retreat},
      .shares_words = "Capital, two cards"};
  for (const NationId id : players(state)) {
    const Nation& nation = state.nation(id);
    const Army& army = state[id].army;
    board.factions.push_back({nation.id,
                              nation.name,
                              nation.colour,
                              id.index,
                              remark_on(state, id),
                              {total_points(state, id), cards_held(state, id), strength_of(army)}});
    board.pieces.push_back({nation.id, "Army", "Army", nation.mark, Board::Kind::army,
                            state.place(army.at).id, strength_of(army)});
  }
  for (const PlaceId place : state.pack->places.ids()) {
    if (state.place(place).ground != Ground::sea)
      board.holdings[state.place(place).id] = holding_of(state, place);
  }
  for (const Battle& battle : state.battles) {
    if (!battle.prestige)
      board.battles.push_back(
          {state.place(battle.at).id,
           fmt::format("{} against {}", state.name(battle.attacker), state.name(battle.defender)),
           seats_of(*state.pack, {battle.attacker}), seats_of(*state.pack, {battle.defender})});
  }
  return board;
}

Choices choices_of(const State& state, NationId nation) {
  Choices choices;
  for (const Order& order : moves_open(state, nation)) {
    const Deed deed{nation, order};
    const std::string sentence = sentence_of(state, order);
    Choices::Choice choice{.label = sentence, .sentence = sentence + ".", .reading = read_back(state, deed)};
    choice.attack = order.verb == Verb::attack || order.verb == Verb::attack_army;
    if (choice.attack || order.verb == Verb::move) {
      const Route route = choice.attack ? assault_of(state, deed).route : march_of(state, deed);
      choice.by_sea = route.by_sea;
      if (!route.steps.empty()) choice.to = state.place(route.steps.back()).id;
    }
    choices.pieces["Army"].push_back(std::move(choice));
  }
  return choices;
}

Ledger ledger_of(const State& state) {
  Ledger ledger;
  for (const NationId id : players(state)) {
    const Power& power = state[id];
    const Nation& nation = state.nation(id);
    ledger.forces.push_back(
        {nation.id, "Army", "army", state.place(power.army.at).id, strength_of(power.army)});
    ledger.forces.push_back({nation.id, "Reserve", "reserve", nation.id, full_army - power.army.elements});
    for (std::size_t card = 0; card < power.holders.size(); ++card) {
      ledger.cards.push_back({card == 0 ? nation.id + "-capital" : fmt::format("{}-{}", nation.id, card),
                              "hand", state.nation(power.holders.at(card)).id});
    }
  }
  return ledger;
}

}  // namespace cursus::rome_expands
