#pragma once

#include "host/campaigns/campaign.hpp"

namespace cursus::host {

/// After `turn` has resolved itself: counts it if no person had a part in it, and pauses the campaign once
/// two such have followed each other. `silent_before` is the count as it stood in that turn.
void pause_if_deserted(store::Writer& writer, Campaign& campaign, const store::Turn& turn, int silent_before,
                       Time now);

}  // namespace cursus::host
