#include "games/map_campaign/rules/forces.hpp"

#include <tuple>

#include <nlohmann/json.hpp>

#include "games/map_campaign/files/ids.hpp"
#include "games/map_campaign/game/amend/amend.hpp"
#include "games/map_campaign/game/start.hpp"
#include "games/map_campaign/rules/rosters.hpp"

namespace cursus::map_campaign {
namespace {

void allow_amended_keys(const Input& input, ForceKind kind) {
  std::vector<std::string_view> keys{"faction", "at", "cu"};
  if (kind != ForceKind::garrison) keys.emplace_back("name");
  if (kind == ForceKind::fleet) keys.emplace_back("pirates");
  if (kind != ForceKind::fleet) keys.insert(keys.end(), {"units", "add_units", "remove_units", "unit_xp"});
  if (kind == ForceKind::army) keys.insert(keys.end(), {"general", "siege_train"});
  input.only(keys);
}

PlaceId read_station(const Pack& pack, ForceKind kind, const Input& input) {
  return kind == ForceKind::fleet ? read_open_sea(pack, input) : read_territory(pack, input);
}

int most_cu_of(const Pack& pack, ForceKind kind) {
  return kind == ForceKind::army ? pack.figures.army_most_cu : most_cu_in_one_order;
}

/// Null if it is a new one.
Force* force_meant(Turn& turn, FactionId faction, ForceKind kind, const Input& input) {
  if (kind == ForceKind::garrison)
    return find_force(turn.state, garrison_ref(faction, read_territory(turn.pack, input.at("at"))));
  const auto name = input.find("name");
  if (!name) return nullptr;
  const auto ref = force_from_id(turn.pack, name->text(), faction);
  Force* force = ref && ref->kind == kind && ref->faction == faction ? find_force(turn.state, *ref) : nullptr;
  if (force == nullptr) {
    name->refuse(fmt::format("{} has no {} {}. To add one, leave out the name.", turn.name(faction),
                             kind_name(kind), quoted_briefly(name->text())));
  }
  return force;
}

Force& place_force(Turn& turn, FactionId faction, ForceKind kind, const Input& input) {
  Force& force = add_force(turn.state, {.faction = faction,
                                        .kind = kind,
                                        .at = read_station(turn.pack, kind, input.at("at")),
                                        .cu = input.at("cu").number(1, most_cu_of(turn.pack, kind))});
  turn.announce(
      force, "amended", rule::rosters,
      fmt::format("{} was placed in {}, with {} CU.", turn.name(force), turn.name(force.at), force.cu));
  muster_missing(turn, force);
  return force;
}

void shift_force(Turn& turn, Force& force, PlaceId to) {
  if (to == force.at) return;
  const PlaceId from = std::exchange(force.at, to);
  force.came_from.reset();
  force.retreat_to.reset();
  force.siege_train_at.reset();
  force.landed = force.engaged = force.aloof = false;
  turn.announce(
      force, "amended", rule::moving,
      fmt::format("{} is now in {} (it was in {}).", turn.name(force), turn.name(to), turn.name(from)));
}

/// The roster follows, unless the amendment has something to say about it.
void resize_force(Turn& turn, Force& force, const Input& input) {
  if (!input.find("cu") || input.at("cu").json() == force.cu) return;
  const int cu = input.at("cu").number(0, most_cu_of(turn.pack, force.kind));
  turn.announce(force, "amended", rule::rosters,
                cu == 0 ? fmt::format("{}, of {} CU, was removed.", turn.name(force), force.cu)
                        : fmt::format("{} now has {} CU (it had {}).", turn.name(force), cu, force.cu));
  if (cu < force.cu) {
    give_up_cu(turn, force, force.cu - cu);
  } else if (force.kind == ForceKind::fleet || input.find("units") || input.find("add_units")) {
    force.cu = cu;
  } else {
    enlist(turn, force, cu - force.cu, purchase_for(turn.pack, turn.state, force, cu - force.cu, {}));
  }
}

void amend_general(Turn& turn, Force& army, const Input& input) {
  input.only({"command", "xp"});
  General& general = army.general.value();
  const int command = input.number_or("command", general.command, 2, 12);
  const int xp = input.number_or("xp", general.record.xp, 0, most_amended);
  if (command == general.command && xp == general.record.xp) return;
  turn.announce(army, "amended", rule::experience,
                fmt::format("The general of {} now has command {} and {} experience (he had {} and {}).",
                            turn.name(army), command, xp, general.command, general.record.xp));
  general.command = command;
  general.record.xp = xp;
}

void amend_pirates(Turn& turn, Force& fleet, int pirates) {
  if (pirates == fleet.pirates) return;
  turn.announce(
      fleet, "amended", rule::pirates,
      fmt::format("{} now has {} CU of pirates (it had {}).", turn.name(fleet), pirates, fleet.pirates));
  fleet.pirates = pirates;
}

auto on_the_sheet(const Force& force) {
  return std::tuple(force.at, force.cu, force.general ? force.general->command : 0);
}

void amend_siege_train(Turn& turn, Force& army, bool has_one) {
  army.siege_train = has_one;
  army.siege_train_at.reset();
  turn.announce(army, "amended", rule::sieges,
                fmt::format("Whether {} has a siege train was set anew.", turn.name(army)));
  turn.log.confide(army.faction, "amended", rule::sieges,
                   fmt::format("{} has {} siege train.", turn.own_name(army), has_one ? "a" : "no"));
}

}  // namespace

void amend_force(Amending& amending, ForceKind kind, const Input& input) {
  Turn& turn = amending.turn;
  allow_amended_keys(input, kind);
  const FactionId faction = read_playing(turn, input.at("faction"));
  Force* found = force_meant(turn, faction, kind, input);
  Force& force = found != nullptr ? *found : place_force(turn, faction, kind, input);
  const Force before = force;
  if (const auto at = input.find("at")) shift_force(turn, force, read_station(turn.pack, kind, *at));
  resize_force(turn, force, input);
  if (force.cu > 0) {
    amend_pirates(turn, force, input.number_or("pirates", force.pirates, 0, force.cu));
    if (const auto general = input.find("general")) amend_general(turn, force, *general);
    if (input.has("siege_train")) amend_siege_train(turn, force, input.flag("siege_train"));
    amend_roster(turn, force, input);
  }
  if (before.engaged && (names_roster(input) || on_the_sheet(before) != on_the_sheet(force)))
    amending.disturbed.insert(before.at);
}

}  // namespace cursus::map_campaign
