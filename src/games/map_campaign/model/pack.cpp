#include "games/map_campaign/model/pack.hpp"

#include <algorithm>

namespace cursus::map_campaign {

Aim aim_of(Effect effect) {
  switch (effect) {
    case Effect::ward:
    case Effect::free_vassal:
    case Effect::gain_rp: return Aim::nothing;
    case Effect::end_alliance: return Aim::faction;
    case Effect::famine:
    case Effect::lower_stronghold:
    case Effect::revolt: return Aim::territory;
    case Effect::storm: return Aim::sea;
    case Effect::attrition: return Aim::land_force;
    case Effect::reinforce:
    case Effect::siege_train:
    case Effect::ability:
    case Effect::assassinate:
    case Effect::cancel_move: return Aim::army;
    case Effect::forced_march: return Aim::own_army;
    case Effect::honour: return Aim::own_unit;
  }
  return Aim::nothing;
}

bool harms_a_force(Effect effect) {
  return effect == Effect::attrition || effect == Effect::assassinate || effect == Effect::cancel_move;
}

const Upgrade& upgrade_named(const std::vector<Upgrade>& table, std::string_view name) {
  static const Upgrade none;
  const auto found = std::ranges::find(table, name, &Upgrade::name);
  return found == table.end() ? none : *found;
}

int territories_in_play(const Pack& pack) {
  return static_cast<int>(std::ranges::count_if(
      pack.places, [](const Place& place) { return !place.is_sea && !place.out_of_play; }));
}

int Card::amount_for(const Faction& target) const {
  const auto special = amount_by_type.find(target.type);
  return special == amount_by_type.end() ? amount : special->second;
}

}  // namespace cursus::map_campaign
