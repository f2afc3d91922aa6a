#pragma once

#include <cmath>
#include <map>
#include <vector>

#include "cursus/core/atlas.hpp"

namespace cursus::plane {

using Ring = std::vector<Point>;

inline Point operator+(Point one, Point other) { return {one.x + other.x, one.y + other.y}; }
inline Point operator-(Point one, Point other) { return {one.x - other.x, one.y - other.y}; }
inline Point operator*(Point point, double scale) { return {point.x * scale, point.y * scale}; }
inline double dot(Point one, Point other) { return one.x * other.x + one.y * other.y; }
inline double length(Point way) { return std::sqrt(dot(way, way)); }
inline Point rounded(Point point) { return {std::round(point.x), std::round(point.y)}; }

/// Calls `meet` once for each two points that may be within `reach` of each other, and for few others.
template <class Meet>
void for_near_pairs(const std::vector<Point>& points, double reach, const Meet& meet) {
  std::map<std::pair<long, long>, std::vector<std::size_t>> squares;
  for (std::size_t i = 0; i < points.size(); ++i) {
    const long column = std::lround(points[i].x / reach);
    const long row = std::lround(points[i].y / reach);
    for (long near = column - 1; near <= column + 1; ++near) {
      const auto end = squares.upper_bound({near, row + 1});
      for (auto square = squares.lower_bound({near, row - 1}); square != end; ++square) {
        for (const std::size_t j : square->second) meet(i, j);
      }
    }
    squares[{column, row}].push_back(i);
  }
}

/// Each site's neighbours, by land or water, in order.
using Neighbours = std::vector<std::vector<std::size_t>>;
Neighbours neighbours_among(const std::vector<Site>& sites);

/// Points for sites that have none, from their grid names or else their links.
std::vector<Point> points_from_links(const std::vector<Site>& sites, const Neighbours& neighbours);
/// Moves those that are nearer to each other than `gap`.
void spread(std::vector<Point>& points, double gap);

/// Each site's region: what is nearer to it than to any other, and within its `reach`. Two that are not
/// neighbours stop short of each other.
std::vector<Ring> regions_round(const std::vector<Point>& points, const std::vector<double>& reach,
                                const Neighbours& neighbours);

/// How far a point is from the nearest outline. Negative outside.
double clearance(const std::vector<Ring>& rings, Point point);
/// A point well inside.
Point heart_of(const std::vector<Ring>& rings);
std::string path_round(const std::vector<Ring>& rings);

/// The middle of each border that two outlines share, by the places' positions, the lesser first.
using Contacts = std::map<std::pair<std::size_t, std::size_t>, Point>;
Contacts contacts_among(const std::vector<Atlas::Place>& places);

/// Gives an atlas that has its outlines its bridges, roads, lanes and barriers.
void draw_links(Atlas& atlas, const std::vector<Site>& sites, const Neighbours& neighbours);

}  // namespace cursus::plane
