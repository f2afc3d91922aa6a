#include "games/map_campaign/game/rulebook_tables.hpp"

#include <array>

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "cursus/core/wording.hpp"
#include "cursus/text/numbers.hpp"
#include "games/map_campaign/model/queries.hpp"

namespace cursus::map_campaign {
namespace {

std::string in_words(std::size_t number) {
  if (number == 0) return "no";
  return number < 10 ? text::cardinal_words(static_cast<int>(number)) : std::to_string(number);
}

Json sorted_by_name(Json rows) {
  std::sort(rows.begin(), rows.end(),
            [](const Json& one, const Json& other) { return one["name"] < other["name"]; });
  return rows;
}

Json faction_table(const Pack& pack, const State& state) {
  Json rows = Json::array();
  std::size_t armies = 0;
  for (const FactionId id : pack.factions.ids()) {
    if (state[id].status == Status::left_out) continue;
    const Faction& faction = pack[id];
    std::vector<std::string> homes;
    homes.reserve(faction.homes.size());
    for (const PlaceId home : faction.homes) homes.push_back(pack[home].name);
    armies = std::max(armies, faction.starting_armies.size());
    rows.push_back({{"name", faction.name},
                    {"type", capitalised(faction.type)},
                    {"list", faction.list.name},
                    {"homes", fmt::format("{}", fmt::join(homes, ", "))}});
  }
  return {{"faction_count", capitalised(in_words(rows.size()))},
          {"starting_armies", in_words(armies) + (armies == 1 ? " army" : " armies")},
          {"factions", sorted_by_name(rows)}};
}

Json map_features(const Pack& pack) {
  std::vector<PlaceId> places = pack.places.ids();
  std::erase_if(places, [&](PlaceId place) { return pack[place].out_of_play; });
  std::ranges::sort(places, {}, [&](PlaceId place) { return pack[place].longitude; });
  std::vector<std::string> mountains;
  std::vector<std::string> bridges;
  std::map<std::string, std::vector<std::string>> regions;
  for (const PlaceId id : places) {
    const Place& place = pack[id];
    if (place.mountain) mountains.push_back((pack.own_period ? "" : "the ") + place.name);
    if (!place.region.empty()) regions[place.region].push_back(place.name);
    for (const PlaceId other : place.bridges) {
      if (place.name < pack[other].name) bridges.push_back(place.name + " to " + pack[other].name);
    }
  }
  Json values{{"territory_count", territories_in_play(pack)},
              {"mountains", listed(mountains)},
              {"bridges", listed(bridges)},
              {"regions", Json::array()}};
  for (auto& [region, names] : regions) {
    std::ranges::sort(names);
    values["regions"].push_back({{"name", capitalised(region)}, {"places", listed(names)}});
  }
  return values;
}

Json attrition_table(const std::vector<AttritionColumn>& columns) {
  Json table{{"sizes", Json::array()}, {"rows", Json::array()}};
  std::size_t rolls = 0;
  for (std::size_t i = 0; i < columns.size(); ++i) {
    const std::string upto = i + 1 < columns.size() ? fmt::format("-{}", columns[i + 1].from_cu - 1) : "+";
    table["sizes"].push_back(fmt::format("{}{}", columns[i].from_cu, upto));
    rolls = std::max(rolls, columns[i].losses.size());
  }
  for (std::size_t roll = 1; roll <= rolls; ++roll) {
    Json row{{"roll", fmt::format("{}{}", roll, roll == rolls ? "+" : "")}, {"losses", Json::array()}};
    for (const AttritionColumn& column : columns)
      row["losses"].push_back(column.losses[std::min(roll, column.losses.size()) - 1]);
    table["rows"].push_back(row);
  }
  return table;
}

Json upgrade_table(const std::vector<Upgrade>& upgrades) {
  Json rows = Json::array();
  for (const Upgrade& upgrade : upgrades) {
    rows.push_back({{"roll", rows.size() + 1},
                    {"name", upgrade.name},
                    {"points", upgrade.points},
                    {"text", upgrade.text}});
  }
  return rows;
}

/// Each row has a flag that is named for its favour.
Json laurels_table(const std::vector<Favour>& favours) {
  constexpr std::array flags{"gives_nothing", "gives_bonus", "gives_honour", "gives_ability", "gives_card"};
  Json rows = Json::array();
  for (std::size_t first = 0, end = 0; first < favours.size(); first = end) {
    while (end < favours.size() && favours[end] == favours[first]) ++end;
    const std::string upto = end > first + 1 ? fmt::format("-{}", end) : "";
    rows.push_back({{"roll", fmt::format("{}{}", first + 1, end == favours.size() ? "+" : upto)},
                    {flags.at(static_cast<std::size_t>(favours[first])), true}});
  }
  return rows;
}

Json list_line(const tabletop::UnitType& type) {
  std::vector<std::string> notes;
  if (type.command > 0) notes.push_back(fmt::format("command {}", type.command));
  if (type.unreliable) notes.emplace_back("Unreliable");
  if (!type.counts_as.empty()) notes.push_back("counts as " + type.counts_as);
  if (type.one_in_faction) notes.emplace_back("one only");
  if (type.one_in_army) notes.emplace_back("one in an army");
  return {{"name", type.name},
          {"points", type.points},
          {"stands", type.stands},
          {"min", type.min > 0 ? std::to_string(type.min) : "-"},
          {"max", type.max ? std::to_string(*type.max) : "-"},
          {"where", capitalised(fmt::format("{}", fmt::join(type.recruit, ", ")))},
          {"notes", capitalised(fmt::format("{}", fmt::join(notes, ", ")))}};
}

Json army_lists(const Pack& pack) {
  Json lists = Json::array();
  std::vector<std::string> seen;
  for (const Faction& faction : pack.factions) {
    if (contains(seen, faction.list.id)) continue;
    seen.push_back(faction.list.id);
    Json units = Json::array({list_line(faction.list.general)});
    for (const tabletop::UnitType& type : faction.list.units) units.push_back(list_line(type));
    lists.push_back({{"name", faction.list.name}, {"units", units}});
  }
  return sorted_by_name(lists);
}

}  // namespace

Json rulebook_tables(const Pack& pack, const State& state) {
  Json cards = Json::array();
  for (const Card& card : pack.cards)
    cards.push_back({{"name", card.name}, {"copies", card.copies}, {"text", card.text}});
  Json values{{"title", pack.name},
              {"attrition", attrition_table(pack.attrition)},
              {"honours", upgrade_table(pack.honours)},
              {"abilities", upgrade_table(pack.abilities)},
              {"laurels", laurels_table(pack.laurels)},
              {"cards", sorted_by_name(cards)},
              {"lists", army_lists(pack)}};
  values.update(faction_table(pack, state));
  values.update(map_features(pack));
  return values;
}

}  // namespace cursus::map_campaign
