#pragma once

#include <optional>

#include "host/turns/journal.hpp"

namespace cursus::host {

/// What the time limits that have run out by `now` do, if any has.
std::optional<Change> overdue_change(const store::Reader& reader, const Campaign& campaign, Time now);

/// The first step of every change: opens the campaign, and records what its time limits have done.
Campaign open_for_change(store::Writer& writer, GameCache& cache, std::string_view id, Time now);

}  // namespace cursus::host
