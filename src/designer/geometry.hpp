#pragma once

#include <memory>
#include <vector>

#include "cursus/core/atlas.hpp"
#include "cursus/designer/maps.hpp"

struct GEOSGeom_t;

// What the designer asks of GEOS.
namespace cursus::designer {

using Ring = std::vector<Point>;
/// Its outline, and then its holes.
using Polygon = std::vector<Ring>;

/// Some ground, in any number of pieces. It stays on the thread that made it.
class Ground {
 public:
  /// They may overlap, and an outline may cross itself.
  explicit Ground(const std::vector<Polygon>& polygons);

  [[nodiscard]] Ground simplified(double tolerance) const;
  [[nodiscard]] Ground grown(double distance) const;
  [[nodiscard]] double area() const;
  [[nodiscard]] double perimeter() const;
  /// How much of its outline lies in the other.
  [[nodiscard]] double outline_within(const Ground& other) const;
  /// The point that is furthest inside. It must have some area.
  [[nodiscard]] Point heart() const;
  /// Outlines and holes alike.
  [[nodiscard]] std::vector<Ring> rings() const;

 private:
  explicit Ground(std::shared_ptr<GEOSGeom_t> shape) : shape_(std::move(shape)) {}

  std::shared_ptr<GEOSGeom_t> shape_;
};

/// The edges of the Delaunay triangulation. Of points that coincide, only the first has any.
std::vector<Border> delaunay_edges(const std::vector<Point>& points);

}  // namespace cursus::designer
