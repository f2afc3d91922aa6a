#pragma once

#include "cursus/core/board.hpp"

namespace cursus::render {

/// The sheet without the places that a campaign does without. Their land is drawn as any that is out of play.
Atlas part_in_play(const Atlas& whole, const Board& board);

}  // namespace cursus::render
