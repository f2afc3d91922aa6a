#include "games/map_campaign/game/start.hpp"

#include <charconv>

#include "games/map_campaign/battle/filings.hpp"
#include "games/map_campaign/files/ids.hpp"
#include "games/map_campaign/files/options.hpp"
#include "games/map_campaign/files/position.hpp"
#include "games/map_campaign/game/players.hpp"
#include "games/map_campaign/model/standard_start.hpp"
#include "games/map_campaign/rules/forces.hpp"
#include "games/map_campaign/rules/honours.hpp"
#include "games/map_campaign/rules/rosters.hpp"

namespace cursus::map_campaign {
namespace {

/// Moves a counter past an id such as "u7", so that no new id repeats a given one.
void count_past(int& last, std::string_view id, char letter) {
  constexpr int largest = 99999;
  int number = 0;
  if (id.size() > 1 && id.front() == letter) std::from_chars(id.data() + 1, id.data() + id.size(), number);
  if (number <= largest) last = std::max(last, number);
}

void number_everything(State& state, FactionId faction) {
  Court& court = state[faction];
  const auto counter_of = [&](const Force& force) -> int& {
    return force.kind == ForceKind::fleet ? court.last_fleet : court.last_army;
  };
  for (const Force* force : forces_of(state, faction))
    counter_of(*force) = std::max(counter_of(*force), force->number);
  for (Force* force : forces_of(state, faction)) {
    if (force->number == 0 && force->kind != ForceKind::garrison) force->number = ++counter_of(*force);
  }
  for (const Member& member : members_of(state, faction)) {
    count_past(court.last_unit, member.id(), 'u');
    count_past(court.last_general, member.id(), 'g');
  }
}

/// A position need name only the two principals. Their friends there join them, and all are engaged.
void complete_battle(Turn& turn, Battle& battle) {
  const std::vector<Force*> present = forces_at(turn.state, battle.at);
  const bool engaged = std::ranges::any_of(present, &Force::engaged);
  for (const auto& [side, other] :
       {std::pair(&battle.attacker, &battle.defender), std::pair(&battle.defender, &battle.attacker)}) {
    for (Force* force : engaged ? std::vector<Force*>{} : present) {
      const auto is_enemy = [&](FactionId faction) {
        return hostile_in(turn.pack, turn.state, battle.at, force->faction, faction);
      };
      if (std::ranges::any_of(side->factions, is_enemy) || !std::ranges::all_of(other->factions, is_enemy))
        continue;
      if (!contains(side->factions, force->faction)) side->factions.push_back(force->faction);
      force->engaged = true;
    }
    const auto owner = turn.state[battle.at].owner;
    side->militia_of = owner && contains(side->factions, *owner) ? owner : std::nullopt;
    side->militia.clear();
  }
  if (battle.id.empty()) battle.id = fmt::format("b{}", ++turn.state.last_battle);
  prepare_for_the_table(turn, battle);
  if (!battle.filing) return;
  battle.filing->result = checked_report(turn.pack, turn.state, battle, battle.filing->result);
  if (auto& counter = battle.filing->counter)
    counter = checked_report(turn.pack, turn.state, battle, *counter);
}

State arrange(const Pack& pack, const Setup& setup) {
  State state = standard_start(pack);
  state.options = choose_options(pack, setup.preset, setup.options);
  require_victory_in_reach(pack, state.options);
  for (const Seat& seat : setup.without) {
    const Json name = seat;
    leave_out(pack, state, read_faction(pack, Input(name, "Factions left out")));
  }
  if (!setup.position.is_null()) {
    const Input position(setup.position, setup.position_name);
    read_position(pack, position, state);
    check_position(pack, position, state);
  }
  if (factions_in_play(state).empty()) refuse("A campaign needs at least one faction.");
  return state;
}

}  // namespace

void muster_missing(Turn& turn, Force& force) {
  if (force.kind == ForceKind::fleet) return;
  const int general =
      force.kind == ForceKind::army
          ? commission(turn, force.faction, force.general ? *force.general : force.general.emplace()).points
          : 0;
  if (force.units.empty() && turn.pack[force.faction].has_roster()) {
    force.units =
        muster_units(turn.pack, force.faction, force.cu, force.cu * turn.pack.figures.points_per_cu - general,
                     std::nullopt, force.kind == ForceKind::army);
  }
  for (Unit& unit : force.units) {
    if (unit.id.empty()) unit.id = next_unit_id(turn.state[force.faction]);
  }
}

void muster_faction(Turn& turn, FactionId faction) {
  number_everything(turn.state, faction);
  for (Force* force : forces_of(turn.state, faction)) muster_missing(turn, *force);
}

Opening open_campaign(const Pack& pack, const Setup& setup, Dice& dice) {
  State state = arrange(pack, seat_players(pack, setup));
  // Its own name for the turn keeps these rolls apart from the first turn's.
  Turn turn(pack, state, dice, Time{}, "start");
  turn.log.begin_phase("start");
  for (const FactionId faction : pack.factions.ids()) number_everything(state, faction);
  sweep_forces(state);
  for (Force& force : state.forces) {
    muster_missing(turn, force);
    force.engaged = force.engaged && battle_at(state, force.at) != nullptr;
  }
  for (const FactionId faction : pack.factions.ids()) {
    for (General& general : state[faction].spare_generals) commission(turn, faction, general);
  }
  for (const Battle& battle : state.battles) count_past(state.last_battle, battle.id, 'b');
  for (Battle& battle : state.battles) complete_battle(turn, battle);
  Events events = turn.log.finish();
  return {std::move(state), std::move(events)};
}

}  // namespace cursus::map_campaign
