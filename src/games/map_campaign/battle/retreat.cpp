#include <tuple>

#include "games/map_campaign/battle/battle.hpp"
#include "games/map_campaign/phases/phases.hpp"
#include "games/map_campaign/rules/forces.hpp"

namespace cursus::map_campaign {
namespace {

bool victor_came_by(const State& state, const Battle& battle, const Force& loser, PlaceId border) {
  const Side& victors = battle.side(!contains(battle.attacker.factions, loser.faction));
  return std::ranges::any_of(forces_at(state, battle.at), [&](const Force* force) {
    const bool evaded = force->kind == ForceKind::fleet && force->aloof && force->outcome != Outcome::defeat;
    return contains(victors.factions, force->faction) && !evaded && force->came_from == border &&
           !force->landed;
  });
}

/// Lower is better: one's own, a friend's, a neutral, an enemy's. A sea is as good as its best coast.
int welcome_in(const Pack& pack, const State& state, FactionId faction, PlaceId place) {
  const auto on_land = [&](PlaceId land) {
    if (friendly_land(state, faction, land)) return state[land].owner == faction ? 0 : 1;
    return state[land].owner ? 3 : 2;
  };
  if (!pack[place].is_sea) return on_land(place);
  int best = 3;
  for (const PlaceId coast : pack[place].land) best = std::min(best, on_land(coast));
  return best;
}

bool is_held(const Pack& pack, const State& state, PlaceId place, FactionId faction,
             const std::vector<Departure>& departures) {
  return std::ranges::any_of(forces_at(state, place), [&](const Force* other) {
    const bool lets_pass = pack[place].is_sea && state[other->faction].lets_pass.contains(faction);
    return hostile_in(pack, state, place, faction, other->faction) && !lets_pass &&
           std::ranges::count(departures, other, &Departure::force) == 0;
  });
}

void perish(Turn& turn, Force& force, bool beaten_landing) {
  turn.announce(
          force, "destroyed", rule::retreats,
          fmt::format("{} {}, and its last {} CU were destroyed.", turn.name(force),
                      beaten_landing ? "was beaten on the beach" : "had nowhere to retreat to", force.cu))
      .facts["lost"] = std::to_string(force.cu);
  destroy(force);
}

void fall_back(Turn& turn, const Departure& departure, PlaceId to) {
  const Battle& battle = *departure.battle;
  Force& force = *departure.force;
  Event& event = turn.announce(force, "retreat", rule::retreats,
                               fmt::format("{} {} from {} to {} with {} CU.", turn.name(force),
                                           departure.leaving == Leaving::beaten ? "retreated" : "went back",
                                           turn.name(battle.at), turn.name(to), force.cu));
  event.facts["from"] = turn.pack[battle.at].id;
  event.facts["at"] = turn.pack[to].id;
  force.at = to;
  force.arrived = turn.state.moment(battle.opened == turn.state.turn && battle.due > battle.opened);
  force.came_from.reset();
  force.landed = false;
  force.engaged = false;
  force.aloof = false;
}

}  // namespace

bool stormed_ashore(const Pack& pack, const State& state, const Battle& battle, const Force& force) {
  if (!force.landed || !friendly_land(state, force.faction, battle.at)) return force.landed;
  // A position need not say when its forces came.
  if (force.arrived < 0) return contains(battle.attacker.factions, force.faction);
  return std::ranges::any_of(forces_at(state, battle.at), [&](const Force* other) {
    return other->arrived < force.arrived &&
           hostile_in(pack, state, battle.at, force.faction, other->faction);
  });
}

bool is_haven(const Pack& pack, const State& state, FactionId faction, PlaceId place) {
  return welcome_in(pack, state, faction, place) <= 1;
}

std::optional<PlaceId> line_of_retreat(const Pack& pack, const State& state, const Battle& battle,
                                       const Force& force, Leaving leaving,
                                       const std::vector<Departure>& departures) {
  const auto is_barred = [&](PlaceId place) {
    return is_held(pack, state, place, force.faction, departures);
  };
  if (leaving == Leaving::beaten) {
    if (stormed_ashore(pack, state, battle, force)) return std::nullopt;
  } else if (force.landed && force.came_from && !is_barred(*force.came_from)) {
    return force.came_from;
  }

  const bool winter =
      state.season() == Season::winter || state.year.season_of(battle.opened) == Season::winter;
  std::vector<PlaceId> ways = neighbours_of(pack, battle.at);
  std::erase_if(ways, [&](PlaceId way) {
    return is_barred(way) || (winter && pack[way].mountain) || victor_came_by(state, battle, force, way);
  });
  if (ways.empty()) return std::nullopt;
  // Losing is no way to advance, so a named place counts only if it leads back, or if nothing does.
  const auto leads_back = [&](PlaceId way) {
    return force.came_from == way || is_haven(pack, state, force.faction, way);
  };
  if (std::ranges::any_of(ways, leads_back)) std::erase_if(ways, std::not_fn(leads_back));
  return *std::ranges::min_element(ways, {}, [&](PlaceId way) {
    return std::tuple(force.retreat_to != way, force.came_from != way,
                      welcome_in(pack, state, force.faction, way), pack[way].mountain);
  });
}

void retreat_together(Turn& turn, const std::vector<Departure>& departures, bool suffers_attrition) {
  std::vector<std::optional<PlaceId>> ways;
  std::vector<bool> on_the_beach;
  for (const auto& [battle, force, leaving] : departures) {
    ways.push_back(line_of_retreat(turn.pack, turn.state, *battle, *force, leaving, departures));
    on_the_beach.push_back(leaving == Leaving::beaten &&
                           stormed_ashore(turn.pack, turn.state, *battle, *force));
  }
  for (std::size_t i = 0; i < departures.size(); ++i) {
    Force& force = *departures[i].force;
    const std::optional<PlaceId> to = ways[i];
    if (!to) {
      perish(turn, force, on_the_beach[i]);
      continue;
    }
    fall_back(turn, departures[i], *to);
    if (suffers_attrition && force.kind != ForceKind::fleet && !friendly_land(turn.state, force.faction, *to))
      roll_attrition(turn, force, 0, "on retreating into unfriendly " + turn.name(*to), rule::retreats,
                     "retreat");
  }
}

void check(Check& c, Retreat& order) {
  const Force& force = c.own(order.force);
  (c.*(force.kind == ForceKind::fleet ? &Check::require_open_sea : &Check::require_territory))(order.to);
  // Conditional marches are not settled yet, and a retreat that turns out impossible is only passed over.
  if (!c.turn.rehearsal || contains(neighbours_of(c.pack, force.at), order.to)) return;
  const PlaceId field = destination_of(c.turn, force).value_or(force.at);
  const std::vector<PlaceId> ways = neighbours_of(c.pack, field);
  if (contains(ways, order.to)) return;
  refuse("{} could not retreat from {} to {}. It borders {}.", c.name(force), c.name(field), c.name(order.to),
         ways.empty() ? "nothing to retreat to" : place_names(c.pack, ways));
}

void note_retreats(Turn& turn) {
  for (Entry* entry : turn.orders<Retreat>()) {
    if (admit(turn, *entry))
      find_force(turn.state, entry->as<Retreat>().force)->retreat_to = entry->as<Retreat>().to;
  }
}

}  // namespace cursus::map_campaign
