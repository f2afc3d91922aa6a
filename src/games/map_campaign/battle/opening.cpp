#include <utility>

#include "games/map_campaign/battle/acts.hpp"
#include "games/map_campaign/battle/battle.hpp"
#include "games/map_campaign/phases/phases.hpp"
#include "games/map_campaign/rules/rosters.hpp"

// Battles arising, and being settled at the deadline.
namespace cursus::map_campaign {
namespace {

std::string describe_side(const Turn& turn, const Battle& battle, const Side& side) {
  const int militia = militia_cu(turn.pack, side);
  const int cu = cu_fielded(turn.pack, turn.state, battle, side);
  const int standing_by = cu_of(forces_of_side(turn.state, battle, side)) - cu;
  return fmt::format(
      "{} ({} CU{}{}{})", faction_names(turn.pack, side.factions), cu,
      militia > 0 ? fmt::format(" and {} of militia", militia) : "",
      side.support > 0 ? fmt::format(", supported by {} points from next door", side.support) : "",
      standing_by > 0 ? fmt::format(", with {} standing by", standing_by) : "");
}

void muster_militia(const Pack& pack, PlaceId place, Side& side) {
  if (!side.militia_of || !side.militia.empty() || !pack[*side.militia_of].has_roster()) return;
  const bool home = pack[place].home_of == side.militia_of;
  side.militia = muster_units(pack, *side.militia_of, pack.figures.militia_cu,
                              pack.figures.militia_cu * pack.figures.points_per_cu,
                              home ? std::nullopt : std::optional(place), false);
  for (std::size_t i = 0; i < side.militia.size(); ++i) side.militia[i].id = fmt::format("m{}", i + 1);
}

void tell_those_who_wait(const Turn& turn, const Battle& battle, bool on_the_table, Event& event) {
  const std::vector<FactionId> waiting = waiting_at(turn.pack, turn.state, battle);
  if (waiting.empty()) return;
  std::ranges::copy(seats_of(turn.pack, waiting), std::back_inserter(event.about));
  event.text += fmt::format(" {} will then fight any enemy that holds the field{}.",
                            faction_names(turn.pack, waiting), waiting.size() > 1 ? ", in that order" : "");
  if (on_the_table)
    event.text +=
        " A further battle is rolled unless it is reported by the same deadline, and orders can be given for "
        "its outcome.";
}

void announce_battle(Turn& turn, const Battle& battle, bool on_the_table) {
  Event& event = turn.announce(
      battle.at, factions_in(battle), "battle", rule::battles,
      fmt::format("{}: {} against the defender, {}.{}", battle_name(turn.pack, battle.at),
                  describe_side(turn, battle, battle.attacker), describe_side(turn, battle, battle.defender),
                  on_the_table ? fmt::format(" Dice will settle it if no result is in by the deadline of {}.",
                                             turn_name(turn.pack, battle.due))
                               : ""));
  if (!event.rolls.empty())
    event.text += fmt::format(" Neither had the better claim to defend, so a die chose: {}.",
                              faces(event.rolls.back().dice));
  event.facts["battle"] = battle.id;
  if (turn.log.muted()) return;
  if (!on_the_table && !turn.state.options.dice_battles && is_overrun(turn.pack, turn.state, battle)) {
    event.text += fmt::format(" At {} to 1 or worse it is an overrun, and is rolled at once.",
                              turn.state.options.overrun.value_or(0));
    event.facts["overrun"] = "yes";
  }
  tell_those_who_wait(turn, battle, on_the_table, event);
  if (!on_the_table) return;
  event.facts["commitment"] = turn.log.commitment_to(battle_secret(battle.id));
  event.facts["laurels_commitment"] = turn.log.commitment_to(laurels_secret(battle.id));
  event.facts["commitment_to"] = battle_secret(battle.id);
  event.facts["laurels_commitment_to"] = laurels_secret(battle.id);
}

bool has_lost_its_point(const Turn& turn, const Battle& battle) {
  const std::vector<Contingent> attackers = fielded(turn.pack, turn.state, battle, battle.attacker);
  const std::vector<Contingent> defenders = fielded(turn.pack, turn.state, battle, battle.defender);
  for (const Contingent& attacker : attackers) {
    for (const Contingent& defender : defenders) {
      if (!hostile_in(turn.pack, turn.state, battle.at, attacker.force->faction, defender.force->faction))
        return true;
    }
  }
  return attackers.empty() || defenders.empty();
}

/// For a receipt: takes each battle that this deadline settles to end as the sheet's writer supposes.
void suppose_outcomes(Turn& turn) {
  // A rival's standing orders are secret, so they are taken to answer the writer's own.
  for (const FactionId writer : turn.sent_orders) {
    for (const FactionId rival : turn.state.courts.ids()) {
      turn.state[rival].lets_pass.erase(writer);
      if (turn.state[writer].lets_pass.contains(rival)) turn.state[rival].lets_pass.insert(writer);
    }
  }
  for (const Battle& battle : turn.state.battles) {
    std::vector<FactionId> parties = waiting_at(turn.pack, turn.state, battle);
    std::ranges::copy(factions_in(battle), std::back_inserter(parties));
    for (Force* force : forces_at(turn.state, battle.at)) {
      if (battle.due > turn.state.turn || !turn.sent_orders.contains(force->faction) ||
          !contains(parties, force->faction))
        continue;
      force->outcome = turn.supposed;
      force->unbeaten = false;
      if (turn.supposed == Outcome::victory) continue;
      if (const auto to = line_of_retreat(turn.pack, turn.state, battle, *force, Leaving::beaten)) {
        force->at = *to;
        force->arrived = turn.state.moment(false);
        force->engaged = false;
      } else {
        force->cu = 0;
      }
    }
  }
}

/// The places with no open battle where the forces of two factions stand.
std::set<PlaceId> shared_places(const State& state) {
  std::vector<const Force*> last_there(state.territories.size());
  std::set<PlaceId> places;
  for (const Force& force : state.forces) {
    if (force.cu <= 0) continue;
    const Force* other = std::exchange(last_there[force.at.index], &force);
    if (other != nullptr && other->faction != force.faction) places.insert(force.at);
  }
  for (const Battle& battle : state.battles) places.erase(battle.at);
  return places;
}

/// Returns whether any was rolled.
bool open_battles_in(Turn& turn, const std::set<PlaceId>& places, Further how) {
  bool rolled = false;
  settle_together(turn, how, [&] {
    for (const PlaceId place : places) {
      std::optional<Battle> battle = next_battle_in(turn, place);
      if (!battle) continue;
      battle->opened = turn.state.turn;
      battle->due = turn.state.turn + 1;
      open_battle(turn, std::move(*battle), how);
    }
    rolled = turn.pending.settling && !turn.pending.settling->decided.empty();
  });
  return rolled;
}

/// Whether its side is larger than each enemy's in its sea.
bool has_the_upper_hand(const Turn& turn, const Force& fleet) {
  const auto side_of = [&](FactionId faction) {
    return cu_of(forces_where(turn.state, [&](const Force& other) {
      return other.at == fleet.at && !other.aloof && friendly(turn.state, faction, other.faction);
    }));
  };
  return std::ranges::none_of(forces_at(turn.state, fleet.at), [&](const Force* other) {
    return !fleet.aloof && !other->aloof &&
           hostile_in(turn.pack, turn.state, fleet.at, fleet.faction, other->faction) &&
           side_of(other->faction) >= side_of(fleet.faction);
  });
}

}  // namespace

void engage(State& state, const Battle& battle) {
  for (Force* force : forces_at(state, battle.at))
    force->engaged = !force->aloof && contains(factions_in(battle), force->faction);
}

void open_battle(Turn& turn, Battle battle, Further how) {
  engage(turn.state, battle);
  if (is_overrun(turn.pack, turn.state, battle)) how = Further::rolled;
  if (how == Further::left) {
    for (Force* force : forces_at(turn.state, battle.at)) force->engaged = false;
    return;
  }
  do {
    battle.id = fmt::format("b{}", ++turn.state.last_battle);
  } while (find_battle(turn.state, battle.id) != nullptr);
  const std::string id = battle.id;
  Battle& opened = turn.state.battles.emplace_back(std::move(battle));
  if (turn.on_battle) turn.on_battle(opened);
  if (how == Further::opened) return prepare_for_the_table(turn, opened);
  announce_battle(turn, opened, false);
  roll_battle(turn, id);
}

void prepare_for_the_table(Turn& turn, Battle& battle) {
  if (turn.log.muted()) return;
  muster_militia(turn.pack, battle.at, battle.attacker);
  muster_militia(turn.pack, battle.at, battle.defender);
  announce_battle(turn, battle, true);
  send_battle_sheet(turn, battle);
}

void call_off_empty_battles(Turn& turn) {
  std::erase_if(turn.state.battles, [&](const Battle& battle) {
    if (!has_lost_its_point(turn, battle)) return false;
    turn.announce(battle.at, factions_in(battle), "battle_off", rule::battles,
                  fmt::format("{} is off: its two sides no longer face each other.",
                              battle_name(turn.pack, battle.at)))
        .facts["battle"] = battle.id;
    for (Force* force : forces_at(turn.state, battle.at)) force->engaged = false;
    return true;
  });
}

void forget_marches(State& state) {
  for (Force& force : state.forces) {
    if (battle_at(state, force.at) != nullptr) continue;
    force.came_from.reset();
    force.landed = false;
    force.aloof = false;
  }
}

void overrun_blockades(Turn& turn) {
  if (!turn.state.options.overrun) return;
  std::set<PlaceId> seas;
  std::vector<std::pair<const Force*, PlaceId>> ferries;
  for (Entry* entry : turn.orders<Transport>()) {
    const Force* fleet = find_force(turn.state, entry->as<Transport>().fleet);
    if (fleet == nullptr || fleet->kind != ForceKind::fleet || !applies(turn.state, *entry)) continue;
    ferries.emplace_back(fleet, fleet->at);
    if (fleet->faction == entry->faction && battle_at(turn.state, fleet->at) == nullptr)
      seas.insert(fleet->at);
    if (!has_the_upper_hand(turn, *fleet)) turn.pending.kept_from_carrying.push_back(fleet);
  }
  // Orders for victory or for defeat still go by the battle that a fleet awaited.
  std::vector<std::pair<Force*, std::optional<Outcome>>> outcomes;
  outcomes.reserve(turn.state.forces.size());
  for (Force& force : turn.state.forces) outcomes.emplace_back(&force, force.outcome);
  open_battles_in(turn, seas, Further::left);
  for (const auto& [force, outcome] : outcomes) force->outcome = outcome;
  for (const auto& [fleet, sea] : ferries) {
    if (fleet->at != sea) turn.pending.kept_from_carrying.push_back(fleet);
  }
}

void open_new_battles(Turn& turn) {
  call_off_empty_battles(turn);
  const Further how = turn.state.options.dice_battles ? Further::rolled : Further::opened;
  std::set<PlaceId> places = shared_places(turn.state);
  // Two losers can retreat into one territory, and then they fight too. At sea that waits for the next turn.
  while (open_battles_in(turn, places, how)) {
    places = shared_places(turn.state);
    std::erase_if(places, [&](PlaceId place) { return turn.pack[place].is_sea; });
  }
}

void settle_battles(Turn& turn, bool due_or_not) {
  call_off_empty_battles(turn);
  settle_together(turn, Further::rolled, [&] {
    for (const Battle& battle : std::vector(turn.state.battles)) {
      if (battle.filing) {
        settle_filing(turn, battle.id, "The turn was resolved");
      } else if (due_or_not || battle.due <= turn.state.turn) {
        roll_battle(turn, battle.id);
      }
    }
  });
}

void settle_open_battles(Turn& turn) {
  if (turn.rehearsal) {
    suppose_outcomes(turn);
    return;
  }
  settle_battles(turn, /*due_or_not=*/false);
  forget_marches(turn.state);
  // An evasion holds for one season only, also beside a battle that was put off.
  for (Force& force : turn.state.forces) force.aloof = false;
}

}  // namespace cursus::map_campaign
