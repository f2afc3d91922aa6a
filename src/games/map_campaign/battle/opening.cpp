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
  return fmt::format("{} ({} CU{}{})", faction_names(turn.pack, side.factions), cu,
                     militia > 0 ? fmt::format(" and {} of militia", militia) : "",
                     standing_by > 0 ? fmt::format(", with {} standing by", standing_by) : "");
}

void engage(State& state, const Battle& battle) {
  for (Force* force : forces_at(state, battle.at))
    force->engaged = !force->aloof && contains(factions_in(battle), force->faction);
}

void muster_militia(const Pack& pack, PlaceId place, Side& side) {
  if (!side.militia_of || !side.militia.empty()) return;
  const bool home = pack[place].home_of == side.militia_of;
  side.militia = muster_units(pack, *side.militia_of, pack.figures.militia_cu,
                              pack.figures.militia_cu * pack.figures.points_per_cu,
                              home ? std::nullopt : std::optional(place), false);
  for (std::size_t i = 0; i < side.militia.size(); ++i) side.militia[i].id = fmt::format("m{}", i + 1);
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
  for (const Battle& battle : turn.state.battles) {
    for (Force* force : forces_at(turn.state, battle.at)) {
      if (battle.due > turn.state.turn || !turn.sent_orders.contains(force->faction) ||
          !contains(factions_in(battle), force->faction))
        continue;
      force->outcome = turn.supposed;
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

}  // namespace

void open_battle(Turn& turn, Battle battle, bool on_the_table) {
  do {
    battle.id = fmt::format("b{}", ++turn.state.last_battle);
  } while (find_battle(turn.state, battle.id) != nullptr);
  Battle& opened = turn.state.battles.emplace_back(std::move(battle));
  engage(turn.state, opened);
  if (turn.on_battle) turn.on_battle(opened);
  if (on_the_table) {
    prepare_for_the_table(turn, opened);
  } else {
    announce_battle(turn, opened, false);
  }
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

void open_new_battles(Turn& turn) {
  call_off_empty_battles(turn);
  std::map<PlaceId, FactionId> first_there;
  std::set<PlaceId> places;
  for (const Force& force : turn.state.forces) {
    if (first_there.try_emplace(force.at, force.faction).first->second != force.faction)
      places.insert(force.at);
  }
  for (const PlaceId place : places) {
    std::optional<Battle> battle =
        battle_at(turn.state, place) == nullptr ? next_battle_in(turn, place) : std::nullopt;
    if (!battle) continue;
    battle->opened = turn.state.turn;
    battle->due = turn.state.turn + 1;
    open_battle(turn, std::move(*battle), !turn.state.options.dice_battles);
    if (turn.state.options.dice_battles) roll_battle(turn, turn.state.battles.back().id);
  }
}

void settle_open_battles(Turn& turn) {
  if (turn.rehearsal) {
    suppose_outcomes(turn);
    return;
  }
  call_off_empty_battles(turn);
  for (const Battle& battle : std::vector(turn.state.battles)) {
    if (battle.filing) {
      settle_filing(turn, battle.id, "The turn was resolved");
    } else if (battle.due <= turn.state.turn) {
      roll_battle(turn, battle.id);
    }
  }
  forget_marches(turn.state);
  // An evasion holds for one season only, also beside a battle that was put off.
  for (Force& force : turn.state.forces) force.aloof = false;
}

}  // namespace cursus::map_campaign
