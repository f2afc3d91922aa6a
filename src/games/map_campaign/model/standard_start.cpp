#include "games/map_campaign/model/standard_start.hpp"

namespace cursus::map_campaign {

State standard_start(const Pack& pack) {
  const Figures& figures = pack.figures;
  State state{.year = pack.calendar.year};
  for (const Place& place : pack.places) {
    state.territories.add({.owner = place.home_of, .rp = place.rp, .stronghold = place.stronghold});
  }
  for (const FactionId id : pack.factions.ids()) {
    const Faction& faction = pack[id];
    state.courts.add({.rp = figures.starting_rp});
    state[faction.homes.front()].stronghold = faction.capital_stronghold.value_or(figures.capital_stronghold);
    for (const PlaceId land : faction.starting_lands) state[land].owner = id;
    int number = 0;
    for (const PlaceId place : faction.starting_armies) {
      state.forces.push_back(
          {.faction = id, .number = ++number, .at = place, .cu = figures.starting_army_cu});
    }
    if (const auto sea = faction.starting_fleet) {
      state.forces.push_back({.faction = id,
                              .kind = ForceKind::fleet,
                              .number = 1,
                              .at = *sea,
                              .cu = figures.starting_fleet_cu});
    }
  }
  return state;
}

void leave_out(const Pack& pack, State& state, FactionId faction) {
  state[faction] = {.status = Status::left_out};
  for (const PlaceId place : pack.places.ids()) {
    if (state[place].owner == faction)
      state[place] = {.rp = pack[place].rp, .stronghold = pack[place].stronghold};
  }
  std::erase_if(state.forces, [&](const Force& force) { return force.faction == faction; });
}

}  // namespace cursus::map_campaign
