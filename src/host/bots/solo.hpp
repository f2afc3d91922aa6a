#pragma once

#include "host/campaigns/cache.hpp"

namespace cursus::host {

/// Counts a campaign that has just been founded among the solo games, and makes room for it by erasing one
/// that has lain idle, or is over. Throws a Refusal if the server, or the share of `visitor`, has no room.
void admit_solo_game(store::Writer& writer, GameCache& cache, const std::string& campaign,
                     const std::string& visitor, Time now);

}  // namespace cursus::host
