#include "games/map_campaign/bot/outlook.hpp"

#include "games/map_campaign/battle/battle.hpp"
#include "games/map_campaign/phases/sieges.hpp"
#include "games/map_campaign/rules/treasury.hpp"

namespace cursus::map_campaign::bot {
namespace {

/// How a faction stands to the bot's.
struct Dealing {
  FactionId master;
  bool friendly = false;
};

void see_territories(const State& state, const std::vector<Dealing>& dealings, Outlook& outlook) {
  std::vector<int> held(state.courts.size());
  for (const PlaceId place : state.territories.ids()) {
    const Territory& territory = state[place];
    const bool begun = !territory.siege.empty() || !territory.subjugation.empty();
    Ground& ground = outlook.grounds[place];
    ground.famine = territory.famine;
    ground.rp = territory.rp;
    ground.stronghold = territory.stronghold;
    ground.games = territory.games;
    ground.hits_needed = !begun ? territory.stronghold : siege_hits_needed(state, place, outlook.self);
    ground.points_needed = !begun ? territory.rp : subjugation_points_needed(state, place, outlook.self);
    if (!territory.owner) continue;
    ground.owner = territory.owner;
    ground.friendly = dealings[territory.owner->index].friendly;
    ground.muster = territory.owner == outlook.self && is_muster(outlook.pack, state, outlook.self, place);
    ++held[dealings[territory.owner->index].master.index];
  }
  outlook.holdings.reserve(held.size());
  for (const Dealing& dealing : dealings) outlook.holdings.push_back(held[dealing.master.index]);
  for (const Battle& battle : state.battles) outlook.grounds[battle.at].battle = true;
}

void see_forces(const State& state, const std::vector<Dealing>& dealings, Outlook& outlook) {
  outlook.hostile.reserve(state.forces.size());
  outlook.own.reserve(8);
  for (const Force& force : state.forces) {
    if (force.cu == 0) continue;
    Ground& ground = outlook.grounds[force.at];
    ground.occupied = true;
    const Piece piece{.ref = force.ref(),
                      .at = force.at,
                      .cu = force.cu,
                      .pirates = force.pirates,
                      .awaits_battle = force.engaged && !pinned(state, force),
                      .just_came = arrived_this_turn(state, force)};
    if (force.faction == outlook.self) {
      outlook.own.push_back(
          {piece, force.siege_train, force.general && !force.general->record.honour.empty(), beaten(force)});
    } else if (!dealings[force.faction.index].friendly) {
      outlook.hostile.push_back(piece);
      if (!ground.friendly || !friendly_land(state, force.faction, force.at)) ground.foes += force.cu;
    }
  }
}

/// A stand-in has the word if one was named, and else the side's senior faction.
bool has_the_word(const Pack& pack, const Side& side, FactionId faction) {
  return side.stand_in ? side.stand_in == pack[faction].id : side.factions.front() == faction;
}

}  // namespace

Outlook outlook_of(const Pack& pack, const State& state, FactionId faction) {
  const Court& court = state[faction];
  Outlook outlook{.pack = pack,
                  .self = faction,
                  .turn = state.turn,
                  .season = state.season(),
                  .options = state.options,
                  .grounds = ByPlace<Ground>(pack),
                  .allies = {court.allies.begin(), court.allies.end()},
                  .defeated = court.status == Status::defeated && pack.has(Feature::vassals),
                  .vassal = court.vassal_of.has_value(),
                  .rp = court.rp,
                  .hand = court.hand,
                  .card_played = court.card_played,
                  .warded = !court.in_force.empty()};
  if (outlook.season == Season::council && state.turn > 0) {
    outlook.income = income_of(state, faction);
    outlook.upkeep = upkeep_of(pack, state, faction);
  }
  std::vector<Dealing> dealings(pack.factions.size());
  outlook.rivals.reserve(pack.factions.size());
  for (const FactionId other : pack.factions.ids()) {
    dealings[other.index] = {master_of(state, other), friendly(state, faction, other)};
    if (other != faction && state[other].status == Status::playing && !state[other].vassal_of)
      outlook.rivals.push_back(other);
  }
  see_territories(state, dealings, outlook);
  see_forces(state, dealings, outlook);
  return outlook;
}

std::vector<Fight> fights_of(const Pack& pack, const State& state, FactionId faction) {
  std::vector<Fight> fights;
  for (const Battle& battle : state.battles) {
    const bool attacks = has_the_word(pack, battle.attacker, faction);
    if (!attacks && !has_the_word(pack, battle.defender, faction)) continue;
    Fight& fight = fights.emplace_back(Fight{.id = battle.id, .at = battle.at});
    if (const auto& filing = battle.filing) {
      fight.to_confirm =
          !filing->disputed && filing->by_attacker != attacks && !filing->result.lacks_losses();
    } else {
      const Side& ours = attacks ? battle.attacker : battle.defender;
      const Side& theirs = attacks ? battle.defender : battle.attacker;
      fight.to_put_off = theirs.wants_delay && battle.may_put_off;
      fight.to_accept_date = battle.fixture.offered_to(attacks).has_value();
      fight.to_roll = !ours.wants_dice;
    }
  }
  return fights;
}

}  // namespace cursus::map_campaign::bot
