#include "games/map_campaign/phases/phases.hpp"
#include "games/map_campaign/phases/sieges.hpp"

// How far a siege or a subjugation has come, and how it ends.
namespace cursus::map_campaign {
namespace {

int points_in(const std::map<FactionId, int>& points, FactionId faction) {
  const auto found = points.find(faction);
  return found == points.end() ? 0 : found->second;
}

}  // namespace

int siege_hits_needed(const State& state, PlaceId place, FactionId faction) {
  const Territory& territory = state[place];
  return std::max(
      territory.stronghold - (state.options.siege_points ? points_in(territory.siege, faction) : 0), 1);
}

int subjugation_points_needed(const State& state, PlaceId place, FactionId faction) {
  return std::max(state[place].rp - points_in(state[place].subjugation, faction), 0);
}

std::string lower_stronghold(Turn& turn, PlaceId place, int levels) {
  Territory& territory = turn.state[place];
  territory.stronghold = std::max(territory.stronghold - levels, 0);
  const auto enough = [&](const auto& points) { return points.second >= territory.stronghold; };
  if (territory.stronghold > 0 && std::ranges::none_of(territory.siege, enough)) {
    return fmt::format("The stronghold of {} is down to level {}.", turn.name(place), territory.stronghold);
  }
  territory.stronghold = 0;
  territory.siege.clear();
  turn.pending.fallen_strongholds.insert(place);
  return fmt::format("The stronghold of {} fell.{}", turn.name(place),
                     turn.state.options.capture_on_entry ? "" : " Subjugation can begin next season.");
}

void conquer(Turn& turn, PlaceId place, FactionId conqueror, std::string_view more) {
  const Territory& territory = turn.state[place];
  std::vector<FactionId> about{conqueror};
  if (territory.owner) about.push_back(*territory.owner);
  turn.announce(
      place, about, "conquest", rule::subjugation,
      fmt::format("{} ({} RP) submitted to {}{}.{}", turn.name(place), territory.rp, turn.name(conqueror),
                  territory.owner ? ", and is lost to " + turn.name(*territory.owner) : "", more));
  hand_over(turn.state, place, conqueror);
}

void hand_over(State& state, PlaceId place, std::optional<FactionId> owner) {
  state[place].owner = owner;
  state[place].subjugation.clear();
  state[place].siege.clear();
}

void end_sieges(Turn& turn) {
  for (Force* force :
       forces_where(turn.state, [](const Force& any) { return any.siege_train_at.has_value(); })) {
    const bool goes_on = force->siege_train_at == force->at && turn.state[force->at].stronghold > 0 &&
                         !friendly_land(turn.state, force->faction, force->at);
    if (goes_on) continue;
    force->siege_train = false;
    force->siege_train_at.reset();
    turn.log.confide(force->faction, "siege_train", rule::sieges,
                     fmt::format("The siege train of {} was used up.", turn.own_name(*force)));
  }
  for (const PlaceId place : turn.state.territories.ids()) {
    if (turn.state[place].subjugation.empty() && turn.state[place].siege.empty()) continue;
    const auto lapses = [&, at = place](const auto& points) {
      const auto is_theirs = [&](const Force* force) { return force->faction == points.first; };
      if (std::ranges::any_of(forces_at(turn.state, at), is_theirs)) return false;
      turn.announce(at, {points.first}, "points_lapsed", rule::subjugation,
                    fmt::format("{} has no force in {}, so its {} there lapsed.", turn.name(points.first),
                                turn.name(at), counted(points.second, "point")));
      return true;
    };
    std::erase_if(turn.state[place].subjugation, lapses);
    std::erase_if(turn.state[place].siege, lapses);
  }
}

}  // namespace cursus::map_campaign
