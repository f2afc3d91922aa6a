#pragma once

#include "host/turns/journal.hpp"

namespace cursus::host {

/// Throws a Refusal if an attempt is named, and is not this one.
void require_attempt(const store::Turn& turn, std::optional<int> attempt);

/// What the sealed sheets lead to with these dice. It is not recorded.
Change resolved(const store::Reader& reader, const Campaign& campaign, Dice& dice, bool forced, Time now);

/// Ends the turn, with the bots' part before and after. The caller has seen to any reason to wait.
void resolve_within(store::Writer& writer, Campaign& campaign, bool force, Time now);

}  // namespace cursus::host
