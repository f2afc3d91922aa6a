#include "render/map/in_play.hpp"

#include <algorithm>

#include "render/map/ground.hpp"

namespace cursus::render {

Atlas part_in_play(const Atlas& whole, const Board& board) {
  const auto is_out = [&](const Atlas::Place& place) {
    return std::ranges::count(board.out_of_play, place.id) > 0;
  };
  const Ground ground(whole);
  const auto lies_out = [&](Point point) {
    const auto under = ground.at(point);
    return under && is_out(whole.places[*under]);
  };
  Atlas part = whole;
  for (const Atlas::Place& place : whole.places) {
    if (!place.sea && is_out(place)) part.off_map += place.path;
  }
  std::erase_if(part.places, is_out);
  for (std::vector<Atlas::Line>* lines : {&part.bridges, &part.roads, &part.lanes})
    std::erase_if(*lines, [&](const Atlas::Line& line) { return lies_out(line.from) || lies_out(line.to); });
  std::erase_if(part.barriers, lies_out);
  return part;
}

}  // namespace cursus::render
