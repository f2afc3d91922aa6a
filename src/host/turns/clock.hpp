#pragma once

#include "cursus/core/days.hpp"
#include "cursus/core/json.hpp"

// The club's clock in an act's journal entry, so that a replay takes a date for the same day.
namespace cursus::host {

/// UTC is left out.
void put_clock(Json& input, const LocalClock& clock);
LocalClock clock_in(const Input& input);

}  // namespace cursus::host
