#pragma once

#include <optional>

#include "games/mediterranean/reader/meaning/frame.hpp"
#include "games/mediterranean/reader/reader.hpp"

namespace cursus::mediterranean::reader {

/// Reads "Army-1 re-picks:" and a list as an army builder prints it, with its title, prices and total.
std::optional<Sentence> read_pasted_roster(Cursor& cursor, const Scene& scene);

}  // namespace cursus::mediterranean::reader
