#include <algorithm>

#include "cursus/core/pack_file.hpp"
#include "cursus/games/map_campaign.hpp"
#include "cursus/tabletop/list_sheet.hpp"
#include "games/map_campaign/files/pack_file.hpp"

namespace cursus::map_campaign {

std::vector<tabletop::ArmyList> read_lists(const Files& files, const Pack& pack) {
  tabletop::Regions regions{"home", "anywhere"};
  for (const Place& place : pack.places) {
    if (!place.region.empty() && std::ranges::count(regions, place.region) == 0)
      regions.push_back(place.region);
  }
  std::vector<tabletop::ArmyList> lists;
  const auto sheet = files.find("lists.csv");
  if (sheet != files.end()) lists = tabletop::read_list_sheet(sheet->second, sheet->first, regions);
  if (sheet != files.end() && !files.contains("lists.json")) return lists;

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
