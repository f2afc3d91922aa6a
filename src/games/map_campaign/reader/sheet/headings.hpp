#pragma once

#include <optional>
#include <string>

#include "games/map_campaign/reader/scene.hpp"

namespace cursus::map_campaign::reader {

/// A title, or words before a colon that bear on what is under them.
struct Heading {
  std::size_t size = 0;     ///< in words
  std::string objection;    ///< why what is under it is not ordered
  std::optional<int> turn;  ///< that it names
  bool announces_orders = false;
  Cues verb;  ///< "Disband:", above a list
};

std::optional<Heading> heading_at(Words words, const Scene& scene);
/// At most a few dozen words of it.
Words first_line(Words words);

}  // namespace cursus::map_campaign::reader
