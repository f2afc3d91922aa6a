#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

#include "cursus/text/tokens.hpp"

namespace cursus::map_campaign::reader {

/// What parts a word from the one before, weakest first.
enum class Gap : std::uint8_t { none, space, line, item, paragraph, quotation };

struct Piece {
  text::Token token;
  Gap gap = Gap::space;
};

/// A text's tokens without what is only layout: quoted lines, bullets, numbering, emphasis, quotation
/// marks, hyphens and the dots of abbreviations. What they said about where sentences start is in the gaps.
std::vector<Piece> without_layout(std::string_view source);

}  // namespace cursus::map_campaign::reader
