#pragma once

#include <optional>
#include <string>
#include <vector>

#include "cursus/core/game.hpp"
#include "games/map_campaign/reader/reader.hpp"

// The files of corpus/ hold a text, a tab, and what it must mean; \n in a text is a line break. A line
// "@ POSITION SEAT" says which file of positions/ the rows after it are read in, and who writes them.
//
// A meaning is orders and the word "problem", parted by "; ". An order is its verb, its force, place and CU
// where it has them, and then its other fields as key=value. Three meanings have no order in them:
// "remark" (and no problem), "nothing" (with or without a problem) and "no orders".
namespace cursus::map_campaign {

struct Row {
  std::string origin;  ///< file and line
  std::string position;
  std::string seat;
  std::string text;
  std::string meaning;
};

/// `path` is from tests/games/map_campaign/reader.
std::vector<Row> rows_of(const std::string& path);
const std::vector<Row>& corpus();

std::string position_text(const std::string& name);
const Game& game_in(const std::string& position);
const State& position_named(const std::string& name);

Script script_of(const Row& row, const std::string& text);
std::string meaning_of(const Row& row, const Script& script);
/// What another text means in the row's position.
inline std::string meaning_of(const Row& row, const std::string& text) {
  return meaning_of(row, script_of(row, text));
}
bool has_order(const Script& script);

}  // namespace cursus::map_campaign
