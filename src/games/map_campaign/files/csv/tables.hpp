#pragma once

#include "cursus/core/fault.hpp"
#include "cursus/core/json.hpp"

// A club's tables, in the shapes of map.json and factions.json. What is at fault is left out of them.
namespace cursus::map_campaign::csv {

inline constexpr std::size_t most_places = 1000;
inline constexpr std::size_t most_factions = 64;

/// What the rest of the pack says that bears on its map.
struct MapTerms {
  bool fleets = true;
  int stronghold_most = 0;
};

/// A place whose worth is not given has no "rp".
Json read_places(const Files& files, const MapTerms& terms, Faults& faults);

/// `map` is as map.json has it.
Json read_factions(const Files& files, const Json& map, Faults& faults);

}  // namespace cursus::map_campaign::csv
