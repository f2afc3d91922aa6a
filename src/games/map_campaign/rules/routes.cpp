#include "games/map_campaign/rules/routes.hpp"

#include "games/map_campaign/rules/marching.hpp"

namespace cursus::map_campaign {
namespace {

using Routes = std::map<PlaceId, std::vector<PlaceId>>;

/// The shortest ways over land borders. Mountains, hostile forces and hostile strongholds end a march.
Routes routes_over_land(const Pack& pack, const State& state, const Force& force, bool friendly_only) {
  const auto can_pass = [&](PlaceId place) {
    if (pack[place].mountain || hostile_force_in(state, place, force.faction) != nullptr) return false;
    return friendly_land(state, force.faction, place) || (!friendly_only && state[place].stronghold == 0);
  };
  Routes routes{{force.at, {}}};
  std::vector<PlaceId> open{force.at};
  for (std::size_t next = 0; next < open.size(); ++next) {
    const PlaceId from = open[next];
    std::vector<PlaceId> via = routes.at(from);
    if (from != force.at) via.push_back(from);
    if (std::ssize(via) >= state.options.march || (from != force.at && !can_pass(from))) continue;
    for (const PlaceId to : pack[from].land) {
      if (routes.try_emplace(to, via).second) open.push_back(to);
    }
  }
  routes.erase(force.at);
  return routes;
}

/// A move keeps to friendly land, and an attack does where it can.
Routes long_routes(const Pack& pack, const State& state, const Force& force) {
  if (state.options.march == 1 || force.kind == ForceKind::fleet) return {};
  Routes routes = routes_over_land(pack, state, force, true);
  for (auto& [to, via] : routes_over_land(pack, state, force, false)) {
    if (is_attack(state, force.faction, to)) routes.try_emplace(to, std::move(via));
  }
  return routes;
}

}  // namespace

std::optional<std::vector<PlaceId>> route_of(const Pack& pack, const State& state, const Force& force,
                                             PlaceId to) {
  if (contains(neighbours_of(pack, force.at), to)) return std::vector<PlaceId>{};
  const Routes routes = long_routes(pack, state, force);
  const auto found = routes.find(to);
  return found == routes.end() ? std::nullopt : std::optional(found->second);
}

std::vector<PlaceId> reach_of(const Pack& pack, const State& state, const Force& force) {
  std::vector<PlaceId> places = neighbours_of(pack, force.at);
  for (const auto& route : long_routes(pack, state, force)) {
    if (!contains(places, route.first)) places.push_back(route.first);
  }
  return places;
}

}  // namespace cursus::map_campaign
