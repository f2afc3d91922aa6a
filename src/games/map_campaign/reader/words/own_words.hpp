#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "games/map_campaign/reader/words/layout.hpp"
#include "games/map_campaign/reader/words/lexicon.hpp"

// What a pack adds to the English that every pack shares: its own words, and names that could be taken for
// something else.
namespace cursus::map_campaign::reader {

struct SettledPiece : Piece {
  std::vector<text::Sense> name;  ///< if it has any, it is a whole name and nothing else
  bool is_no_name = false;        ///< it is spelt as one, and is not one here
};

/// Each of the pack's words becomes the engine's. The words round a name such as March, B1 or 12 settle
/// whether it is one.
std::vector<SettledPiece> settled_pieces(std::string_view source, const Lexicon& lexicon);

/// The text with the engine's words in place of the pack's.
std::string in_engine_words(std::string_view source, const Lexicon& lexicon);

}  // namespace cursus::map_campaign::reader
