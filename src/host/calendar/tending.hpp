#pragma once

#include "host/campaigns/campaign.hpp"

namespace cursus::host {

/// How long past its deadline a turn waits for the game, as for a disputed battle. Then it is forced.
inline constexpr std::chrono::days longest_wait{7};

/// Does all that is due in one campaign: its time limits, its reminder, and at most one resolution.
void tend(store::Writer& writer, GameCache& cache, std::string_view id, Time now);

}  // namespace cursus::host
