#include "games/rome_expands/model/facts.hpp"

#include <fmt/core.h>

#include "cursus/core/wording.hpp"

namespace cursus::rome_expands {
namespace {

constexpr int capital_supply = 2;
constexpr int points_a_card = 3;
constexpr int points_a_vassals_card = 2;

template <class Test>
std::vector<NationId> players_where(const State& state, Test test) {
  std::vector<NationId> found;
  for (const NationId nation : state.powers.ids()) {
    if (state[nation].playing && test(nation)) found.push_back(nation);
  }
  return found;
}

}  // namespace

State empty_world(std::shared_ptr<const Pack> pack) {
  State state{.pack = std::move(pack)};
  for (const NationId id : state.pack->nations.ids())
    state.powers.add({.army = {.at = state.nation(id).home}, .holders = {id, id, id}});
  return state;
}

std::vector<NationId> players(const State& state) {
  return players_where(state, [](NationId) { return true; });
}

std::string names_of(const State& state, const std::vector<NationId>& nations, std::string_view joint) {
  std::vector<std::string> names;
  names.reserve(nations.size());
  for (const NationId nation : nations) names.push_back(state.name(nation));
  return listed(names, joint);
}

std::optional<NationId> overlord_of(const State& state, NationId nation) {
  const NationId holder = state[nation].holders.front();
  return holder == nation ? std::nullopt : std::optional(holder);
}

std::vector<NationId> vassals_of(const State& state, NationId overlord) {
  return players_where(state, [&](NationId nation) { return overlord_of(state, nation) == overlord; });
}

bool bound(const State& state, NationId one, NationId other) {
  return overlord_of(state, one) == other || overlord_of(state, other) == one;
}

Pair pair_of(NationId one, NationId other) { return {std::min(one, other), std::max(one, other)}; }

std::optional<Relation> relation(const State& state, NationId one, NationId other) {
  const auto found = state.relations.find(pair_of(one, other));
  return found == state.relations.end() ? std::nullopt : std::optional(found->second);
}

std::vector<NationId> related(const State& state, NationId nation, Relation how) {
  return players_where(state, [&](NationId other) { return relation(state, nation, other) == how; });
}

std::vector<NationId> guests_of(const State& state, NationId owner) {
  return players_where(state, [&](NationId guest) { return state.passages.contains({owner, guest}); });
}

bool have_treaty(const State& state, NationId one, NationId other) {
  return relation(state, one, other).value_or(Relation::war) != Relation::war;
}

bool at_peace(const State& state, NationId one, NationId other) {
  return bound(state, one, other) || have_treaty(state, one, other);
}

bool comrades(const State& state, NationId one, NationId other) {
  return bound(state, one, other) || relation(state, one, other) == Relation::alliance;
}

std::optional<NationId> player_of(const State& state, PlaceId place) {
  const auto nation = state.place(place).home_of;
  return nation && state[*nation].playing ? nation : std::nullopt;
}

bool is_home(const State& state, NationId nation, PlaceId place) {
  return state.nation(nation).home == place || (state.nation(nation).greek && state.place(place).greek);
}

std::vector<NationId> armies_at(const State& state, PlaceId place) {
  return players_where(state, [&](NationId nation) { return state[nation].army.at == place; });
}

std::vector<NationId> foreigners_at(const State& state, PlaceId place) {
  const auto owner = state.place(place).home_of;
  return players_where(state, [&](NationId nation) {
    return state[nation].army.at == place && (owner ? owner != nation : !is_home(state, nation, place));
  });
}

int strength_of(const Army& army) { return army.elements + (army.horde ? 1 : 0); }

int cards_in(const State& state, NationId holder, NationId country) {
  return static_cast<int>(std::ranges::count(state[country].holders, holder));
}

bool holds_prize(const State& state, NationId holder, PlaceId place, bool capital) {
  const auto country = player_of(state, place);
  if (!country) return false;
  const auto& holders = state[*country].holders;
  return capital ? holders[0] == holder : holders[1] == holder || holders[2] == holder;
}

int cards_held(const State& state, NationId holder) {
  int cards = 0;
  for (const NationId country : state.powers.ids()) cards += cards_in(state, holder, country);
  return cards;
}

int supply_of(const State& state, NationId nation) {
  int supply = capital_supply;
  for (const Power& country : state.powers)
    supply += static_cast<int>(std::count(country.holders.begin() + 1, country.holders.end(), nation));
  return supply;
}

int closing_points(const State& state, NationId nation) {
  int points = points_a_card * cards_held(state, nation);
  for (const NationId vassal : vassals_of(state, nation))
    points += points_a_vassals_card * cards_held(state, vassal);
  return points;
}

int total_points(const State& state, NationId nation) {
  return state[nation].points + (state.over ? 0 : closing_points(state, nation));
}

std::vector<NationId> leaders(const State& state) {
  std::optional<int> most;
  for (const NationId nation : players(state))
    most = std::max(most, std::optional(total_points(state, nation)));
  return players_where(state, [&](NationId nation) { return total_points(state, nation) == most; });
}

const Siege* siege_by(const State& state, NationId besieger) {
  return first_of(state.sieges, [&](const Siege& siege) { return siege.besieger == besieger; });
}

const Battle* battle_of(const State& state, NationId nation) {
  return first_of(state.battles, [&](const Battle& battle) {
    return battle.attacker == nation || battle.defender == nation;
  });
}

Battle& battle_to_change(State& state, NationId nation) {
  return *first_of(state.battles, [&](const Battle& one) { return &one == battle_of(state, nation); });
}

const Battle* battle_with(const State& state, NationId nation) {
  return first_of(state.battles, [&](const Battle& battle) { return contains(nations_in(battle), nation); });
}

NationId opponent_in(const Battle& battle, NationId nation) {
  return side_of(battle, nation) == battle.attacker ? battle.defender : battle.attacker;
}

NationId side_of(const Battle& battle, NationId nation) {
  const auto lent = std::ranges::find(battle.contingents, nation, &Contingent::nation);
  return lent == battle.contingents.end() ? nation : lent->side;
}

std::vector<NationId> nations_in(const Battle& battle) {
  std::vector<NationId> nations{battle.attacker, battle.defender};
  for (const Contingent& contingent : battle.contingents) nations.push_back(contingent.nation);
  return nations;
}

int fielded_by(const State& state, const Battle& battle, NationId nation) {
  if (battle.prestige) return full_army;
  const auto lent = std::ranges::find(battle.contingents, nation, &Contingent::nation);
  return lent == battle.contingents.end() ? strength_of(state[nation].army) : lent->elements;
}

int side_strength(const State& state, const Battle& battle, NationId side) {
  int strength = 0;
  for (const NationId nation : nations_in(battle))
    strength += side_of(battle, nation) == side ? fielded_by(state, battle, nation) : 0;
  return strength;
}

std::string battle_name(const State& state, const Battle& battle) {
  if (!battle.prestige) return "the battle in " + state.name(battle.at);
  return "the prestige battle between " + names_of(state, {battle.attacker, battle.defender});
}

std::string prize_name(const State& state, PlaceId country, bool capital) {
  return fmt::format("{} of {}", capital ? "the capital" : "a territory card", state.name(country));
}

const Decision* decision_of(const State& state, NationId nation, Ask ask, std::optional<NationId> other) {
  return first_of(state.decisions, [&](const Decision& decision) {
    return decision.nation == nation && decision.ask == ask && (!other || decision.other == other);
  });
}

}  // namespace cursus::rome_expands
