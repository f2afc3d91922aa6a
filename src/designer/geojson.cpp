#include <algorithm>
#include <cmath>
#include <map>
#include <numbers>
#include <set>

#include <nlohmann/json.hpp>

#include "cursus/text/ids.hpp"
#include "designer/outlines.hpp"

namespace cursus::designer {
namespace {

/// Read from the JSON itself, as an Input for each of a million numbers would cost more than all the rest.
Polygon polygon_in(const Json& rings, const Input& geometry) {
  const auto expect = [&](bool holds) {
    if (!holds) geometry.refuse("its coordinates are not those of a polygon.", Cause::malformed);
  };
  const auto is_figure = [](const Json& value) {
    return value.is_number() && std::abs(value.get<double>()) < 1e12;
  };
  Polygon polygon;
  expect(rings.is_array());
  for (const Json& points : rings) {
    expect(points.is_array());
    Ring& ring = polygon.emplace_back();
    for (const Json& point : points) {
      expect(point.is_array() && point.size() >= 2 && is_figure(point[0]) && is_figure(point[1]));
      ring.push_back({point[0].get<double>(), -point[1].get<double>()});
    }
  }
  return polygon;
}

void add_polygons(const Input& geometry, std::vector<Polygon>& polygons) {
  const std::string type = geometry.at("type").text();
  if (type == "Polygon") polygons.push_back(polygon_in(geometry.at("coordinates").json(), geometry));
  if (type == "MultiPolygon") {
    for (const Json& rings : geometry.at("coordinates").json())
      polygons.push_back(polygon_in(rings, geometry));
  }
  for (const Input& member : geometry.items("geometries")) add_polygons(member, polygons);
}

std::string property_of(const Input& feature, const std::string& key) {
  const auto properties = feature.find("properties");
  const auto value = properties ? properties->find(key) : std::nullopt;
  return value && value->json().is_string() ? value->text() : "";
}

/// "name" if it tells any apart. Else the one that tells most apart, and for choice one like "NAME_2".
std::string naming_property(const std::vector<Input>& features) {
  std::map<std::string, std::set<std::string>> values;
  for (const Input& feature : features) {
    for (const auto& [key, value] : feature.members("properties")) {
      if (value.json().is_string()) values[key].insert(value.text());
    }
  }
  const auto merit = [](const auto& property) {
    const std::string key = text::id_of(property.first);
    const bool varies = property.second.size() > 1;
    const bool names = key.find("nam") != std::string::npos || key.find("nom") != std::string::npos ||
                       key.ends_with("nm") || key == "title" || key == "label";
    // A name has small letters, and a code has none.
    const bool reads = std::ranges::any_of(*property.second.rbegin(), [](char c) { return c >= 'a'; });
    return std::tuple(varies && key == "name", varies && names, reads, property.second.size(), names);
  };
  const auto best = std::ranges::max_element(values, {}, merit);
  return best == values.end() ? "" : best->first;
}

/// Degrees of longitude shrink towards the poles. Any other units are left as they are.
void flatten_globe(Outlines& map) {
  const Extent box = bounds_of(map);
  if (box.least.x < -181 || box.most.x > 361 || box.least.y < -91 || box.most.y > 91) return;
  const auto past_the_date_line = [](Point point) {
    return Point{point.x < 0 ? point.x + 360 : point.x, point.y};
  };
  Extent pacific;
  move_points(map, [&](Point point) {
    pacific.add(past_the_date_line(point));
    return point;
  });
  if (pacific.size().x < box.size().x - 90) move_points(map, past_the_date_line);
  const double shrink = std::max(0.2, std::cos((box.least.y + box.most.y) / 2 * std::numbers::pi / 180));
  move_points(map, [&](Point point) { return Point{point.x * shrink, point.y}; });
}

}  // namespace

std::vector<Polygon> polygons_of(const Input& feature) {
  std::vector<Polygon> polygons;
  if (const auto geometry = feature.find("geometry")) add_polygons(*geometry, polygons);
  return polygons;
}

Outlines read_geojson(const Input& file) {
  const std::vector<Input> features = file.has("features") ? file.items("features") : std::vector{file};
  const std::string naming = naming_property(features);
  Outlines map;
  std::map<std::string, std::size_t> named;
  for (const Input& feature : features) {
    const std::string name = property_of(feature, naming);
    for (std::size_t region = map.regions.size(); Polygon & polygon : polygons_of(feature)) {
      // Features with one name are the pieces of one region.
      if (!name.empty()) region = named.try_emplace(name, region).first->second;
      if (region == map.regions.size())
        map.regions.push_back({.name = name, .sea = text::id_of(property_of(feature, "kind")) == "sea"});
      map.regions[region].polygons.push_back(std::move(polygon));
    }
  }
  flatten_globe(map);
  return map;
}

}  // namespace cursus::designer
