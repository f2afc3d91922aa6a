#pragma once

#include "games/map_campaign/reader/reader.hpp"

namespace cursus::map_campaign {

/// Reads a sentence about a battle's date, about withdrawing a report, or about a raid, in plain or loose
/// words. It takes one whole sentence as typed, and gives nothing for any other.
std::optional<Sentence> read_arrangement(const Pack& pack, const State& state,
                                         std::optional<FactionId> writer, std::string_view sentence);

}  // namespace cursus::map_campaign
