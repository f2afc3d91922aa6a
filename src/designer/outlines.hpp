#pragma once

#include <optional>
#include <string>
#include <vector>

#include "designer/geometry.hpp"

namespace cursus::designer {

/// A map as another program drew it, in any units, with Y down.
struct Outlines {
  struct Region {
    std::string name;  ///< may be empty, or another's too
    std::vector<Polygon> polygons;
    bool sea = false;
  };
  struct Faction {
    std::string name;
    std::string colour;
    std::vector<std::size_t> lands;  ///< positions among the regions, the capital first
  };

  std::vector<Region> regions;
  std::vector<Polygon> off_map;
  std::vector<Faction> factions;
  std::optional<Point> size;  ///< of the sheet, if the file says
};

/// Of a GeoJSON feature, with Y down. None for a point or a line.
std::vector<Polygon> polygons_of(const Input& feature);
Outlines read_geojson(const Input& file);

bool is_from_azgaar(const Json& file);
Outlines read_azgaar(const Input& file, Divisions divisions);

void move_points(Outlines& map, auto move) {
  const auto move_all = [&](std::vector<Polygon>& polygons) {
    for (Polygon& polygon : polygons) {
      for (Ring& ring : polygon) {
        for (Point& point : ring) point = move(point);
      }
    }
  };
  for (Outlines::Region& region : map.regions) move_all(region.polygons);
  move_all(map.off_map);
}

Extent bounds_of(Outlines& map);

}  // namespace cursus::designer
