#include "games/map_campaign/model/queries.hpp"

namespace cursus::map_campaign {
namespace {

template <class AnyState>
auto* force_named(AnyState& state, const ForceRef& ref) {
  decltype(&state.forces.front()) leaderless = nullptr;
  for (auto& force : state.forces) {
    if (force.cu == 0 || force.faction != ref.faction) continue;
    if (force.kind != ForceKind::garrison || force.number == 0) {
      if (force.ref() == ref) return &force;
    } else if (force.ref() == ref || (ref.kind == ForceKind::army && ref.number == force.number)) {
      // An army that lost its general this turn answers to both its names, unless another force does.
      leaderless = &force;
    }
  }
  return leaderless;
}

template <class AnyState>
auto* battle_named(AnyState& state, std::string_view id) {
  const auto found = std::ranges::find(state.battles, id, &Battle::id);
  return found == state.battles.end() ? nullptr : &*found;
}

bool at_odds_on(const State& state, PlaceId place, FactionId one, FactionId other) {
  return !friendly(state, one, other) &&
         !(friendly_land(state, one, place) && friendly_land(state, other, place));
}

}  // namespace

const Force* find_force(const State& state, const ForceRef& ref) { return force_named(state, ref); }
Force* find_force(State& state, const ForceRef& ref) { return force_named(state, ref); }

ForceRef garrison_ref(FactionId faction, PlaceId at) {
  return {.faction = faction, .kind = ForceKind::garrison, .at = at};
}

const Battle* find_battle(const State& state, std::string_view id) { return battle_named(state, id); }
Battle* find_battle(State& state, std::string_view id) { return battle_named(state, id); }

const Battle* battle_at(const State& state, PlaceId place) {
  const auto found = std::ranges::find(state.battles, place, &Battle::at);
  return found == state.battles.end() ? nullptr : &*found;
}

std::vector<FactionId> factions_in(const Battle& battle) {
  std::vector<FactionId> factions = battle.attacker.factions;
  factions.insert(factions.end(), battle.defender.factions.begin(), battle.defender.factions.end());
  return factions;
}

bool in_play(const State& state, FactionId faction) {
  return state[faction].status == Status::playing || state[faction].status == Status::defeated;
}

std::vector<FactionId> factions_in_play(const State& state) {
  std::vector<FactionId> factions = state.courts.ids();
  std::erase_if(factions, [&](FactionId faction) { return !in_play(state, faction); });
  return factions;
}

std::vector<PlaceId> territories_of(const State& state, FactionId faction) {
  std::vector<PlaceId> places = state.territories.ids();
  std::erase_if(places, [&](PlaceId place) { return state[place].owner != faction; });
  return places;
}

FactionId master_of(const State& state, FactionId faction) {
  return state[faction].vassal_of.value_or(faction);
}

Standing standing_of(const State& state, FactionId faction) {
  Standing standing;
  for (const Territory& territory : state.territories) {
    if (!territory.owner || master_of(state, *territory.owner) != faction) continue;
    ++standing.territories;
    standing.rp += territory.rp;
  }
  const auto is_held = [&](PlaceId place) {
    return state[place].owner && master_of(state, *state[place].owner) == faction;
  };
  switch (state.options.victory_by) {
    case VictoryBy::territories: standing.score = standing.territories; break;
    case VictoryBy::worth: standing.score = standing.rp; break;
    case VictoryBy::places:
      standing.score = static_cast<int>(std::ranges::count_if(state.options.victory_places, is_held));
      break;
  }
  return standing;
}

int score_to_win(const Options& options) {
  if (options.victory_by != VictoryBy::places) return options.victory;
  return std::min(options.victory, static_cast<int>(options.victory_places.size()));
}

bool friendly(const State& state, FactionId one, FactionId other) {
  return one == other || state[one].allies.contains(other) || state[one].vassal_of == other ||
         state[other].vassal_of == one;
}

bool friendly_land(const State& state, FactionId faction, PlaceId place) {
  const auto& owner = state[place].owner;
  return owner && friendly(state, faction, *owner);
}

bool hostile_in(const Pack& pack, const State& state, PlaceId place, FactionId one, FactionId other) {
  if (pack[place].is_sea && state[one].lets_pass.contains(other) && state[other].lets_pass.contains(one)) {
    return false;
  }
  return at_odds_on(state, place, one, other);
}

const Force* hostile_force_in(const State& state, PlaceId place, FactionId faction) {
  const auto found = std::ranges::find_if(state.forces, [&](const Force& force) {
    return force.cu > 0 && force.at == place && at_odds_on(state, place, faction, force.faction);
  });
  return found == state.forces.end() ? nullptr : &*found;
}

bool is_muster(const Pack& pack, const State& state, FactionId faction, PlaceId place) {
  return state[place].owner == faction &&
         (!state.options.musters_at_homes || pack[place].home_of == faction || state[place].stronghold > 0);
}

std::vector<PlaceId> neighbours_of(const Pack& pack, PlaceId place) {
  std::vector<PlaceId> places = pack[place].is_sea ? pack[place].seas : pack[place].land;
  places.insert(places.end(), pack[place].bridges.begin(), pack[place].bridges.end());
  std::erase_if(places, [&](PlaceId next) { return pack[next].deep; });
  std::ranges::sort(places);
  return places;
}

int points_of(const Force& force) {
  return tabletop::points_of(force.units) + (force.general ? force.general->points : 0);
}

bool arrived_this_turn(const State& state, const Force& force) {
  return force.arrived >= state.moment(false);
}

bool beaten(const Force& force) { return force.outcome == Outcome::defeat && !force.unbeaten; }

bool pinned(const State& state, const Force& force) {
  const Battle* battle = force.engaged ? battle_at(state, force.at) : nullptr;
  return battle != nullptr && battle->due > state.turn;
}

}  // namespace cursus::map_campaign
