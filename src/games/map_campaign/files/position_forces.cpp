#include "games/map_campaign/files/ids.hpp"
#include "games/map_campaign/files/position.hpp"
#include "games/map_campaign/model/names.hpp"
#include "games/map_campaign/model/queries.hpp"

namespace cursus::map_campaign {
namespace {

constexpr int most_count = 1000000000;

std::string read_upgrade(const std::vector<Upgrade>& table, const Input& input, std::string_view key) {
  const auto name = input.find(key);
  if (!name) return "";
  std::vector<std::string_view> names;
  names.reserve(table.size());
  for (const Upgrade& upgrade : table) names.push_back(upgrade.name);
  return table[name->one_of(names)].name;
}

Record read_record(const std::vector<Upgrade>& table, const Input& input, std::string_view honour_key) {
  return {.wins = input.number_or("wins", 0, 0, most_count),
          .losses = input.number_or("losses", 0, 0, most_count),
          .xp = input.number_or("xp", 0, 0, most_count),
          .rewards_due = input.number_or("rewards_due", 0, 0, most_count),
          .honour = read_upgrade(table, input, honour_key),
          .offered = read_upgrade(table, input, "offered")};
}

std::string read_own_id(const Input& input) {
  const auto id = input.find("id");
  if (!id) return "";
  require_plain_id(id->text(), *id);
  return id->text();
}

void read_whereabouts(const Pack& pack, const Input& input, Force& force) {
  if (const auto turn = input.find("arrived")) {
    force.arrived = read_turn(pack, *turn) * 2 + (input.flag("arrived_early") ? 0 : 1);
  }
  const auto neighbour = [&](std::string_view key) -> std::optional<PlaceId> {
    const auto place = input.find(key);
    if (!place) return std::nullopt;
    return force.kind == ForceKind::fleet ? read_open_sea(pack, *place) : read_territory(pack, *place);
  };
  force.came_from = neighbour("came_from");
  force.retreat_to = neighbour("retreat_to");
  force.siege_train_at = neighbour("siege_train_at");
  force.landed = input.flag("landed");
  force.engaged = input.flag("engaged");
  force.aloof = input.flag("aloof");
  force.unbeaten = input.flag("unbeaten");
  if (const auto outcome = input.find("outcome")) {
    force.outcome = static_cast<Outcome>(outcome->one_of({"victory", "defeat"}));
  }
}

ForceRef read_force_name(const Pack& pack, const Input& name, FactionId owner, ForceKind kind) {
  const auto ref = force_from_id(pack, name.text(), owner);
  if (!ref || ref->kind != kind) {
    name.refuse(fmt::format("must look like \"{}-1\", not {}.", capitalised(std::string(kind_name(kind))),
                            quoted_briefly(name.text())));
  }
  return *ref;
}

void allow_keys_of(const Input& input, ForceKind kind) {
  std::vector<std::string_view> keys{"faction", "name",      "at",           "cu",
                                     "arrived", "came_from", "retreat_to",   "engaged",
                                     "outcome", "unbeaten",  "arrived_early"};
  if (kind == ForceKind::fleet) keys.insert(keys.end(), {"pirates", "aloof"});
  if (kind != ForceKind::fleet) keys.insert(keys.end(), {"units", "landed", "siege_train", "siege_train_at"});
  if (kind == ForceKind::army) keys.insert(keys.end(), {"general", "senior"});
  if (kind == ForceKind::garrison) keys.emplace_back("was");
  input.only(keys);
}

Force read_force(const Pack& pack, const State& state, const Input& input, ForceKind kind) {
  allow_keys_of(input, kind);
  const bool fleet = kind == ForceKind::fleet;
  const bool army = kind == ForceKind::army;
  Force force{.faction = read_seated(pack, state, input.at("faction")),
              .kind = kind,
              .at = fleet ? read_open_sea(pack, input.at("at")) : read_territory(pack, input.at("at")),
              .cu = input.at("cu").number(1, army ? pack.figures.army_most_cu : most_count),
              .siege_train = input.flag("siege_train")};
  if (const auto name = input.find(kind == ForceKind::garrison ? "was" : "name")) {
    force.number =
        read_force_name(pack, *name, force.faction, fleet ? ForceKind::fleet : ForceKind::army).number;
  }
  force.pirates = input.number_or("pirates", 0, 0, force.cu);
  force.units = read_roster(pack, force.faction, input.items("units"));
  if (const auto general = input.find("general")) force.general = read_general(pack, *general);
  if (const auto senior = input.find("senior"))
    force.senior = read_force_name(pack, *senior, force.faction, kind);
  read_whereabouts(pack, input, force);
  return force;
}

}  // namespace

Roster read_roster(const Pack& pack, FactionId faction, const std::vector<Input>& units) {
  const tabletop::ArmyList& list = pack[faction].list;
  std::vector<std::string_view> names;
  names.reserve(list.units.size());
  for (const tabletop::UnitType& type : list.units) names.push_back(type.name);
  Roster roster;
  for (const Input& input : units) {
    input.only({"id", "type", "name", "points", "unreliable", "xp", "wins", "losses", "rewards_due", "honour",
                "offered"});
    const tabletop::UnitType& type = list.units[input.at("type").one_of(names)];
    const std::vector<Upgrade>& table = type.is_character() ? pack.abilities : pack.honours;
    Record record = read_record(table, input, "honour");
    const int points = type.points + upgrade_named(table, record.honour).points;
    roster.push_back({.id = read_own_id(input),
                      .type = type.name,
                      .name = input.text_or("name", ""),
                      .points = input.number_or("points", points, 1, most_count),
                      .unreliable = input.has("unreliable") ? input.flag("unreliable") : type.unreliable,
                      .record = std::move(record)});
  }
  return roster;
}

General read_general(const Pack& pack, const Input& input) {
  input.only(
      {"id", "name", "command", "points", "xp", "wins", "losses", "rewards_due", "ability", "offered"});
  return {.id = read_own_id(input),
          .name = input.text_or("name", ""),
          .command = input.number_or("command", 0, 2, 12),
          .points = input.number_or("points", 0, 0, most_count),
          .record = read_record(pack.abilities, input, "ability")};
}

void read_forces(const Pack& pack, const Input& position, State& state) {
  for (const auto& [key, kind] :
       {std::pair("armies", ForceKind::army), std::pair("garrisons", ForceKind::garrison),
        std::pair("fleets", ForceKind::fleet)}) {
    if (!position.find(key)) continue;
    std::erase_if(state.forces, [replaced = kind](const Force& force) { return force.kind == replaced; });
    for (const Input& input : position.items(key)) {
      Force force = read_force(pack, state, input, kind);
      const bool named = kind == ForceKind::garrison || force.number != 0;
      if (named && find_force(state, force.ref()) != nullptr) {
        input.refuse(full_name(pack, force.ref()) + " is listed twice.");
      }
      state.forces.push_back(std::move(force));
    }
  }
}

}  // namespace cursus::map_campaign
