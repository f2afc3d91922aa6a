#pragma once

#include <algorithm>
#include <string>
#include <vector>

#include "cursus/core/board.hpp"
#include "cursus/core/files.hpp"

namespace cursus {

/// A place as the rules know it. Its links are positions in the list of sites.
struct Site {
  Atlas::Place place;  ///< its centre and rings, if it has any, are in the club's own units
  double longitude = 0;
  double latitude = 0;
  std::vector<std::size_t> land;
  std::vector<std::size_t> bridges;
  std::vector<std::size_t> seas;
};

/// A rule set's ids of places, as the links of a Site.
template <class PlaceId>
std::vector<std::size_t> site_numbers(const std::vector<PlaceId>& places) {
  std::vector<std::size_t> numbers;
  numbers.reserve(places.size());
  for (const PlaceId place : places) numbers.push_back(place.index);
  return numbers;
}

/// The pack's drawing.json, or a map of regions round the sites' positions if there is none or it lacks a
/// site. A Refusal names the file, the key and the cause.
Atlas read_atlas(const Files& pack, const std::vector<Site>& sites);

/// The outlines in a path of an atlas that read_atlas() gave.
std::vector<std::vector<Point>> rings_in(const std::string& path);

/// The least rectangle round some points.
struct Extent {
  Point least{1e300, 1e300};
  Point most{-1e300, -1e300};

  void add(Point point) {
    least = {std::min(least.x, point.x), std::min(least.y, point.y)};
    most = {std::max(most.x, point.x), std::max(most.y, point.y)};
  }
  void add(const std::vector<std::vector<Point>>& rings) {
    for (const std::vector<Point>& ring : rings) {
      for (const Point point : ring) add(point);
    }
  }
  [[nodiscard]] Point size() const { return {most.x - least.x, most.y - least.y}; }
  [[nodiscard]] bool meets(const Extent& other) const {
    return least.x <= other.most.x && other.least.x <= most.x && least.y <= other.most.y &&
           other.least.y <= most.y;
  }
};

/// What a club has under its places.
struct Backdrop {
  std::shared_ptr<const Atlas::Picture> picture;
  Point picture_size;  ///< in the units of the sites
  std::vector<std::vector<Point>> off_map;
  std::string credit;
};

/// Scales it all to a sheet. A site with no rings gets a region round its centre, and if all the centres are
/// the same, they are worked out from the links.
Atlas fitted_atlas(const std::vector<Site>& sites, Backdrop backdrop = {});

/// The atlas of `before` with the names and the links of `after`. No outline moves.
Atlas mended_atlas(Atlas atlas, const std::vector<Site>& before, const std::vector<Site>& after);

}  // namespace cursus
