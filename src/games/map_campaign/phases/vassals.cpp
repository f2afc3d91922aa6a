#include "games/map_campaign/battle/battle.hpp"
#include "games/map_campaign/phases/phases.hpp"
#include "games/map_campaign/phases/sieges.hpp"
#include "games/map_campaign/rules/check.hpp"
#include "games/map_campaign/rules/forces.hpp"

// Defeat, and the choice between serving and quitting.
namespace cursus::map_campaign {
namespace {

/// The one rival who, with its vassals, holds all of a faction's homes.
std::optional<FactionId> conqueror_of(const Turn& turn, FactionId faction) {
  std::optional<FactionId> conqueror;
  for (const PlaceId home : turn.pack[faction].homes) {
    const auto owner = turn.state[home].owner;
    if (!owner || owner == faction) return std::nullopt;
    const FactionId master = master_of(turn.state, *owner);
    if (master == faction || (conqueror && conqueror != master)) return std::nullopt;
    conqueror = master;
  }
  return conqueror == turn.state[faction].vassal_of ? std::nullopt : conqueror;
}

void put_out(State& state, FactionId faction) {
  Court& court = state[faction];
  for (const auto* pile : {&court.hand, &court.in_force})
    state.discards.insert(state.discards.end(), pile->begin(), pile->end());
  court = {.status = Status::out};
  for (Force* force : forces_of(state, faction)) destroy(*force);
  for (Court& other : state.courts) {
    other.allies.erase(faction);
    other.lets_pass.erase(faction);
  }
}

/// Only a free faction in play can have vassals.
void free_orphaned_vassals(Turn& turn) {
  std::vector<FactionId> freed = factions_in_play(turn.state);
  std::erase_if(freed, [&](FactionId faction) {
    const auto overlord = turn.state[faction].vassal_of;
    return !overlord || (in_play(turn.state, *overlord) && !turn.state[*overlord].vassal_of);
  });
  for (const FactionId faction : freed) {
    turn.state[faction].vassal_of.reset();
    turn.log.announce({faction}, "freed", rule::vassals,
                      fmt::format("{} went free, with the fall of its overlord.", turn.name(faction)));
  }
}

void give_up_outlying_land(Turn& turn, FactionId faction, bool homes_too) {
  std::vector<PlaceId> lost = territories_of(turn.state, faction);
  std::erase_if(lost, [&](PlaceId place) { return !homes_too && turn.pack[place].home_of == faction; });
  if (lost.empty()) return;
  for (const PlaceId place : lost) hand_over(turn.state, place, std::nullopt);
  turn.log.announce({faction}, "neutral", rule::vassals,
                    fmt::format("With the defeat of {}, {} went neutral.", turn.name(faction),
                                place_names(turn.pack, lost)));
}

void submit(Turn& turn, FactionId faction) {
  Court& court = turn.state[faction];
  court.status = Status::playing;
  turn.pending.new_vassals.insert(faction);
  court.vassal_of = std::exchange(court.defeated_by, std::nullopt);
  for (const PlaceId home : turn.pack[faction].homes) hand_over(turn.state, home, faction);
  const FactionId overlord = court.vassal_of.value_or(faction);
  turn.log.announce({faction, overlord}, "vassal", rule::vassals,
                    fmt::format("{} became the vassal of {}, and has {} back.", turn.name(faction),
                                turn.name(overlord), place_names(turn.pack, turn.pack[faction].homes)));
}

void quit(Turn& turn, FactionId faction) {
  const int cu = cu_of(forces_of(turn.state, faction));
  turn.log
      .announce({faction}, "quit", rule::vassals,
                fmt::format("{} {}left the campaign. Its {} CU dispersed.", turn.name(faction),
                            turn.pack.has(Feature::vassals) ? "would not serve, and " : "", cu))
      .facts["lost"] = std::to_string(cu);
  put_out(turn.state, faction);
  for (Entry& entry : turn.entries) {
    if (entry.faction != faction || std::holds_alternative<Quit>(entry.order.deed)) continue;
    entry.struck = true;
    entry.verdict = turn.pack.has(Feature::vassals) ? "A faction that quits gives no other orders."
                                                    : "A defeated faction gives no orders.";
  }
}

}  // namespace

void check(Check& c, Quit& /*order*/) {
  if (c.state[c.faction].status != Status::defeated) {
    refuse(
        "Only a faction that has just lost all its homes chooses between serving and quitting. To leave the "
        "campaign, tell the coordinator.");
  }
}

void submit_or_quit(Turn& turn) {
  std::set<FactionId> quitters;
  for (Entry* entry : turn.orders<Quit>()) {
    if (admit(turn, *entry) && !entry->as<Quit>().stay) quitters.insert(entry->faction);
  }
  std::vector<FactionId> defeated = factions_in_play(turn.state);
  // A rehearsal cannot know another faction's choice.
  std::erase_if(defeated, [&](FactionId faction) {
    return turn.state[faction].status != Status::defeated ||
           (turn.rehearsal && !turn.sent_orders.contains(faction));
  });
  if (defeated.empty()) return;
  if (!turn.pack.has(Feature::vassals)) quitters.insert(defeated.begin(), defeated.end());
  for (const FactionId faction : defeated) give_up_outlying_land(turn, faction, quitters.contains(faction));
  for (const FactionId faction : defeated) (quitters.contains(faction) ? quit : submit)(turn, faction);
  free_orphaned_vassals(turn);
}

void check_defeats(Turn& turn) {
  for (const FactionId faction : factions_in_play(turn.state)) {
    if (const auto conqueror = conqueror_of(turn, faction)) {
      if (turn.state[faction].defeated_by == conqueror) continue;
      turn.state[faction].status = Status::defeated;
      turn.state[faction].defeated_by = conqueror;
      const std::string fate =
          turn.pack.has(Feature::vassals)
              ? fmt::format("Unless it quits by the next deadline, {} will serve as a vassal.",
                            turn.name(faction))
              : "It leaves the campaign at the next deadline.";
      turn.log.announce({faction, *conqueror}, "defeat", rule::vassals,
                        fmt::format("Every home of {} has fallen to {}. {}", turn.name(faction),
                                    turn.name(*conqueror), fate));
    } else if (forces_of(turn.state, faction).empty() && territories_of(turn.state, faction).empty()) {
      turn.log.announce({faction}, "out", rule::vassals,
                        fmt::format("With no territory and no force, {} dropped out.", turn.name(faction)));
      put_out(turn.state, faction);
    }
  }
  free_orphaned_vassals(turn);
}

}  // namespace cursus::map_campaign
