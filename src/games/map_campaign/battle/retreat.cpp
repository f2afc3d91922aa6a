#include <tuple>

#include "games/map_campaign/battle/battle.hpp"
#include "games/map_campaign/phases/phases.hpp"
#include "games/map_campaign/rules/forces.hpp"

namespace cursus::map_campaign {
namespace {

bool victor_came_by(const State& state, const Battle& battle, const Force& loser, PlaceId border) {
  const Side& victors = contains(battle.attacker.factions, loser.faction) ? battle.defender : battle.attacker;
  return std::ranges::any_of(forces_of_side(state, battle, victors), [&](const Force* force) {
    return force->came_from == border && !force->landed;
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

void perish(Turn& turn, Force& force, Leaving leaving) {
  const bool beaten_landing = force.landed && leaving == Leaving::beaten;
  turn.announce(
          force, "destroyed", rule::retreats,
          fmt::format("{} {}, and its last {} CU were destroyed.", turn.name(force),
                      beaten_landing ? "was beaten on the beach" : "had nowhere to retreat to", force.cu))
      .facts["lost"] = std::to_string(force.cu);
  destroy(force);
}

}  // namespace

std::optional<PlaceId> line_of_retreat(const Pack& pack, const State& state, const Battle& battle,
                                       const Force& force, Leaving leaving) {
  const auto is_held = [&](PlaceId place) {
    return hostile_force_in(state, place, force.faction) != nullptr;
  };
  if (force.landed && leaving == Leaving::beaten) return std::nullopt;
  if (force.landed && force.came_from && !is_held(*force.came_from)) return force.came_from;

  const bool winter =
      state.season() == Season::winter || state.year.season_of(battle.opened) == Season::winter;
  std::vector<PlaceId> ways = neighbours_of(pack, battle.at);
  std::erase_if(ways, [&](PlaceId way) {
    return is_held(way) || (winter && pack[way].mountain) || victor_came_by(state, battle, force, way);
  });
  if (ways.empty()) return std::nullopt;
  return *std::ranges::min_element(ways, {}, [&](PlaceId way) {
    return std::tuple(force.retreat_to != way, force.came_from != way,
                      welcome_in(pack, state, force.faction, way), pack[way].mountain);
  });
}

void retreat_side(Turn& turn, const Battle& battle, const Side& side, Leaving leaving,
                  bool suffers_attrition) {
  const std::vector<const Force*> leavers = forces_of_side(turn.state, battle, side);
  for (Force* force : forces_at(turn.state, battle.at)) {
    if (!contains(leavers, force)) continue;
    const std::optional<PlaceId> to = line_of_retreat(turn.pack, turn.state, battle, *force, leaving);
    if (!to) {
      perish(turn, *force, leaving);
      continue;
    }
    Event& event = turn.announce(*force, "retreat", rule::retreats,
                                 fmt::format("{} {} from {} to {} with {} CU.", turn.name(*force),
                                             leaving == Leaving::beaten ? "retreated" : "went back",
                                             turn.name(battle.at), turn.name(*to), force->cu));
    event.facts["from"] = turn.pack[battle.at].id;
    event.facts["at"] = turn.pack[*to].id;
    force->at = *to;
    force->arrived = turn.state.moment(battle.opened == turn.state.turn && battle.due > battle.opened);
    force->came_from.reset();
    force->landed = false;
    force->engaged = false;
    if (suffers_attrition && force->kind != ForceKind::fleet &&
        !friendly_land(turn.state, force->faction, *to)) {
      roll_attrition(turn, *force, 0, "on retreating into unfriendly " + turn.name(*to), rule::retreats,
                     "retreat");
    }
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
