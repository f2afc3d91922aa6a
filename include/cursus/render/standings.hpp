#pragma once

#include "cursus/host/archive.hpp"

namespace cursus::render {

struct Placing {
  int rank = 0;  ///< equals share one
  Board::Faction faction;
};

/// The best first.
std::vector<Placing> ranking_of(const Board& board);

/// For a template: "measures", and "rows" in order of rank, with the changes since `before`.
Json ranking_json(const Board& board, const Board& before, std::string_view reader);

// These two need a history with boards.

/// For a template: the ranking, and "charts", each with its "svg" and its table.
Json standings_json(const host::History& history, std::string_view reader);

/// One measure over time, as an <svg> element in the colour of the text around it.
std::string chart_svg(const host::History& history, std::size_t measure, std::string_view reader);

}  // namespace cursus::render
