#pragma once

#include <optional>

#include "games/map_campaign/reader/meaning/frame.hpp"
#include "games/map_campaign/reader/sheet/results.hpp"

namespace cursus::map_campaign::reader {

/// Some words, read as one sentence.
struct Attempt {
  Words words;
  Memory memory;  ///< as it is after them
  Meant meant;
  std::optional<Tidings> tidings;  ///< if they tell of a battle instead
  Words unread;

  [[nodiscard]] bool understood() const { return unread.empty() && (tidings || meant.problem.empty()); }
};

Attempt attempt(Words words, const Scene& scene, const Memory& memory);

/// The longest sentence at the start of a passage that is understood and does not carry on.
std::optional<Attempt> first_understood(Words passage, const Scene& scene, const Memory& memory);

}  // namespace cursus::map_campaign::reader
