#pragma once

#include "games/map_campaign/rules/check.hpp"

namespace cursus::map_campaign {

/// Checks the fleets' or the land forces' merges before anything moves.
void bind_merges(Turn& turn, bool fleets);
/// The allied armies that have joined this one and have no order of their own.
std::vector<Force*> followers_of(const Turn& turn, const Force& senior);
/// Why a follower joins in no attack or siege this turn, if so. A receipt takes it that the ally will write.
std::optional<std::string_view> why_held_back(const Turn& turn, const Force& junior);
/// Armies of two allies join under the larger one's general, if both players ordered it.
void join_allies(Turn& turn, const Bound& merge);
void check_allied_merge(const Check& c, const Force& force, const Force& ally);

}  // namespace cursus::map_campaign
