#include <algorithm>
#include <cmath>

#include <fmt/core.h>

#include "cursus/core/pack_file.hpp"
#include "cursus/core/refusal.hpp"
#include "cursus/core/wording.hpp"
#include "cursus/games/map_campaign.hpp"
#include "cursus/tabletop/list_sheet.hpp"
#include "games/map_campaign/files/pack_file.hpp"

namespace cursus::map_campaign {

namespace {

constexpr int usual_points_per_cu = 200;

/// The prices of all troops that factions can have, from the least.
std::vector<int> prices_of_troops(const Pack& pack) {
  std::vector<int> prices;
  for (const Faction& faction : pack.factions) {
    for (const tabletop::UnitType& type : faction.list.units) {
      if (!type.is_character()) prices.push_back(type.points);
    }
  }
  std::ranges::sort(prices);
  return prices;
}

/// A round number that buys about three units, unless the usual one suits them.
int points_per_cu_for(const std::vector<int>& prices) {
  const int middling = prices.empty() ? usual_points_per_cu : prices[prices.size() / 2];
  if (middling >= 30 && middling <= 250) return usual_points_per_cu;
  int points = 1;
  for (int tens = 1; tens <= 10000; tens *= 10) {
    for (const int round : {tens, 2 * tens, 5 * tens}) points = round <= 3 * middling ? round : points;
  }
  return points;
}

}  // namespace

void fit_to_lists(Pack& pack) {
  const std::vector<int> prices = prices_of_troops(pack);
  int& per_cu = pack.figures.points_per_cu;
  if (per_cu == 0) {
    per_cu = points_per_cu_for(prices);
    for (std::vector<Upgrade>* table : {&pack.honours, &pack.abilities}) {
      for (Upgrade& upgrade : *table)
        upgrade.points = static_cast<int>(std::lround(1.0 * upgrade.points * per_cu / usual_points_per_cu));
    }
  }
  constexpr int most_units = 6000;
  if (!prices.empty() && pack.figures.army_most_cu * per_cu / prices.front() > most_units) {
    throw Refusal(
        Cause::malformed,
        fmt::format(
            "tables.json: with a points_per_cu of {}, an army could have over {} units of {} each. Lower it.",
            per_cu, most_units, counted(prices.front(), "point")));
  }
  if (has_rosters(pack)) return;
  for (Upgrade& ability : pack.abilities) ability.points = 0;
}

std::vector<tabletop::ArmyList> read_lists(const Files& files, const Pack& pack) {
  tabletop::Regions regions{"home", "anywhere"};
  for (const Place& place : pack.places) {
    if (!place.region.empty() && std::ranges::count(regions, place.region) == 0)
      regions.push_back(place.region);
  }
  std::vector<tabletop::ArmyList> lists;
  const auto sheet = files.find("lists.csv");
  if (sheet != files.end()) lists = tabletop::read_list_sheet(sheet->second, sheet->first, regions);
  if (!files.contains("lists.json")) return lists;

  const PackFile file(files, "lists.json");
  file.input().only({"credit", "lists"});
  for (const auto& [id, list] : file.input().at("lists").members()) {
    list.only({"name", "units"});
    if (std::ranges::count(lists, id, &tabletop::ArmyList::id) > 0) continue;
    lists.push_back(
        tabletop::read_army_list(id, {list.at("name").text(), list, list.at("units").items()}, regions));
  }
  return lists;
}

Files with_lists_as_spreadsheet(Files files) {
  const std::string credit = PackFile(files, "lists.json").input().text_or("credit", "Army lists");
  files["lists.csv"] = tabletop::list_sheet(read_lists(files, read_pack(files)), credit);
  files.erase("lists.json");
  return files;
}

}  // namespace cursus::map_campaign
