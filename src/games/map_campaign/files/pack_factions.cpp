#include <array>

#include "cursus/core/pack_file.hpp"
#include "cursus/core/seat.hpp"
#include "games/map_campaign/files/costs.hpp"
#include "games/map_campaign/files/ids.hpp"
#include "games/map_campaign/files/pack_file.hpp"

namespace cursus::map_campaign {
namespace {

struct TraitKey {
  std::string_view key;
  int Traits::* member;
  int least;
};

constexpr std::array trait_keys{
    TraitKey{"new_cu", &Traits::new_cu, 1},
    TraitKey{"pirate", &Traits::pirate, 0},
    TraitKey{"upkeep", &Traits::upkeep, 0},
    TraitKey{"pirate_upkeep", &Traits::pirate_upkeep, 0},
    TraitKey{"stronghold", &Traits::stronghold, 0},
    TraitKey{"stronghold_with_troops", &Traits::stronghold_with_troops, 0},
    TraitKey{"siege_train", &Traits::siege_train, 0},
    TraitKey{"games", &Traits::games, 0},
    TraitKey{"temple", &Traits::temple, 0},
    TraitKey{"cu_to_fortify", &Traits::cu_to_fortify, 1},
    TraitKey{"recruits_a_season", &Traits::recruits_a_season, 1},
    TraitKey{"fleet_cv", &Traits::fleet_cv, 2},
    TraitKey{"general_abilities", &Traits::general_abilities, 0},
};

void change_traits(Traits& traits, const Input& input, bool needs_all) {
  std::vector<std::string_view> keys;
  keys.reserve(trait_keys.size());
  for (const TraitKey& trait : trait_keys) keys.push_back(trait.key);
  input.only(keys);
  for (const TraitKey& trait : trait_keys) {
    if (needs_all || input.has(trait.key)) traits.*trait.member = input.at(trait.key).number(trait.least, 99);
  }
}

/// A faction's own figures win over its type's, and those over everyone's.
void read_costs(const Input& costs, Pack& pack) {
  costs.only({"all", "types", "factions"});
  for (Faction& faction : pack.factions) change_traits(faction.traits, costs.at("all"), true);
  for (const auto& [type, changes] : costs.members("types")) {
    for (Faction& faction : pack.factions) {
      Traits traits = faction.traits;
      change_traits(traits, changes, false);
      if (faction.type == type) faction.traits = traits;
    }
  }
  for (const auto& [id, changes] : costs.members("factions")) {
    change_traits(pack.factions[read_id(pack.factions, "faction", id, changes)].traits, changes, false);
  }
}

void read_homes(const Input& input, FactionId id, Pack& pack) {
  Faction& faction = pack.factions[id];
  for (const Input& item : input.at("homes").items()) {
    const PlaceId home = read_territory(pack, item);
    if (const auto other = pack[home].home_of)
      item.refuse("this is a home of " + pack[*other].id + " already.");
    pack.places[home].home_of = id;
    faction.homes.push_back(home);
  }
  if (faction.homes.empty()) input.at("homes").refuse("needs at least a capital.");
  for (const Input& item : input.items("armies"))
    faction.starting_armies.push_back(read_territory(pack, item));
  if (const auto sea = input.find("fleet")) faction.starting_fleet = read_open_sea(pack, *sea);
  if (const auto level = input.find("stronghold"))
    faction.capital_stronghold = level->number(0, pack.figures.stronghold_most);
}

/// With no list, a faction has only its generals' command.
tabletop::ArmyList list_of(const Input& faction, const std::vector<tabletop::ArmyList>& lists) {
  tabletop::ArmyList list{.general = tabletop::plain_general()};
  if (const auto id = faction.find("list")) {
    if (lists.empty())
      id->refuse("the pack has no lists.csv or lists.json. For armies as points, leave this out.");
    std::vector<std::string_view> ids;
    std::ranges::transform(lists, std::back_inserter(ids), &tabletop::ArmyList::id);
    list = lists[id->one_of(ids)];
  }
  list.general.command = faction.number_or("command", list.general.command, 2, 12);
  return list;
}

}  // namespace

void change_costs(Traits& traits, const Input& input) { change_traits(traits, input, false); }

std::vector<std::pair<std::string_view, int>> costs_in(const Traits& traits) {
  std::vector<std::pair<std::string_view, int>> costs;
  costs.reserve(trait_keys.size());
  for (const TraitKey& trait : trait_keys) costs.emplace_back(trait.key, traits.*trait.member);
  return costs;
}

void read_factions(const Input& file, const Input& costs, const std::vector<tabletop::ArmyList>& lists,
                   Pack& pack) {
  const auto types = costs.at("types").members();
  std::vector<std::string_view> type_ids;
  type_ids.reserve(types.size());
  for (const auto& type : types) type_ids.emplace_back(type.first);
  for (const auto& [id, input] : file.members()) {
    require_plain_id(id, input);
    if (id == coordinator_seat || id == spectator_seat || id == "none") input.refuse("this id is reserved.");
    input.only({"name", "adjective", "aliases", "type", "list", "command", "colour", "homes", "armies",
                "fleet", "stronghold"});
    const std::string name = read_name(input);
    const auto type = input.find("type");
    const FactionId faction = pack.factions.add({.id = id,
                                                 .name = name,
                                                 .adjective = input.text_or("adjective", name),
                                                 .aliases = input.texts("aliases"),
                                                 .type = type ? types[type->one_of(type_ids)].first : "",
                                                 .colour = read_colour(input.at("colour")),
                                                 .list = list_of(input, lists)});
    read_homes(input, faction, pack);
  }
  if (pack.factions.size() == 0) file.refuse("needs at least one faction.");
  read_costs(costs, pack);
}

}  // namespace cursus::map_campaign
