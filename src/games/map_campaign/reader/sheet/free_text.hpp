#pragma once

#include <optional>

#include "games/map_campaign/reader/meaning/frame.hpp"
#include "games/map_campaign/reader/reader.hpp"

namespace cursus::map_campaign::reader {

/// Reads an order that ends in the player's own words, if one starts here: a petition for Laurels, a dispute
/// with its reason, or a name. Those words are kept as typed, and the cursor passes them.
std::optional<Sentence> read_free_text(Cursor& cursor, const Scene& scene, Memory& memory);

}  // namespace cursus::map_campaign::reader
