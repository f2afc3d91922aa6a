// Where places go when the pack does not say, or puts them on top of each other.

#include <algorithm>
#include <charconv>
#include <optional>
#include <utility>

#include "core/atlas/plane.hpp"

namespace cursus::plane {
namespace {

/// "B12" is in the second column and the twelfth row.
std::optional<Point> cell_named(std::string_view name) {
  int row = 0;
  const char* const end = name.data() + name.size();
  if (name.size() < 2 || name.size() > 3 || name[0] < 'A' || name[0] > 'Z' ||
      std::from_chars(name.data() + 1, end, row).ptr != end)
    return std::nullopt;
  return Point{static_cast<double>(name[0] - 'A'), static_cast<double>(row)};
}

/// What cannot be reached is a little beyond all that can.
std::vector<double> steps_from(std::size_t start, const Neighbours& neighbours) {
  std::vector<double> steps(neighbours.size(), -1);
  std::vector<std::size_t> open{start};
  steps[start] = 0;
  for (std::size_t at = 0; at < open.size(); ++at) {
    const std::size_t from = open[at];
    for (const std::size_t to : neighbours[from]) {
      if (steps[to] >= 0) continue;
      steps[to] = steps[from] + 1;
      open.push_back(to);
    }
  }
  const double beyond = steps[open.back()] + 1;
  std::ranges::replace(steps, -1.0, beyond);
  return steps;
}

struct Pivot {
  std::size_t site = 0;
  std::vector<double> steps;
};

/// Each is as far as can be from those before it.
std::vector<Pivot> pivots_among(const Neighbours& neighbours) {
  constexpr std::size_t most_pivots = 25;
  std::vector<Pivot> pivots;
  std::vector<double> nearest = steps_from(0, neighbours);
  while (pivots.size() < std::min(most_pivots, neighbours.size())) {
    const auto site = static_cast<std::size_t>(std::ranges::max_element(nearest) - nearest.begin());
    pivots.push_back({site, steps_from(site, neighbours)});
    for (std::size_t i = 0; i < nearest.size(); ++i)
      nearest[i] = pivots.size() == 1 ? pivots.back().steps[i] : std::min(nearest[i], pivots.back().steps[i]);
  }
  return pivots;
}

/// One step of stress majorisation: to where its distances best match the number of moves.
Point relaxed(std::size_t site, const std::vector<Point>& points, const std::vector<std::size_t>& neighbours,
              const std::vector<Pivot>& pivots) {
  Point sum;
  double weights = 0;
  const auto keep_from = [&](std::size_t other, double steps) {
    const Point way = points[site] - points[other];
    sum = sum + (points[other] + way * (steps / std::max(length(way), 1e-6))) * (1 / steps);
    weights += 1 / steps;
  };
  for (const std::size_t other : neighbours) keep_from(other, 1);
  for (const Pivot& pivot : pivots) {
    if (pivot.steps[site] > 1) keep_from(pivot.site, pivot.steps[site]);
  }
  return weights > 0 ? sum * (1 / weights) : points[site];
}

}  // namespace

Neighbours neighbours_among(const std::vector<Site>& sites) {
  Neighbours neighbours(sites.size());
  for (std::size_t from = 0; from < sites.size(); ++from) {
    for (const auto* links : {&sites[from].land, &sites[from].bridges, &sites[from].seas}) {
      for (const std::size_t to : *links) {
        neighbours[from].push_back(to);
        neighbours[to].push_back(from);
      }
    }
  }
  for (std::vector<std::size_t>& list : neighbours) {
    std::ranges::sort(list);
    list.erase(std::unique(list.begin(), list.end()), list.end());
  }
  return neighbours;
}

std::vector<Point> points_from_links(const std::vector<Site>& sites, const Neighbours& neighbours) {
  std::vector<Point> points;
  for (const Site& site : sites) {
    if (const auto cell = cell_named(site.place.name)) points.push_back(*cell);
  }
  if (points.size() == sites.size()) return points;
  const std::vector<Pivot> pivots = pivots_among(neighbours);
  points.resize(sites.size());
  for (std::size_t i = 0; i < points.size(); ++i) {
    const auto from = [&](std::size_t pivot) { return pivots[pivot % pivots.size()].steps[i]; };
    const auto turn = static_cast<double>(i);
    points[i] = Point{from(0) - from(1), (from(0) + from(1)) / 2 - from(2)} * 0.5 +
                Point{std::cos(turn), std::sin(turn)} * 0.1;
  }
  for (int round = 0; round < 100; ++round) {
    for (std::size_t i = 0; i < points.size(); ++i) points[i] = relaxed(i, points, neighbours[i], pivots);
  }
  return points;
}

void spread(std::vector<Point>& points, double gap) {
  bool moved = true;
  for (int round = 0; round < 100 && std::exchange(moved, false); ++round) {
    for_near_pairs(points, gap, [&](std::size_t one, std::size_t other) {
      const Point way = points[one] - points[other];
      const double apart = length(way);
      if (apart > 0.95 * gap) return;
      const auto turn = static_cast<double>(one);
      const Point push =
          (apart < 1 ? Point{std::cos(turn), std::sin(turn)} : way * (1 / apart)) * ((gap - apart) / 2);
      points[one] = points[one] + push;
      points[other] = points[other] - push;
      moved = true;
    });
  }
}

}  // namespace cursus::plane
