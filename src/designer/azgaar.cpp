// Azgaar's Fantasy Map Generator exports its cells, each with a province and a state, and no province's
// shape.

#include <algorithm>
#include <deque>
#include <limits>
#include <map>

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include "designer/outlines.hpp"

namespace cursus::designer {
namespace {

constexpr int any_number = std::numeric_limits<int>::max();

struct Cell {
  std::vector<Polygon> polygons;
  int province = 0;  ///< 0 for none, as with `state`
  int state = 0;
  bool land = false;
  bool ocean = false;
  std::vector<int> neighbours;
  std::optional<std::size_t> region;
};

using Cells = std::map<int, Cell>;

/// A province or a state. Only the JSON export names them.
struct Division {
  std::string name;
  std::string colour;
  int centre = -1;  ///< the cell of its capital
};

using DivisionsById = std::map<int, Division>;

Cell cell_in(const Input& values, std::string_view neighbours) {
  Cell cell{.province = values.number_or("province", 0, 0, any_number),
            .state = values.number_or("state", 0, 0, any_number)};
  for (const Input& next : values.items(neighbours)) cell.neighbours.push_back(next.number(0, any_number));
  return cell;
}

Cells cells_of_geojson(const Input& file) {
  Cells cells;
  for (const Input& feature : file.items("features")) {
    const Input values = feature.at("properties");
    Cell& cell = cells[values.at("id").number(0, any_number)] = cell_in(values, "neighbors");
    cell.polygons = polygons_of(feature);
    cell.ocean = values.text_or("type", "") == "ocean";
    cell.land = !cell.ocean && values.text_or("type", "") != "lake";
  }
  return cells;
}

/// The generator leaves 0 or null in a list for what has gone.
std::vector<Input> records_in(const Input& pack, std::string_view list) {
  std::vector<Input> records = pack.items(list);
  std::erase_if(records, [](const Input& record) { return !record.json().is_object(); });
  return records;
}

Cells cells_of_json(const Input& pack, const Input& vertices, const std::optional<Point>& size) {
  constexpr int sea_level = 20;
  std::vector<Point> corners;
  for (const Input& vertex : vertices.items()) {
    const std::vector<Input> at = vertex.at("p").items();
    if (at.size() != 2) vertex.refuse("this is not a point.", Cause::malformed);
    // The outermost cells reach far off the sheet.
    const Point limit = size.value_or(Point{1e6, 1e6});
    corners.push_back({std::clamp(at[0].real(), 0.0, limit.x), std::clamp(at[1].real(), 0.0, limit.y)});
  }
  std::map<int, bool> is_lake;
  for (const Input& body : records_in(pack, "features"))
    is_lake[body.number_or("i", 0, 0, any_number)] = body.text_or("type", "") == "lake";
  Cells cells;
  for (const Input& values : records_in(pack, "cells")) {
    Cell& cell = cells[values.at("i").number(0, any_number)] = cell_in(values, "c");
    Ring& ring = cell.polygons.emplace_back().emplace_back();
    for (const Input& corner : values.items("v"))
      ring.push_back(
          corners[static_cast<std::size_t>(corner.number(0, static_cast<int>(corners.size()) - 1))]);
    cell.land = values.at("h").real() >= sea_level;
    cell.ocean = !cell.land && !is_lake[values.number_or("f", 0, 0, any_number)];
  }
  return cells;
}

DivisionsById divisions_in(const Input& pack, std::string_view list) {
  DivisionsById divisions;
  for (const Input& record : records_in(pack, list)) {
    divisions[record.number_or("i", 0, 0, any_number)] = {
        .name = record.text_or("name", ""),
        .colour = record.text_or("color", ""),
        .centre = record.number_or("center", -1, -1, any_number)};
  }
  return divisions;
}

void add_lands(Outlines& map, Cells& cells, int Cell::* division, std::string_view noun,
               DivisionsById known) {
  std::map<int, std::size_t> regions;
  for (auto& [id, cell] : cells) {
    const int number = cell.*division;
    if (!cell.land || number == 0) continue;
    const auto [region, is_new] = regions.try_emplace(number, map.regions.size());
    cell.region = region->second;
    const std::string& name = known[number].name;
    if (is_new) map.regions.push_back({.name = name.empty() ? fmt::format("{} {}", noun, number) : name});
  }
}

/// Gives a sea the water that is nearer to `start` than to where any other began.
void flood(Cells& cells, int start, std::size_t sea, std::map<int, int>& distances) {
  distances[start] = 0;
  for (std::deque<int> fresh{start}; !fresh.empty(); fresh.pop_front()) {
    Cell& cell = cells.at(fresh.front());
    cell.region = sea;
    const int further = distances.at(fresh.front()) + 1;
    for (const int next : cell.neighbours) {
      const auto known = distances.find(next);
      if (known == distances.end() || known->second <= further) continue;
      known->second = further;
      fresh.push_back(next);
    }
  }
}

/// The land on which a sea has most coast, if any.
std::optional<std::size_t> chief_coast(const Cells& cells, std::size_t sea) {
  std::map<std::size_t, int> lengths;
  for (const auto& [id, cell] : cells) {
    if (cell.region != sea) continue;
    for (const int next : cell.neighbours) {
      const auto shore = cells.find(next);
      if (shore != cells.end() && shore->second.land && shore->second.region)
        ++lengths[*shore->second.region];
    }
  }
  const auto longest = std::ranges::max_element(lengths, {}, [](const auto& coast) { return coast.second; });
  return longest == lengths.end() ? std::nullopt : std::optional(longest->first);
}

/// One ocean would put every port a move from every other, so it is cut up. Each sea begins as far as it can
/// from the others.
void add_seas(Outlines& map, Cells& cells) {
  std::map<int, int> distances;
  for (const auto& [id, cell] : cells) {
    if (cell.ocean) distances[id] = any_number;
  }
  const std::size_t lands = map.regions.size();
  const std::size_t seas = std::clamp<std::size_t>(lands / 6, 3, 40);
  while (!distances.empty() && map.regions.size() < lands + seas) {
    const auto furthest = std::ranges::max_element(distances, {}, [](const auto& one) { return one.second; });
    if (furthest->second < 3) break;
    flood(cells, furthest->first, map.regions.size(), distances);
    map.regions.push_back({.sea = true});
  }
  for (std::size_t sea = lands; sea < map.regions.size(); ++sea) {
    const auto coast = chief_coast(cells, sea);
    map.regions[sea].name = coast ? map.regions[*coast].name + " Sea" : "Open Sea";
  }
}

void add_factions(Outlines& map, const Cells& cells, DivisionsById states) {
  constexpr std::size_t most_factions = 8;
  std::map<int, Outlines::Faction> factions;
  std::map<int, int> sizes;
  for (const auto& [id, cell] : cells) {
    if (!cell.land || !cell.region || cell.state == 0) continue;
    ++sizes[cell.state];
    std::vector<std::size_t>& lands = factions[cell.state].lands;
    if (std::ranges::count(lands, *cell.region) == 0) lands.push_back(*cell.region);
    if (states[cell.state].centre == id)
      std::iter_swap(lands.begin(), std::ranges::find(lands, *cell.region));
  }
  while (!sizes.empty() && map.factions.size() < most_factions) {
    const int largest =
        std::ranges::max_element(sizes, {}, [](const auto& one) { return one.second; })->first;
    sizes.erase(largest);
    const Division& state = states[largest];
    map.factions.push_back({.name = state.name.empty() ? fmt::format("State {}", largest) : state.name,
                            .colour = state.colour,
                            .lands = factions[largest].lands});
  }
}

Outlines outlines_of(Cells cells, Divisions wanted, const DivisionsById& provinces,
                     const DivisionsById& states) {
  Outlines map;
  if (wanted == Divisions::provinces) add_lands(map, cells, &Cell::province, "Province", provinces);
  const bool by_province = !map.regions.empty();
  if (!by_province) add_lands(map, cells, &Cell::state, "State", states);
  if (map.regions.empty()) return map;
  add_seas(map, cells);
  if (by_province) add_factions(map, cells, states);
  for (auto& [id, cell] : cells) {
    if (!cell.region && !cell.land) continue;
    std::vector<Polygon>& whole = cell.region ? map.regions[*cell.region].polygons : map.off_map;
    std::ranges::move(cell.polygons, std::back_inserter(whole));
  }
  return map;
}

}  // namespace

bool is_from_azgaar(const Json& file) {
  const auto has = [&](const char* path) { return file.contains(Json::json_pointer(path)); };
  return has("/info/mapName") ||
         (has("/features/0/properties/neighbors") && has("/features/0/properties/province"));
}

Outlines read_azgaar(const Input& file, Divisions divisions) {
  if (!file.has("info")) return outlines_of(cells_of_geojson(file), divisions, {}, {});
  const auto pack = file.has("pack") ? file.find("pack") : file.find("cells");
  // Older versions have the vertices beside the pack.
  const auto vertices = pack && pack->has("vertices") ? pack->find("vertices") : file.find("vertices");
  if (!pack || !pack->has("cells") || !vertices) {
    file.refuse(
        "this export has no outlines. In Azgaar's generator choose Export, and then \"full\" under JSON, or "
        "\"cells\" under GeoJSON.");
  }
  const Input info = file.at("info");
  std::optional<Point> size;
  if (info.has("width") && info.has("height"))
    size = {std::clamp(info.at("width").real(), 1.0, 1e6), std::clamp(info.at("height").real(), 1.0, 1e6)};
  Outlines map = outlines_of(cells_of_json(*pack, *vertices, size), divisions,
                             divisions_in(*pack, "provinces"), divisions_in(*pack, "states"));
  map.size = size;
  return map;
}

}  // namespace cursus::designer
