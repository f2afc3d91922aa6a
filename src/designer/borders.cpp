#include <algorithm>
#include <cmath>
#include <numbers>
#include <numeric>
#include <set>

#include "designer/geometry.hpp"

namespace cursus::designer {
namespace {

/// In degrees, and negative if it is seen from the right.
double angle_seen_from(Point eye, Point one, Point other) {
  const Point to_one{one.x - eye.x, one.y - eye.y};
  const Point to_other{other.x - eye.x, other.y - eye.y};
  const double across = to_one.x * to_other.y - to_one.y * to_other.x;
  return std::atan2(across, to_one.x * to_other.x + to_one.y * to_other.y) * 180 / std::numbers::pi;
}

/// The wider an edge looks from the points on either side, the shorter the border that it crosses. At 180
/// degrees together that is a corner, and one wide angle alone means that a third place lies between.
bool is_plain_border(const std::vector<Point>& points, const std::vector<std::set<std::size_t>>& neighbours,
                     const Border& edge) {
  double left = 0;
  double right = 0;
  for (const std::size_t third : neighbours[edge.first]) {
    if (!neighbours[edge.second].contains(third)) continue;
    const double angle = angle_seen_from(points[third], points[edge.first], points[edge.second]);
    left = std::max(left, angle);
    right = std::max(right, -angle);
  }
  return left + right < 162 && std::max(left, right) < 112;
}

}  // namespace

std::vector<Border> propose_borders(const std::vector<Point>& points) {
  std::vector<Border> edges = delaunay_edges(points);
  std::vector<std::set<std::size_t>> neighbours(points.size());
  for (const auto& [one, other] : edges) {
    neighbours[one].insert(other);
    neighbours[other].insert(one);
  }
  std::ranges::sort(edges, {}, [&](const Border& edge) {
    const Point one = points[edge.first];
    const Point other = points[edge.second];
    return std::hypot(one.x - other.x, one.y - other.y);
  });

  // The shortest edge between two groups is kept whatever it looks like, so that none is cut off.
  std::vector<std::size_t> group(points.size());
  std::iota(group.begin(), group.end(), 0);
  std::vector<Border> borders;
  for (const Border& edge : edges) {
    const std::size_t one = group[edge.first];
    const std::size_t other = group[edge.second];
    if (one != other) std::ranges::replace(group, one, other);
    if (one != other || is_plain_border(points, neighbours, edge)) borders.push_back(edge);
  }
  std::ranges::sort(borders);
  return borders;
}

}  // namespace cursus::designer
