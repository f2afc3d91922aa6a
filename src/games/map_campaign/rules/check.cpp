#include "games/map_campaign/rules/check.hpp"

namespace cursus::map_campaign {
namespace {

/// "Your armies are Army-1 and Army-2."
std::string forces_of_kind(const Check& c, FactionId faction, ForceKind kind) {
  std::vector<std::string> names;
  for (const Force* force : forces_of(c.state, faction)) {
    if (force->kind == kind)
      names.push_back(kind == ForceKind::garrison ? c.name(force->at) : force_id(c.pack, force->ref()));
  }
  if (names.empty()) return "";
  const std::string one(kind_name(kind));
  const std::string several = kind == ForceKind::army ? "armies" : one + "s";
  return fmt::format(" {} {} {}{}.", faction == c.faction ? "Your" : possessive(c.pack, faction),
                     names.size() == 1 ? "only " + one + " is" : several + " are",
                     kind == ForceKind::garrison ? "in " : "", listed(names));
}

}  // namespace

const Force& Check::force(const ForceRef& ref) const {
  if (const Force* found = find_force(state, ref)) return *found;
  const std::string missing =
      ref.kind == ForceKind::garrison ? "garrison in " + name(ref.at) : force_id(pack, ref);
  refuse("{} no {}.{}", ref.faction == faction ? "You have" : name(ref.faction) + " has", missing,
         forces_of_kind(*this, ref.faction, ref.kind));
}

const Force& Check::own(const ForceRef& ref) const {
  if (ref.faction != faction) refuse("{} is not yours to order.", name(ref));
  return force(ref);
}

const Force& Check::ready(const ForceRef& ref) const {
  const Force& found = own(ref);
  require_free(found);
  return found;
}

void Check::require_free(const Force& force) const {
  if (pinned(state, force))
    refuse("{} is pinned in {} until its battle is fought.", name(force), name(force.at));
  if (contains(turn.pending.new_pirates, &force))
    refuse("Pirates take no order in the season they are hired.");
}

void Check::require_land(const Force& force, std::string_view to_do) const {
  if (force.kind == ForceKind::fleet)
    refuse("{} cannot {}. Only an army or a garrison can.", name(force), to_do);
}

void Check::require_fleet(const Force& force, std::string_view to_do) const {
  if (force.kind != ForceKind::fleet) refuse("{} cannot {}. Only a fleet can.", name(force), to_do);
}

void Check::require_in_play(PlaceId place) const {
  if (pack[place].out_of_play) refuse("{} is out of play in this campaign.", name(place));
}

void Check::require_territory(PlaceId place) const {
  require_in_play(place);
  if (pack[place].is_sea) refuse("{} is a sea. Name a territory.", name(place));
}

void Check::require_own_territory(PlaceId place) const {
  require_territory(place);
  if (state[place].owner == faction) return;
  const std::vector<PlaceId> held = territories_of(state, faction);
  refuse("{} is not yours. You hold {}.", name(place),
         held.empty() ? "no territory" : place_names(pack, held));
}

void Check::require_open_sea(PlaceId place) const {
  require_in_play(place);
  if (pack[place].deep) refuse("{} is deep water, where no fleet goes.", name(place));
  if (pack[place].is_sea) return;
  std::vector<PlaceId> seas = pack[place].seas;
  std::erase_if(seas, [&](PlaceId sea) { return pack[sea].deep; });
  refuse("{} is not a sea.{}", name(place),
         seas.empty() ? "" : " It touches " + place_names(pack, seas) + ".");
}

void Check::require_rival(FactionId other) const {
  if (other == faction) refuse("{} is your own faction. Name another.", name(other));
  if (!in_play(state, other)) refuse("{} is not in this campaign.", name(other));
}

void Check::require_unoccupied(PlaceId place, std::string_view so) const {
  const Force* enemy = hostile_force_in(state, place, faction);
  if (enemy == nullptr) return;
  const Battle* battle = battle_at(state, place);
  if (battle != nullptr && battle->due <= state.turn) return;
  refuse("{} stands in {}, so {}.", name(*enemy), name(place), so);
}

int Check::fit(int wanted, int most, const std::string& why, std::string_view unit) {
  if (wanted < 1) refuse("{} {} is nothing. Write 1 or more.", wanted, unit);
  if (wanted <= most) return wanted;
  if (most < 1) refuse("{}.", why);
  if (turn.rehearsal) refuse("{}, so {} {} is too many. Write {} or fewer.", why, wanted, unit, most);
  changes.push_back(fmt::format("{}, so the order for {} {} shrank to {}.", why, wanted, unit, most));
  return most;
}

}  // namespace cursus::map_campaign
