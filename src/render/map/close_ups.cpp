#include "render/map/close_ups.hpp"

#include <algorithm>
#include <cmath>

#include "render/map/layout.hpp"

namespace cursus::render {
namespace {

constexpr double close_up_height = 640;
constexpr double close_up_margin = 130;  // for the places next to a force
constexpr std::size_t most_close_ups = 3;

bool shows(const Box& box, Point point, double margin) {
  return std::abs(point.x - box.centre.x) <= box.width / 2 - margin &&
         std::abs(point.y - box.centre.y) <= box.height / 2 - margin;
}

}  // namespace

std::vector<Box> close_ups_of(const host::Scene& scene) {
  const Atlas& atlas = *scene.atlas;
  if (atlas.width <= close_up_width) return {};
  std::vector<Board::Piece> own = scene.board->pieces;
  std::erase_if(own, [&](const Board::Piece& piece) { return piece.faction != scene.reader; });
  std::ranges::stable_sort(own, std::greater{}, &Board::Piece::strength);
  std::vector<Point> left;
  left.reserve(own.size());
  for (const Board::Piece& piece : own) left.push_back(atlas.places.at(place_number(atlas, piece.at)).centre);

  const double height = std::min(close_up_height, atlas.height);
  std::vector<Box> boxes;
  while (!left.empty() && boxes.size() < most_close_ups) {
    Point low = left.front();
    Point high = low;
    for (const Point point : left) {
      const Point from{std::min(low.x, point.x), std::min(low.y, point.y)};
      const Point to{std::max(high.x, point.x), std::max(high.y, point.y)};
      if (to.x - from.x > close_up_width - 2 * close_up_margin ||
          to.y - from.y > height - 2 * close_up_margin)
        continue;
      low = from;
      high = to;
    }
    boxes.push_back({{std::clamp((low.x + high.x) / 2, close_up_width / 2, atlas.width - close_up_width / 2),
                      std::clamp((low.y + high.y) / 2, height / 2, atlas.height - height / 2)},
                     close_up_width,
                     height});
    left.erase(left.begin());
    std::erase_if(left, [&](Point point) { return shows(boxes.back(), point, close_up_margin / 2); });
  }
  return boxes;
}

}  // namespace cursus::render
