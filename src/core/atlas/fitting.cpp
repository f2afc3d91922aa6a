// An atlas from whatever a club has: links alone, points, shapes or a picture.

#include <algorithm>

#include "core/atlas/plane.hpp"
#include "cursus/core/refusal.hpp"

namespace cursus::plane {
namespace {

constexpr double usual_spacing = 190;  // between neighbours, for a label and two counters
constexpr double least_width = 1460;   // for the legend
constexpr double longest_side = 8000;

double length_round(const std::vector<Ring>& rings) {
  double sum = 0;
  for (const Ring& ring : rings) {
    for (std::size_t i = 0; i < ring.size(); ++i) sum += length(ring[i] - ring[(i + 1) % ring.size()]);
  }
  return sum;
}

/// The work of drawing grows with their length. A thousand ragged counties have under half of the limit.
void require_untangled(const std::vector<Atlas::Place>& places) {
  constexpr double longest_outlines = 5e6;
  double sum = 0;
  for (const Atlas::Place& place : places) sum += length_round(place.rings);
  if (sum > longest_outlines)
    throw Refusal(Cause::too_large, "shapes.json has outlines that are too tangled to draw. Simplify them.");
}

class Fitter {
 public:
  Fitter(const std::vector<Site>& sites, Backdrop backdrop)
      : sites_(sites),
        neighbours_(neighbours_among(sites)),
        off_map_(std::move(backdrop.off_map)),
        picture_size_(backdrop.picture_size),
        atlas_{.credit = std::move(backdrop.credit), .picture = std::move(backdrop.picture)} {
    for (const Site& site : sites) {
      atlas_.places.push_back(site.place);
      const Point point = site.place.centre;
      const std::vector<Ring>& rings = site.place.rings;
      points_.push_back(rings.empty() || clearance(rings, point) > 0 ? point : heart_of(rings));
      has_shapes_ = has_shapes_ || !rings.empty();
    }
  }

  Atlas fit() {
    const bool is_free = !has_shapes_ && !atlas_.picture;
    if (is_free && std::ranges::all_of(points_, [&](Point point) { return length(point - points_[0]) == 0; }))
      points_ = points_from_links(sites_, neighbours_);
    enlarge();
    require_untangled(atlas_.places);
    if (!has_shapes_) spread(points_, is_free ? 150 : 30);
    outline_points();
    if (!atlas_.picture) frame();
    for (std::size_t i = 0; i < points_.size(); ++i) {
      Atlas::Place& place = atlas_.places[i];
      place.centre = rounded({std::clamp(points_[i].x, 0.0, atlas_.width),  //
                              std::clamp(points_[i].y, 0.0, atlas_.height)});
      place.radius = std::max(std::round(clearance(place.rings, place.centre)), 1.0);
      place.path = path_round(place.rings);
    }
    atlas_.off_map = path_round(off_map_);
    draw_links(atlas_, sites_, neighbours_);
    return std::move(atlas_);
  }

 private:
  [[nodiscard]] Extent extent() const {
    Extent extent;
    for (const Point point : points_) extent.add(point);
    for (const Atlas::Place& place : atlas_.places) extent.add(place.rings);
    return extent;
  }

  /// The usual distance between neighbours, or else what an even spread would give.
  [[nodiscard]] double spacing(double span) const {
    std::vector<double> lengths;
    for (std::size_t one = 0; one < points_.size(); ++one) {
      for (const std::size_t other : neighbours_[one])
        lengths.push_back(length(points_[one] - points_[other]));
    }
    std::erase(lengths, 0.0);
    if (lengths.empty()) return span / std::sqrt(static_cast<double>(points_.size()));
    std::ranges::sort(lengths);
    return lengths[lengths.size() / 3];
  }

  template <class Move>
  void move_all(const Move& move) {
    std::ranges::transform(points_, points_.begin(), move);
    for (Ring& ring : off_map_) std::ranges::transform(ring, ring.begin(), move);
    for (Atlas::Place& place : atlas_.places) {
      for (Ring& ring : place.rings) std::ranges::transform(ring, ring.begin(), move);
    }
  }

  /// Labels and counters have one size, so the map is scaled to have room for them.
  void enlarge() {
    const Point size = atlas_.picture ? picture_size_ : extent().size();
    const Point corner = atlas_.picture ? Point{} : extent().least;
    const double span = std::max({size.x, size.y, 1e-6});
    const double least = atlas_.picture || has_shapes_ ? least_width / std::max(size.x, span / 2) : 0;
    const double most =
        std::clamp(500 * std::sqrt(static_cast<double>(points_.size())), 1600.0, longest_side);
    const double scale = std::max(std::min(usual_spacing / spacing(span), most / span), least);
    // What is far off the sheet is never seen, and would only take time to draw.
    move_all([&](Point point) {
      const Point moved = (point - corner) * scale;
      return Point{std::clamp(moved.x, -longest_side, 2 * longest_side),
                   std::clamp(moved.y, -longest_side, 2 * longest_side)};
    });
    atlas_.width = std::max(std::round(size.x * scale), 1.0);
    atlas_.height = std::max(std::round(size.y * scale), 1.0);
  }

  /// A region reaches most of the way to its neighbours. On a picture, which has its own borders, it is a
  /// patch round the point.
  [[nodiscard]] double reach_of(std::size_t site) const {
    if (has_shapes_) return 45;
    double sum = 0;
    for (const std::size_t other : neighbours_[site]) sum += length(points_[site] - points_[other]);
    const double mean = sum / std::max(static_cast<double>(neighbours_[site].size()), 1.0);
    return atlas_.picture ? std::clamp(0.36 * mean, 50.0, 85.0) : std::clamp(0.74 * mean, 110.0, 230.0);
  }

  void outline_points() {
    std::vector<double> reach;
    reach.reserve(points_.size());
    for (std::size_t i = 0; i < points_.size(); ++i) reach.push_back(reach_of(i));
    std::vector<Ring> regions = regions_round(points_, reach, neighbours_);
    for (std::size_t i = 0; i < points_.size(); ++i) {
      Atlas::Place& place = atlas_.places[i];
      if (!place.rings.empty()) continue;
      place.rings = {std::move(regions[i])};
      place.on_top = has_shapes_;
    }
  }

  void frame() {
    constexpr double margin = 40;
    const Extent whole = extent();
    atlas_.width = std::max(std::ceil(whole.size().x + 2 * margin), least_width);
    atlas_.height = std::ceil(whole.size().y + 2 * margin);
    const Point shift = (Point{atlas_.width, atlas_.height} - whole.least - whole.most) * 0.5;
    move_all([&](Point point) { return point + shift; });
  }

  const std::vector<Site>& sites_;
  Neighbours neighbours_;
  std::vector<Point> points_;
  std::vector<Ring> off_map_;
  Point picture_size_;
  bool has_shapes_ = false;
  Atlas atlas_;
};

}  // namespace
}  // namespace cursus::plane

namespace cursus {

Atlas fitted_atlas(const std::vector<Site>& sites, Backdrop backdrop) {
  return sites.empty() ? Atlas{} : plane::Fitter(sites, std::move(backdrop)).fit();
}

}  // namespace cursus
