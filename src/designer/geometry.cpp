#include "designer/geometry.hpp"

#include <algorithm>
#include <cmath>
#include <map>

#define GEOS_USE_ONLY_R_API
#include <geos_c.h>

namespace cursus::designer {
namespace {

using Shape = std::shared_ptr<GEOSGeometry>;

GEOSContextHandle_t geos() {
  thread_local const std::unique_ptr<GEOSContextHandle_HS, decltype(&GEOS_finish_r)> context(GEOS_init_r(),
                                                                                             GEOS_finish_r);
  return context.get();
}

Shape owned(GEOSGeometry* shape) {
  if (shape == nullptr) {
    throw Refusal(Cause::impossible,
                  "Some of the map's outlines are too tangled to follow. Simplify it, and try again.");
  }
  return {shape, [](GEOSGeometry* done) { GEOSGeom_destroy_r(geos(), done); }};
}

/// It takes over its members.
Shape collection_of(std::vector<GEOSGeometry*> members) {
  return owned(GEOSGeom_createCollection_r(geos(), GEOS_GEOMETRYCOLLECTION, members.data(),
                                           static_cast<unsigned>(members.size())));
}

GEOSGeometry* closed_ring(const Ring& ring) {
  const auto size = static_cast<unsigned>(ring.size());
  GEOSCoordSequence* points = GEOSCoordSeq_create_r(geos(), size + 1, 2);
  for (unsigned at = 0; at <= size; ++at)
    GEOSCoordSeq_setXY_r(geos(), points, at, ring[at % size].x, ring[at % size].y);
  return GEOSGeom_createLinearRing_r(geos(), points);
}

Shape valid_polygon(const Polygon& polygon) {
  std::vector<GEOSGeometry*> holes;
  for (std::size_t at = 1; at < polygon.size(); ++at) {
    if (polygon[at].size() >= 3) holes.push_back(closed_ring(polygon[at]));
  }
  const Shape drawn = owned(GEOSGeom_createPolygon_r(geos(), closed_ring(polygon.front()), holes.data(),
                                                     static_cast<unsigned>(holes.size())));
  // This method leaves only areas, where the other leaves stray lines too.
  const std::shared_ptr<GEOSMakeValidParams> how(
      GEOSMakeValidParams_create_r(geos()),
      [](GEOSMakeValidParams* done) { GEOSMakeValidParams_destroy_r(geos(), done); });
  GEOSMakeValidParams_setMethod_r(geos(), how.get(), GEOS_MAKE_VALID_STRUCTURE);
  GEOSMakeValidParams_setKeepCollapsed_r(geos(), how.get(), 0);
  return owned(GEOSMakeValidWithParams_r(geos(), drawn.get(), how.get()));
}

Ring points_of(const GEOSGeometry* line) {
  const GEOSCoordSequence* points = GEOSGeom_getCoordSeq_r(geos(), line);
  unsigned size = 0;
  GEOSCoordSeq_getSize_r(geos(), points, &size);
  Ring ring(size);
  for (unsigned at = 0; at < size; ++at) GEOSCoordSeq_getXY_r(geos(), points, at, &ring[at].x, &ring[at].y);
  return ring;
}

std::vector<const GEOSGeometry*> members_of(const Shape& shape) {
  std::vector<const GEOSGeometry*> members;
  for (int at = 0; at < GEOSGetNumGeometries_r(geos(), shape.get()); ++at) {
    const GEOSGeometry* member = GEOSGetGeometryN_r(geos(), shape.get(), at);
    if (GEOSisEmpty_r(geos(), member) == 0) members.push_back(member);
  }
  return members;
}

double measured(int (*measure)(GEOSContextHandle_t, const GEOSGeometry*, double*),
                const GEOSGeometry* shape) {
  double figure = 0;
  measure(geos(), shape, &figure);
  return figure;
}

}  // namespace

Ground::Ground(const std::vector<Polygon>& polygons) {
  std::vector<Shape> pieces;
  for (const Polygon& polygon : polygons) {
    if (!polygon.empty() && polygon.front().size() >= 3) pieces.push_back(valid_polygon(polygon));
  }
  std::vector<GEOSGeometry*> copies;
  copies.reserve(pieces.size());
  for (const Shape& piece : pieces) copies.push_back(GEOSGeom_clone_r(geos(), piece.get()));
  shape_ = owned(GEOSUnaryUnion_r(geos(), collection_of(std::move(copies)).get()));
}

Ground Ground::simplified(double tolerance) const {
  return Ground(owned(GEOSSimplify_r(geos(), shape_.get(), tolerance)));
}

Ground Ground::grown(double distance) const {
  return Ground(owned(GEOSBuffer_r(geos(), shape_.get(), distance, 1)));
}

double Ground::area() const { return measured(GEOSArea_r, shape_.get()); }

double Ground::perimeter() const { return measured(GEOSLength_r, shape_.get()); }

double Ground::outline_within(const Ground& other) const {
  const Shape outline = owned(GEOSBoundary_r(geos(), shape_.get()));
  return measured(GEOSLength_r, owned(GEOSIntersection_r(geos(), outline.get(), other.shape_.get())).get());
}

Point Ground::heart() const {
  const GEOSGeometry* largest = std::ranges::max(
      members_of(shape_), {}, [](const GEOSGeometry* piece) { return measured(GEOSArea_r, piece); });
  const double near_enough = measured(GEOSLength_r, largest) / 400;
  return points_of(owned(GEOSMaximumInscribedCircle_r(geos(), largest, near_enough)).get()).front();
}

std::vector<Ring> Ground::rings() const {
  std::vector<Ring> rings;
  for (const GEOSGeometry* piece : members_of(shape_)) {
    if (GEOSGeomTypeId_r(geos(), piece) != GEOS_POLYGON) continue;
    rings.push_back(points_of(GEOSGetExteriorRing_r(geos(), piece)));
    for (int hole = 0; hole < GEOSGetNumInteriorRings_r(geos(), piece); ++hole)
      rings.push_back(points_of(GEOSGetInteriorRingN_r(geos(), piece, hole)));
  }
  return rings;
}

std::vector<Border> delaunay_edges(const std::vector<Point>& points) {
  std::map<std::pair<double, double>, std::size_t> positions;
  std::vector<GEOSGeometry*> sites;
  for (std::size_t at = 0; at < points.size(); ++at) {
    if (positions.try_emplace({points[at].x, points[at].y}, at).second)
      sites.push_back(GEOSGeom_createPointFromXY_r(geos(), points[at].x, points[at].y));
  }
  const Shape all = collection_of(std::move(sites));
  const Shape lines = owned(GEOSDelaunayTriangulation_r(geos(), all.get(), 0, 1));
  std::vector<Border> edges;
  for (const GEOSGeometry* line : members_of(lines)) {
    const Ring ends = points_of(line);
    edges.emplace_back(std::minmax(positions.at({ends.front().x, ends.front().y}),
                                   positions.at({ends.back().x, ends.back().y})));
  }
  return edges;
}

}  // namespace cursus::designer
