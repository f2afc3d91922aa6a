#include "games/map_campaign/sheet/encounter.hpp"

#include "games/map_campaign/battle/battle.hpp"
#include "games/map_campaign/rules/odds.hpp"

namespace cursus::map_campaign {
namespace {

/// Only the forces in and around the place, which is quicker to make than a copy of them all.
State field_of(const Check& c, PlaceId place, const std::vector<Arrival>& arrivals) {
  State field{.turn = c.state.turn,
              .year = c.state.year,
              .options = c.state.options,
              .courts = c.state.courts,
              .territories = c.state.territories};
  for (Court& court : field.courts) court.lets_pass.clear();
  const std::vector<PlaceId> around = neighbours_of(c.pack, place);
  for (const Force& force : c.state.forces) {
    const auto arrival = std::ranges::find(arrivals, &force, &Arrival::force);
    const bool arrives = arrival != arrivals.end();
    const bool near = force.at == place || contains(around, force.at);
    if (!arrives && (!near || (force.faction == c.faction && destination_of(c.turn, force)))) continue;
    Force& copy = field.forces.emplace_back(force);
    copy.aloof = false;
    if (!arrives) continue;
    if (copy.at != place) copy.arrived = field.moment(true);
    copy.at = place;
    copy.cu = arrival->cu;
  }
  return field;
}

}  // namespace

std::optional<Encounter> encounter_in(const Check& c, PlaceId place, const std::vector<Arrival>& arrivals) {
  const FactionId faction = arrivals.front().force->faction;
  if (hostile_force_in(c.state, place, faction) == nullptr) return std::nullopt;
  Rehearsal field(c.pack, field_of(c, place, arrivals));
  const std::optional<Battle> battle = battle_for(field.turn, place, faction);
  if (!battle) return std::nullopt;
  engage(field.state, *battle);
  const int attackers = strength_of(c.pack, field.state, *battle, battle->attacker);
  const int defenders = strength_of(c.pack, field.state, *battle, battle->defender);
  const bool attacks = contains(battle->attacker.factions, faction);
  const Side& enemy = attacks ? battle->defender : battle->attacker;
  const double attackers_chance = chance_to_win(c.pack.figures, attackers, defenders);
  return Encounter{.enemy = enemy.factions.front(),
                   .enemy_cu = cu_of(forces_of_side(field.state, *battle, enemy)),
                   .enemy_militia = militia_cu(c.pack, enemy) > 0,
                   .support = (attacks ? battle->attacker : battle->defender).support,
                   .enemy_support = enemy.support,
                   .overrun = is_overrun(c.pack, field.state, *battle),
                   .outnumbers = attacks ? attackers > defenders : defenders > attackers,
                   .chance = attacks ? attackers_chance : 1 - attackers_chance};
}

}  // namespace cursus::map_campaign
