// A pack that is written in JSON, as 250 BC is, turned into the tables that the designer edits.

#include <algorithm>
#include <cmath>

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "cursus/core/atlas.hpp"
#include "cursus/core/wording.hpp"
#include "cursus/designer/document.hpp"
#include "cursus/packs/pack.hpp"
#include "designer/tables.hpp"

namespace cursus::designer {
namespace {

using NamesById = std::map<std::string, std::string>;

/// A value, or a list of them, as a cell has it. An id among `names` becomes that name.
std::string cell_for(const Json& value, const NamesById& names = {}) {
  if (value.is_array()) {
    std::vector<std::string> items;
    for (const Json& item : value) items.push_back(cell_for(item, names));
    return fmt::format("{}", fmt::join(items, ", "));
  }
  if (value.is_number()) return value.dump();
  if (!value.is_string()) return value == true ? "yes" : "";
  const auto named = names.find(value);
  return named == names.end() ? value.get<std::string>() : named->second;
}

/// Sets a cell of the last row. A column is added when it first has a value.
void put_cell(text::Table& table, const std::string& heading, std::string cell) {
  if (cell.empty()) return;
  if (!table.column(heading)) table.headings.push_back(heading);
  std::vector<std::string>& cells = table.rows.back().cells;
  cells.resize(table.headings.size());
  cells[table.column(heading).value_or(0)] = std::move(cell);
}

/// "counts_as" is under "Counts as".
std::string heading_for(std::string key) {
  std::ranges::replace(key, '_', ' ');
  return capitalised(std::move(key));
}

Json places_by_id(const Files& pack) {
  const Json map = Json::parse(pack.at("map.json"));
  Json places = map.at("territories");
  places.update(map.value("seas", Json::object()));
  return places;
}

std::string kind_of_place(const Atlas::Place& place) {
  return place.deep ? "deep sea" : place.sea ? "sea" : place.mountain ? "mountain" : "";
}

text::Table places_table(const Json& places, const NamesById& names, const Atlas& atlas) {
  text::Table table{.headings = {"Place", "Worth", "Borders", "X", "Y"}};
  for (const Atlas::Place& drawn : atlas.places) {
    const Json& place = places.at(drawn.id);
    Json borders = place.value("land", Json::array());
    for (const Json& sea : place.value("seas", Json::array())) borders.push_back(sea);
    table.rows.push_back({.cells = {drawn.name, cell_for(place.value("rp", Json())), cell_for(borders, names),
                                    in_cell(drawn.centre.x), in_cell(drawn.centre.y)}});
    put_cell(table, "Kind", kind_of_place(drawn));
    put_cell(table, "Bridges", cell_for(place.value("bridges", Json()), names));
    for (const char* key : {"stronghold", "region", "aliases"})
      put_cell(table, heading_for(key), cell_for(place.value(key, Json())));
  }
  return table;
}

std::string shapes_file(const Atlas& atlas) {
  Json shapes{{"credit", atlas.credit}, {"off_map", rings_json(rings_in(atlas.off_map), 1)}};
  for (const Atlas::Place& place : atlas.places) shapes["places"][place.name] = rings_json(place.rings, 1);
  return shapes.dump();
}

text::Table factions_table(const Json& factions, const NamesById& names) {
  text::Table table{.headings = {"Faction", "Colour", "Homes"}};
  for (const Json& faction : factions) {
    table.rows.emplace_back();
    for (const auto& [key, value] : faction.items()) {
      const bool of_places = key == "homes" || key == "armies" || key == "fleet";
      put_cell(table, key == "name" ? "Faction" : heading_for(key),
               of_places ? cell_for(value, names) : cell_for(value));
    }
  }
  return table;
}

text::Table lists_table(const Json& file) {
  text::Table table{.headings = {"List", "Unit", "Kind", "Points", "Stands"}};
  for (const auto& [id, list] : file.at("lists").items()) {
    for (Json unit : list.at("units")) {
      table.rows.push_back({.cells = {id}});
      put_cell(table, "List name", list.at("name"));
      if (table.rows.size() == 1) put_cell(table, "Notes", file.value("credit", ""));
      const Json profile = unit.value("profile", Json::object());
      unit.erase("profile");
      for (const auto& [key, value] : unit.items())
        put_cell(table, key == "name" ? "Unit" : heading_for(key), cell_for(value));
      for (const auto& [heading, value] : profile.items()) put_cell(table, heading, cell_for(value));
    }
  }
  return table;
}

/// A pack in JSON is of 250 BC unless it says otherwise, and a pack of tables is not.
void keep_period(Files& pack) {
  Json manifest = Json::parse(pack.at("pack.json"));
  if (manifest.contains("calendar")) return;
  const Json tables = Json::parse(pack.contains("tables.json") ? pack.at("tables.json") : "{}");
  manifest["calendar"] = {{"year", tables.value(Json::json_pointer("/figures/first_year"), 250)},
                          {"era", "BC"}};
  if (!manifest.contains("words")) {
    manifest["warmaster"] = true;
    manifest["words"] = {{"laurels", {"Laurels", "Laurels"}}};
  }
  pack["pack.json"] = manifest.dump(2);
}

void tabulate(Files& pack, const Atlas& atlas) {
  const auto replace = [&](const char* json, const char* csv, const text::Table& table) {
    pack[csv] = text::csv_of(table);
    pack.erase(json);
  };
  NamesById names;
  for (const Atlas::Place& place : atlas.places) names[place.id] = place.name;
  if (pack.contains("map.json")) {
    replace("map.json", "places.csv", places_table(places_by_id(pack), names, atlas));
    keep_period(pack);
  }
  if (pack.erase("drawing.json") > 0) pack["shapes.json"] = shapes_file(atlas);
  if (pack.contains("factions.json"))
    replace("factions.json", "factions.csv", factions_table(Json::parse(pack.at("factions.json")), names));
  if (pack.contains("lists.json") && !pack.contains("lists.csv"))
    replace("lists.json", "lists.csv", lists_table(Json::parse(pack.at("lists.json"))));
}

}  // namespace

Files as_draft(Files pack, const std::vector<RuleSet>& rule_sets) {
  std::shared_ptr<const Rules> rules;
  try {
    if (is_map_campaign(pack, rule_sets)) rules = rule_sets.front().read_pack(pack);
  } catch (const Refusal&) {
    // Its JSON stays as it is, for the check to find fault with.
  }
  if (rules) tabulate(pack, *rules->atlas());
  // The engine's own rulebook follows the pack as it changes, and a copy would not follow the engine.
  const auto book = pack.find("rulebook.md");
  if (book != pack.end() && book->second == rule_sets.front().built_in_pack().at("rulebook.md"))
    pack.erase(book);
  tidy_tables(pack);
  return pack;
}

}  // namespace cursus::designer
