#include "games/map_campaign/files/pack_defaults.hpp"

#include <algorithm>

#include <nlohmann/json.hpp>

#include "cursus/core/pack_file.hpp"
#include "cursus/text/ids.hpp"
#include "games/map_campaign/files/csv/tables.hpp"
#include "games/map_campaign/files/pack_file.hpp"

namespace cursus::map_campaign {
namespace {

/// What 250 BC's deck has of its own peoples and gods.
constexpr std::string_view deck_for_any_period = R"({
  "plague": {"amount_by_type": null, "text": "A land force rolls for attrition at +1."},
  "siege-engineers": {"text": "An army gains a siege train."},
  "revolt": {"amount_by_type": null,
    "text": "A territory that is nobody's home and holds no force turns neutral on 4+."},
  "mercenaries": {"amount_by_type": null, "text": "An army gains 1 CU. It can be played on an open battle."},
  "bad-omens": null,
  "lost-dispatches": {"name": "Lost Dispatches", "copies": 3, "effect": "cancel_move",
    "text": "An army's move is cancelled. On an open battle, the attacker goes back."},
  "favour-of-the-gods": null,
  "forewarned": {"name": "Forewarned", "copies": 3, "effect": "ward",
    "text": "It stays in force, unseen, until it cancels the next card aimed at your faction."}})";

Json standard_file(const std::string& name) { return Json::parse(embedded::pack_250bc().at(name)); }

Json own_file(const Files& files, const std::string& name) {
  if (!files.contains(name)) return Json::object();
  const PackFile file(files, name);
  static_cast<void>(file.input().members());  // it must be an object
  return file.input().json();
}

/// What is of the wrong type is left for its reader to refuse.
void fill_from(Json& own, const Json& standard) {
  if (own.is_null()) own = standard;
  if (!own.is_object() || !standard.is_object()) return;
  for (const auto& [key, value] : standard.items()) fill_from(own[key], value);
}

Json tables_in_full(const Files& files) {
  Json standard = standard_file("tables.json");
  standard["figures"].erase("points_per_cu");  // it is fitted to the lists
  Json tables = own_file(files, "tables.json");
  fill_from(tables, standard);
  return tables;
}

Json costs_in_full(const Files& files, const Json& factions) {
  const Json standard = standard_file("costs.json");
  Json types = Json::object();
  for (const auto& [id, faction] : Input(factions, "factions.json").members()) {
    const std::string type = faction.text_or("type", "");
    if (!type.empty()) types[type] = standard["types"].value(type, Json::object());
  }
  Json costs = own_file(files, "costs.json");
  fill_from(costs["all"], standard["all"]);
  if (!costs.contains("types")) costs["types"] = std::move(types);
  return costs;
}

bool plays_without_fleets(const Input& manifest) {
  const Json without = manifest.json().value("without", Json());
  return without.is_array() && std::ranges::any_of(without, [](const Json& feature) {
           return feature.is_string() && text::id_of(feature.get<std::string>()) == "fleets";
         });
}

/// As in 250 BC, homes are worth 5, 4 and 3, and a capital has a stronghold.
void settle_homes(Json& map, Json& factions) {
  Json& territories = map["territories"];
  for (Json& faction : factions) {
    if (!faction.is_object() || !faction.value("homes", Json()).is_array()) continue;
    int worth = 5;
    for (const Json& home : faction["homes"]) {
      if (!home.is_string() || !territories.contains(home.get<std::string>())) continue;
      Json& place = territories[home.get<std::string>()];
      if (worth == 5 && place["stronghold"] != 0) faction.emplace("stronghold", place["stronghold"]);
      place.emplace("rp", std::max(worth--, 3));
    }
  }
  for (Json& place : territories) place.emplace("rp", 2);
}

/// 250 BC's share of what there is to win, and always more than anyone starts with.
int victory_for(const Json& options, const Json& map, const Json& factions, int share_of_sixty) {
  const Json by = options.value("victory_by", Json());
  if (by == "places") {
    const std::string places = options.value("victory_places", Json()).dump();
    return static_cast<int>(std::ranges::count(places, ',')) + 1;
  }
  const Input lands = Input(map, "map.json").at("territories");
  const auto count = [&](const Input& land) { return by == "worth" ? land.number_or("rp", 0, 0, 99) : 1; };
  int all = 0;
  for (const auto& [id, land] : lands.members()) all += count(land);
  int most_held = 0;
  for (const auto& [id, faction] : Input(factions, "factions.json").members()) {
    int held = 0;
    for (const std::string& home : faction.texts("homes"))
      held += lands.has(home) ? count(lands.at(home)) : 0;
    most_held = std::max(most_held, held);
  }
  // Among few factions, the share of eight would be had without a fight.
  const int fair_share = all / std::max(static_cast<int>(factions.size()), 1);
  const int wanted = std::max(
      {(all * share_of_sixty + 59) / 60, fair_share + (fair_share + 3) / 4, most_held + most_held / 2 + 1});
  return std::clamp(wanted, 1, std::max(all, 1));
}

