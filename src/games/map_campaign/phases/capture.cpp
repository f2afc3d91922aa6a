#include "games/map_campaign/phases/phases.hpp"
#include "games/map_campaign/phases/sieges.hpp"

// Under the option `capture=entry`, a territory with no stronghold goes to whoever holds it unopposed.
namespace cursus::map_campaign {
namespace {

/// Of friends who hold a territory together the largest takes it, and a die breaks a tie.
FactionId largest_of(Turn& turn, PlaceId place, std::map<FactionId, int> claims) {
  for (;;) {
    const int most =
        std::ranges::max_element(claims, {}, [](const auto& claim) { return claim.second; })->second;
    std::erase_if(claims, [&](const auto& claim) { return claim.second < most; });
    if (claims.size() == 1) return claims.begin()->first;
    for (auto& [faction, claim] : claims)
      claim = turn.log.roll_die(fmt::format("claim/{}/{}", turn.pack[place].id, turn.pack[faction].id));
  }
}

void capture_with(Turn& turn, bool (*may_take)(const Force&)) {
  const State& state = turn.state;
  if (!state.options.capture_on_entry) return;
  std::map<PlaceId, std::map<FactionId, int>> claims;
  for (const Force* force : forces_where(state, may_take)) {
    const PlaceId place = force->at;
    if (force->kind == ForceKind::fleet || !falls_on_entry(state, place) ||
        friendly_land(state, force->faction, place))
      continue;
    if (battle_at(state, place) == nullptr && hostile_force_in(state, place, force->faction) == nullptr)
      claims[place][force->faction] += force->cu;
  }
  for (const auto& [place, rivals] : claims) {
    conquer(turn, place, largest_of(turn, place, rivals),
            rivals.size() > 1 ? " Others were there too; size, and then the highest die, decided." : "");
  }
}

}  // namespace

bool falls_on_entry(const State& state, PlaceId place) {
  return state.options.capture_on_entry && state[place].stronghold == 0;
}

void take_fields_won(Turn& turn) {
  capture_with(turn, [](const Force& force) { return force.outcome == Outcome::victory; });
}

void capture_on_entry(Turn& turn) {
  // A retreat takes nothing.
  capture_with(turn, [](const Force& force) { return force.outcome != Outcome::defeat; });
}

}  // namespace cursus::map_campaign
