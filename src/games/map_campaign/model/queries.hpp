#pragma once

#include <algorithm>
#include <string>
#include <string_view>
#include <vector>

#include "games/map_campaign/model/state.hpp"

// Questions about the state. None of them counts a force that is gone.
namespace cursus::map_campaign {

template <class List, class Item>
bool contains(const List& list, const Item& item) {
  return std::find(list.begin(), list.end(), item) != list.end();
}

template <class AnyState, class Test>
auto forces_where(AnyState& state, Test test) {
  std::vector<decltype(&state.forces.front())> found;
  for (auto& force : state.forces) {
    if (force.cu == 0 || !test(force)) continue;
    if (found.empty()) found.reserve(8);
    found.push_back(&force);
  }
  return found;
}

template <class AnyState>
auto forces_at(AnyState& state, PlaceId place) {
  return forces_where(state, [&](const Force& force) { return force.at == place; });
}

template <class AnyState>
auto forces_of(AnyState& state, FactionId faction) {
  return forces_where(state, [&](const Force& force) { return force.faction == faction; });
}

template <class Forces>
int cu_of(const Forces& forces) {
  int cu = 0;
  for (const Force* force : forces) cu += force->cu;
  return cu;
}

const Force* find_force(const State& state, const ForceRef& ref);
Force* find_force(State& state, const ForceRef& ref);
ForceRef garrison_ref(FactionId faction, PlaceId at);

const Battle* find_battle(const State& state, std::string_view id);
Battle* find_battle(State& state, std::string_view id);
const Battle* battle_at(const State& state, PlaceId place);
/// The attackers, then the defenders.
std::vector<FactionId> factions_in(const Battle& battle);

/// Factions that have a seat and are not out.
std::vector<FactionId> factions_in_play(const State& state);
bool in_play(const State& state, FactionId faction);
std::vector<PlaceId> territories_of(const State& state, FactionId faction);
/// Its overlord, or itself if it is free: for whom its territories count.
FactionId master_of(const State& state, FactionId faction);

/// What decides victory, in that order.
struct Standing {
  int score = 0;  ///< what the option `victory_by` counts
  int territories = 0;
  int rp = 0;
  auto operator<=>(const Standing&) const = default;
};

/// With its vassals' territories.
Standing standing_of(const State& state, FactionId faction);
int score_to_win(const Options& options);

/// Oneself, a formal ally, one's overlord or one's vassal.
bool friendly(const State& state, FactionId one, FactionId other);
bool friendly_land(const State& state, FactionId faction, PlaceId place);
/// Whether two factions' forces must fight if they meet in this place.
bool hostile_in(const Pack& pack, const State& state, PlaceId place, FactionId one, FactionId other);
/// A force in `place` that `faction` would have to fight. Standing orders are secret, so they do not count.
const Force* hostile_force_in(const State& state, PlaceId place, FactionId faction);

/// Whether a faction can raise an army in a territory, and launch ships off it.
bool is_muster(const Pack& pack, const State& state, FactionId faction, PlaceId place);

/// Where an army or a fleet can go in one move, deep water aside.
std::vector<PlaceId> neighbours_of(const Pack& pack, PlaceId place);
/// The general counts.
int points_of(const Force& force);
bool arrived_this_turn(const State& state, const Force& force);
/// It has lost a battle this turn, and so cannot attack.
bool beaten(const Force& force);
/// True while its battle is put off.
bool pinned(const State& state, const Force& force);

}  // namespace cursus::map_campaign