void fill_options(Json& manifest, const Json& map, const Json& factions) {
  Json standard = standard_file("pack.json");
  Json& options = manifest["options"];
  if (options.is_null()) options = Json::object();
  if (!options.is_object()) return;
  if (!manifest.contains("presets")) {
    // The club's own options hold under this one too.
    Json club = standard["presets"]["club"];
    club["victory"] = victory_for(options, map, factions, club["victory"]);
    for (const auto& [key, value] : options.items()) club.erase(key);
    manifest["presets"]["club"] = std::move(club);
  }
  standard["options"]["victory"] = victory_for(options, map, factions, standard["options"]["victory"]);
  fill_from(options, standard["options"]);
}

void fill_period(Json& manifest, const Json& map) {
  manifest.emplace("name", "A campaign");
  manifest.emplace("calendar", Json::object());
  if (!map.value("seas", Json()).empty() || plays_without_fleets(Input(manifest, "pack.json"))) return;
  if (Json& without = manifest["without"]; without.is_null() || without.is_array())
    without.push_back("fleets");
}

void do_without_lists(Json& factions, Faults& faults) {
  std::size_t named = 0;
  for (Json& faction : factions) named += faction.is_object() ? faction.erase("list") : 0;
  if (named == 0) return;
  faults.push_back({.file = "factions.json",
                    .message = "It names army lists, but the pack has no lists.csv, so armies are points.",
                    .warning = true});
}

void require_file(const Files& files, const std::string& table, const std::string& json, Faults& faults) {
  if (files.contains(table) || files.contains(json)) return;
  faults.push_back(
      {.file = table, .message = "The pack has no " + table + ", and no " + json + " in its place."});
}

}  // namespace

Files in_full(Files files, bool fill_gaps, Faults& faults) {
  const auto is_from_table = [&](const char* table, const char* json) {
    return files.contains(table) && !files.contains(json);
  };
  const bool has_places = is_from_table("places.csv", "map.json");
  const bool has_factions = is_from_table("factions.csv", "factions.json");
  Json manifest = own_file(files, "pack.json");
  const bool is_of_any_period = has_places || !manifest.contains("rules");
  fill_gaps = fill_gaps || is_of_any_period;
  const auto lacks = [&](const char* name) { return !files.contains(name); };
  if (!fill_gaps &&
      std::ranges::none_of(std::array{"tables.json", "costs.json", "cards.json", "map.json", "factions.json"},
                           lacks))
    return files;

  require_file(files, "places.csv", "map.json", faults);
  require_file(files, "factions.csv", "factions.json", faults);
  const Json tables = tables_in_full(files);
  const csv::MapTerms terms{!plays_without_fleets(Input(manifest, "pack.json")),
                            Input(tables, "tables.json").at("figures").at("stronghold_most").number(1, 20)};
  Json map = has_places ? csv::read_places(files, terms, faults) : own_file(files, "map.json");
  map.emplace("territories", Json::object());
  Json factions = has_factions ? csv::read_factions(files, map, faults) : own_file(files, "factions.json");
  if (lacks("lists.csv") && lacks("lists.json") && lacks("tables.json")) do_without_lists(factions, faults);
  if (has_places) settle_homes(map, factions);
  if (is_of_any_period) {
    fill_period(manifest, map);
    fill_options(manifest, map, factions);
  }
  if (lacks("cards.json")) {
    Json deck = standard_file("cards.json");
    deck.merge_patch(Json::parse(deck_for_any_period));
    files["cards.json"] = deck.dump();
  }
  files["costs.json"] = costs_in_full(files, factions).dump();
  files["tables.json"] = tables.dump();
  files["pack.json"] = manifest.dump();
  files["map.json"] = map.dump();
  files["factions.json"] = factions.dump();
  return files;
}

}  // namespace cursus::map_campaign
