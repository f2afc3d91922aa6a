#pragma once

#include <string>
#include <string_view>

#include "cursus/host/calendar.hpp"
#include "host/campaigns/campaign.hpp"

namespace cursus::host {

/// For a new campaign, in place of begin_turn.
void start_calendar(store::Writer& writer, const Campaign& campaign, const CalendarSettings& settings,
                    Time now);
/// Gives a turn that has just opened its deadline.
void begin_turn(store::Writer& writer, const Campaign& campaign, Time now);

/// In place of begin_turn, for a turn that is played again. `left` is the campaign before it went back, and
/// `earlier` is the turn's last attempt. Time that the coordinator had given is kept. It returns the deadline
/// for the log, as a sentence with a space before it, if there is one.
std::string reopen_turn(store::Writer& writer, Campaign& campaign, const Campaign& left,
                        store::TurnId earlier, Time now);
/// Has the game's own time limits wait a day, for answers that were lost.
void hold_time_limits(store::Writer& writer, const Campaign& campaign, Time now);

/// By the club's clock: "midnight at the end of Thursday 14 January 2027 (America/New_York)".
std::string time_in_words(const store::Reader& reader, std::string_view campaign, Time time);

/// For an imported campaign: a deadline that has passed, or is about to, gives way to the schedule's next.
void resume_calendar(store::Writer& writer, const Campaign& campaign, Time now);

}  // namespace cursus::host
