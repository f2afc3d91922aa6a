#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "cursus/core/board.hpp"
#include "cursus/core/json.hpp"

// The designer's geometry: borders from points, and regions from other programs' maps.
namespace cursus::designer {

inline constexpr std::size_t most_regions = 1000;
inline constexpr std::size_t most_map_megabytes = 24;

/// Two positions in a list, the lesser first.
using Border = std::pair<std::size_t, std::size_t>;

/// Between the points whose surroundings meet along more than a corner. They join all the points.
std::vector<Border> propose_borders(const std::vector<Point>& points);

enum class Divisions { provinces, states };

/// GeoJSON, or a JSON or GeoJSON export of Azgaar's generator, as the files of a document: places.csv,
/// shapes.json and perhaps factions.csv. `divisions` says which of Azgaar's become the regions. With the size
/// of a `picture` the shapes are fitted to it. Throws a Refusal with `source`, the cause and the cure.
Json read_map(std::string_view bytes, const std::string& source, Divisions divisions,
              const std::optional<Point>& picture);

}  // namespace cursus::designer
