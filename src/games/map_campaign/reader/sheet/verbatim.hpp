#pragma once

#include <optional>

#include "games/map_campaign/reader/reader.hpp"
#include "games/map_campaign/reader/scene.hpp"

// Orders that are read from the text as it is laid out, and not weighed.
namespace cursus::map_campaign::reader {

struct Passage {
  Sentence sentence;
  std::size_t size = 0;  ///< in words
};

/// A name, a petition for Laurels or a dispute, with the writer's own words kept as typed.
std::optional<Passage> verbatim_order_at(Words words, const Scene& scene);
/// "Army-1 re-picks:", above the lines that an army builder writes.
std::optional<Passage> pasted_roster_at(Words words, const Scene& scene);

}  // namespace cursus::map_campaign::reader
