#include <algorithm>
#include <limits>
#include <numbers>

#include <fmt/core.h>

#include "core/atlas/plane.hpp"

namespace cursus::plane {
namespace {

Ring disc_round(Point centre, double radius) {
  constexpr int corners = 24;
  Ring ring;
  for (int corner = 0; corner < corners; ++corner) {
    const double angle = 2 * std::numbers::pi * corner / corners;
    ring.push_back(centre + Point{std::cos(angle), std::sin(angle)} * radius);
  }
  return ring;
}

/// Takes off what lies more than `distance` from `origin` in the direction of the unit vector `way`.
void cut(Ring& ring, Point origin, Point way, double distance) {
  const auto beyond = [&](Point point) { return dot(point - origin, way) - distance; };
  if (std::ranges::none_of(ring, [&](Point point) { return beyond(point) > 0; })) return;
  Ring kept;
  Point from = ring.back();
  for (const Point to : ring) {
    if ((beyond(from) > 0) != (beyond(to) > 0))
      kept.push_back(from + (to - from) * (beyond(from) / (beyond(from) - beyond(to))));
    if (beyond(to) <= 0) kept.push_back(to);
    from = to;
  }
  ring = std::move(kept);
}

constexpr double mesh = 8;
using Square = std::pair<int, int>;

/// The squares of a mesh that an outline runs through or close by.
std::vector<Square> squares_along(const std::vector<Ring>& rings) {
  std::vector<Square> squares;
  const auto on_mesh = [](double figure) { return static_cast<int>(std::floor(figure / mesh)); };
  for (const Ring& ring : rings) {
    Point from = ring.back();
    for (const Point to : ring) {
      const int steps = 1 + static_cast<int>(2 * length(to - from) / mesh);
      for (int step = 0; step < steps; ++step) {
        const Point at = from + (to - from) * (static_cast<double>(step) / steps);
        for (int x = on_mesh(at.x - 2); x <= on_mesh(at.x + 2); ++x) {
          for (int y = on_mesh(at.y - 2); y <= on_mesh(at.y + 2); ++y) squares.emplace_back(x, y);
        }
      }
      from = to;
    }
  }
  std::ranges::sort(squares);
  squares.erase(std::unique(squares.begin(), squares.end()), squares.end());
  return squares;
}

}  // namespace

std::vector<Ring> regions_round(const std::vector<Point>& points, const std::vector<double>& reach,
                                const Neighbours& neighbours) {
  constexpr double half_gap = 10;
  std::vector<Ring> regions;
  regions.reserve(points.size());
  for (std::size_t i = 0; i < points.size(); ++i) regions.push_back(disc_round(points[i], reach[i]));
  for_near_pairs(points, 2 * (std::ranges::max(reach) + half_gap), [&](std::size_t one, std::size_t other) {
    const double apart = length(points[other] - points[one]);
    if (apart < 1) return;
    const Point way = (points[other] - points[one]) * (1 / apart);
    const double gap = std::ranges::binary_search(neighbours[one], other) ? 0 : std::min(half_gap, apart / 4);
    cut(regions[one], points[one], way, apart / 2 - gap);
    cut(regions[other], points[other], way * -1, apart / 2 - gap);
  });
  return regions;
}

double clearance(const std::vector<Ring>& rings, Point point) {
  double least = std::numeric_limits<double>::max();
  bool inside = false;
  for (const Ring& ring : rings) {
    Point from = ring.back();
    for (const Point to : ring) {
      const Point edge = to - from;
      if ((from.y > point.y) != (to.y > point.y) && point.x < from.x + edge.x * (point.y - from.y) / edge.y)
        inside = !inside;
      const double along = std::clamp(dot(point - from, edge) / std::max(dot(edge, edge), 1e-9), 0.0, 1.0);
      least = std::min(least, length(from + edge * along - point));
      from = to;
    }
  }
  return inside ? least : -least;
}

Point heart_of(const std::vector<Ring>& rings) {
  const Ring& largest = *std::ranges::max_element(rings, {}, &Ring::size);
  const auto [left, right] = std::ranges::minmax(largest, {}, &Point::x);
  const auto [top, bottom] = std::ranges::minmax(largest, {}, &Point::y);
  Point best{(left.x + right.x) / 2, (top.y + bottom.y) / 2};
  double most = clearance(rings, best);
  for (int column = 1; column < 10; ++column) {
    for (int row = 1; row < 10; ++row) {
      const Point point{std::lerp(left.x, right.x, column / 10.0), std::lerp(top.y, bottom.y, row / 10.0)};
      const double room = clearance(rings, point);
      if (room > most) best = point;
      most = std::max(most, room);
    }
  }
  return best;
}

std::string path_round(const std::vector<Ring>& rings) {
  std::string path;
  for (const Ring& ring : rings) {
    Point from = rounded(ring.front());
    path += fmt::format("M{} {}l0 0", std::lround(from.x), std::lround(from.y));
    for (const Point corner : ring) {
      const Point step = rounded(corner) - from;
      if (length(step) > 0) path += fmt::format(" {} {}", std::lround(step.x), std::lround(step.y));
      from = from + step;
    }
    path += 'z';
  }
  return path;
}

Contacts contacts_among(const std::vector<Atlas::Place>& places) {
  constexpr std::size_t most_at_a_corner = 4;  // squares that two outlines share, or outlines in one square
  std::vector<std::pair<Square, std::size_t>> marks;
  for (std::size_t place = 0; place < places.size(); ++place) {
    for (const Square& square : squares_along(places[place].rings)) marks.emplace_back(square, place);
  }
  std::ranges::sort(marks);
  std::map<Contacts::key_type, std::vector<Square>> shared;
  for (std::size_t i = 0; i < marks.size(); ++i) {
    const std::size_t end = std::min(marks.size(), i + most_at_a_corner);
    for (std::size_t j = i + 1; j < end && marks[j].first == marks[i].first; ++j)
      shared[{marks[i].second, marks[j].second}].push_back(marks[i].first);
  }
  Contacts contacts;
  for (const auto& [pair, squares] : shared) {
    const auto [x, y] = squares[squares.size() / 2];
    if (squares.size() > most_at_a_corner) contacts[pair] = Point{x + 0.5, y + 0.5} * mesh;
  }
  return contacts;
}

}  // namespace cursus::plane
