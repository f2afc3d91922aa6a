#include "render/map/ground.hpp"

#include <algorithm>
#include <cmath>

namespace cursus::render {
namespace {

constexpr int cell_size = 6;
constexpr int out_of_play = -1;

/// The first cell whose middle is not before this coordinate.
int cell_from(double coordinate, int count) {
  return std::clamp(static_cast<int>(std::ceil(coordinate / cell_size - 0.5)), 0, count);
}

}  // namespace

bool Box::meets(const Box& other, double gap) const {
  return std::abs(centre.x - other.centre.x) < (width + other.width) / 2 + gap &&
         std::abs(centre.y - other.centre.y) < (height + other.height) / 2 + gap;
}

Ground::Ground(const Atlas& atlas)
    : columns_(static_cast<int>(atlas.width) / cell_size),
      rows_(static_cast<int>(atlas.height) / cell_size),
      cells_(static_cast<std::size_t>(columns_) * static_cast<std::size_t>(rows_), out_of_play) {
  for (const bool on_top : {false, true}) {
    for (std::size_t i = 0; i < atlas.places.size(); ++i) {
      if (atlas.places[i].on_top == on_top) paint(atlas.places[i], static_cast<int>(i));
    }
  }
}

/// On each row, what lies between one crossing of the outline and the next is inside.
void Ground::paint(const Atlas::Place& place, int number) {
  std::vector<int> crossings;
  for (const std::vector<Point>& ring : place.rings) {
    Point from = ring.back();
    for (const Point to : ring) {
      const int end = cell_from(std::max(from.y, to.y), rows_);
      for (int row = cell_from(std::min(from.y, to.y), rows_); row < end; ++row) {
        const double x = from.x + (to.x - from.x) * ((row + 0.5) * cell_size - from.y) / (to.y - from.y);
        crossings.push_back(row * columns_ + cell_from(x, columns_));
      }
      from = to;
    }
  }
  std::ranges::sort(crossings);
  for (std::size_t i = 0; i + 1 < crossings.size(); i += 2)
    std::fill(cells_.begin() + crossings[i], cells_.begin() + crossings[i + 1], number);
}

std::optional<std::size_t> Ground::at(Point point) const {
  const int column = static_cast<int>(point.x) / cell_size;
  const int row = static_cast<int>(point.y) / cell_size;
  if (point.x < 0 || point.y < 0 || column >= columns_ || row >= rows_) return std::nullopt;
  const int cell = row * columns_ + column;
  const int number = cells_[static_cast<std::size_t>(cell)];
  if (number == out_of_play) return std::nullopt;
  return static_cast<std::size_t>(number);
}

bool Ground::is_empty(const Box& box) const {
  constexpr int stride = 3 * cell_size;
  for (int y = 0; y <= box.height; y += stride) {
    for (int x = 0; x <= box.width; x += stride) {
      if (at({box.left() + x, box.top() + y})) return false;
    }
  }
  return true;
}

std::optional<Box> Ground::empty_spot(double width, double height) const {
  constexpr int stride = 50;
  for (int bottom = rows_ * cell_size - stride; bottom - height >= stride; bottom -= stride) {
    for (int left = stride; left + width <= columns_ * cell_size - stride; left += stride) {
      const Box box{{left + width / 2, bottom - height / 2}, width, height};
      if (is_empty(box)) return box;
    }
  }
  return std::nullopt;
}

}  // namespace cursus::render
