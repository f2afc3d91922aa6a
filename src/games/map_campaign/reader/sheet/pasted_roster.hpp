#pragma once

#include <optional>

#include "games/map_campaign/reader/meaning/frame.hpp"
#include "games/map_campaign/reader/reader.hpp"

namespace cursus::map_campaign::reader {

/// Reads "Army-1 re-picks:" and a list as an army builder prints it, with its title, prices and total.
std::optional<Sentence> read_pasted_roster(Cursor& cursor, const Scene& scene);

}  // namespace cursus::map_campaign::reader
