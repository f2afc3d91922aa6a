// From another program's outlines to a pack's places and shapes.

#include <algorithm>
#include <cmath>
#include <mutex>
#include <set>

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "cursus/core/strings.hpp"
#include "cursus/text/ids.hpp"
#include "cursus/text/saved.hpp"
#include "designer/outlines.hpp"
#include "designer/tables.hpp"

namespace cursus::designer {
namespace {

/// The longer side of the sheet that the outlines are worked on. Lengths below are in its units.
constexpr double working_side = 2400;
/// Outlines that were drawn one by one seldom meet exactly.
constexpr double widest_gap = 1.5;

struct Area {
  std::string name;  ///< empty if it is too small to be a place
  bool sea = false;
  Ground ground;
  std::vector<std::size_t> neighbours;
};

[[noreturn]] void refuse_map(const std::string& source, std::string_view why,
                             Cause cause = Cause::impossible) {
  throw Refusal(cause, fmt::format("{} {}", source, why));
}

Json parsed_map(std::string_view bytes, const std::string& source) {
  // Each value takes tens of bytes once it is parsed.
  constexpr long most_values = 2'500'000;
  if (bytes.size() > most_map_megabytes << 20U ||
      std::ranges::count_if(bytes, [](char c) { return c == ',' || c == '[' || c == '{'; }) > most_values) {
    refuse_map(source,
               fmt::format("is too large. A map can have {} MB and about 800,000 points. Simplify it first.",
                           most_map_megabytes),
               Cause::too_large);
  }
  const std::string_view top = bytes.substr(0, 200);
  if (top.find("|File can be loaded in azgaar") != std::string_view::npos) {
    refuse_map(
        source,
        "is the generator's own saved map. Load it there, and choose Export and then \"full\" under JSON.");
  }
  if (top.find('{') == std::string_view::npos || top.starts_with("PK") || top.starts_with('<'))
    refuse_map(source, "is not GeoJSON. Export the map from its program as that.", Cause::malformed);
  return parse_json(text::decoded(bytes, source), source);
}

Outlines outlines_in(std::string_view bytes, const std::string& source, Divisions divisions) {
  const Json file = parsed_map(bytes, source);
  if (file.contains("arcs")) refuse_map(source, "is TopoJSON. Export the map as GeoJSON instead.");
  constexpr std::size_t most_features = 100'000;
  if (const auto features = file.find("features"); features != file.end() && features->size() > most_features)
    refuse_map(source, "has over 100,000 features. Export one layer of regions.", Cause::too_large);
  const Input input(file, source);
  Outlines map = is_from_azgaar(file) ? read_azgaar(input, divisions) : read_geojson(input);
  if (map.regions.size() > most_regions) {
    refuse_map(source,
               fmt::format("has {} regions, and a map can have {}. Merge some, or export a smaller part.",
                           map.regions.size(), most_regions),
               Cause::too_large);
  }
  return map;
}

/// Gives the sheet's size.
Point put_on_working_sheet(Outlines& map) {
  const Extent box = map.size ? Extent{.least = {}, .most = *map.size} : bounds_of(map);
  const double scale = working_side / std::max({box.size().x, box.size().y, 1e-9});
  move_points(map,
              [&](Point at) { return Point{(at.x - box.least.x) * scale, (at.y - box.least.y) * scale}; });
  return {box.size().x * scale, box.size().y * scale};
}

/// A comma would part it in a cell of names, and no two may be alike.
std::string fit_name(std::string name, std::set<std::string>& taken) {
  std::erase_if(name, [](char c) { return c == ',' || c == ';' || c == '#'; });
  name = controls_as_spaces(std::move(name));
  if (text::id_of(name).empty() || name.size() > 120) name = fmt::format("Region {}", taken.size() + 1);
  std::string unique = name;
  for (int number = 2; !taken.insert(text::id_of(unique)).second && number < 100; ++number)
    unique = fmt::format("{} {}", name, number);
  return unique;
}

std::vector<Area> areas_of(const Outlines& map) {
  constexpr std::size_t most_points = 60'000;
  std::vector<Area> areas;
  areas.reserve(map.regions.size());
  std::set<std::string> taken;
  for (const Outlines::Region& region : map.regions)
    areas.push_back(
        {.name = fit_name(region.name, taken), .sea = region.sea, .ground = Ground(region.polygons)});
  std::size_t points = most_points + 1;
  for (double tolerance = 0.4; points > most_points;) {
    points = 0;
    for (Area& area : areas) {
      // A town among counties may be smaller than the tolerance.
      const Ground simpler = area.ground.simplified(tolerance);
      if (simpler.area() > 0 || tolerance > 1) area.ground = simpler;
      for (const Ring& ring : area.ground.rings()) points += ring.size();
    }
    tolerance *= 2;
  }
  for (Area& area : areas) {
    if (!(area.ground.area() > 0)) area.name.clear();
  }
  return areas;
}

void find_neighbours(std::vector<Area>& areas, const std::string& source) {
  constexpr int most_pairs = 20'000;
  std::vector<Ground> surroundings;
  std::vector<Extent> boxes(areas.size());
  std::vector<Border> pairs;
  for (std::size_t one = 0; one < areas.size(); ++one) {
    surroundings.push_back(areas[one].ground.grown(widest_gap));
    boxes[one].add(surroundings.back().rings());
    for (std::size_t other = 0; other < one; ++other) {
      if (boxes[one].meets(boxes[other])) pairs.emplace_back(other, one);
    }
  }
  if (pairs.size() > most_pairs)
    refuse_map(source, "has shapes that lie on top of each other. Export one layer of regions.");
  for (auto [small, large] : pairs) {
    if (areas[small].ground.area() > areas[large].ground.area()) std::swap(small, large);
    // At a corner, a gap's length of each of two sides lies within the other's surroundings.
    const double least = std::min(4 * widest_gap, areas[small].ground.perimeter() / 4);
    if (areas[small].ground.outline_within(surroundings[large]) <= least) continue;
    areas[small].neighbours.push_back(large);
    areas[large].neighbours.push_back(small);
  }
}

std::string names_at(const std::vector<Area>& areas, const std::vector<std::size_t>& positions) {
  std::vector<std::string> names;
  names.reserve(positions.size());
  for (const std::size_t at : positions) names.push_back(areas[at].name);
  return fmt::format("{}", fmt::join(names, ", "));
}

text::Table factions_on(const Outlines& map, const std::vector<Area>& areas) {
  constexpr std::size_t homes_each = 3;
  text::Table table{.headings = {"Faction", "Colour", "Homes"}};
  std::set<std::string> taken;
  for (const Outlines::Faction& faction : map.factions) {
    std::vector<std::size_t> homes{faction.lands.front()};
    for (const std::size_t next : areas[homes.front()].neighbours) {
      if (homes.size() < homes_each && std::ranges::count(faction.lands, next) > 0) homes.push_back(next);
    }
    table.rows.push_back({.cells = {fit_name(faction.name, taken), faction.colour, names_at(areas, homes)}});
  }
  return table;
}

}  // namespace

Extent bounds_of(Outlines& map) {
  Extent box;
  move_points(map, [&](Point point) {
    box.add(point);
    return point;
  });
  return box;
}

Json read_map(std::string_view bytes, const std::string& source, Divisions divisions,
              const std::optional<Point>& picture) {
  // One at a time, for the memory that it takes.
  static std::mutex reading;
  const std::lock_guard guard(reading);
  Outlines map = outlines_in(bytes, source, divisions);
  const Point sheet = put_on_working_sheet(map);
  std::vector<Area> areas = areas_of(map);
  if (std::ranges::all_of(areas, &std::string::empty, &Area::name))
    refuse_map(source, "has no regions. They must be polygons, and not only points or lines.");
  find_neighbours(areas, source);

  const double scale = picture ? std::min(picture->x / sheet.x, picture->y / sheet.y) : 1;
  text::Table places{.headings = {"Place", "Borders", "X", "Y", "Kind"}};
  Json shapes{{"off_map", rings_json(Ground(map.off_map).simplified(1).rings(), scale)}};
  for (const Area& area : areas) {
    if (area.name.empty()) continue;
    const Point heart = area.ground.heart();
    places.rows.push_back({.cells = {area.name, names_at(areas, area.neighbours), in_cell(heart.x * scale),
                                     in_cell(heart.y * scale), area.sea ? "sea" : ""}});
    shapes["places"][area.name] = rings_json(area.ground.rings(), scale);
  }
  Json files{{"places.csv", table_json(places)}, {"shapes.json", {{"text", shapes.dump()}}}};
  if (!map.factions.empty()) files["factions.csv"] = table_json(factions_on(map, areas));
  return files;
}

}  // namespace cursus::designer
