#pragma once

#include <optional>
#include <set>

#include "cursus/host/calendar.hpp"
#include "host/calendar/schedule.hpp"

namespace cursus::host {

/// How a campaign keeps its calendar.
struct Terms {
  Schedule schedule;
  Zone zone;
  Schedule club_nights;                                 ///< by hand if none are set
  std::optional<Span> reminder = std::chrono::days(2);  ///< before the deadline
  Span grace{};
  std::optional<Span> early;  ///< how long all must have been ready
  bool asks = true;           ///< the coordinator, and resolves nothing at the deadline
  std::set<Day> skipped;

  /// Changes those that are given. Throws a Refusal that names the setting.
  void set(const CalendarSettings& given, Time now);
  [[nodiscard]] CalendarSettings settings() const;

  [[nodiscard]] Time time_on(Day day) const { return zone.moment(day + schedule.time); }
  /// The schedule's first day whose deadline is after `time`, skipped or not.
  [[nodiscard]] Day day_after(Time time) const;
  /// The first deadline after `time`. Nothing if they are set by hand.
  [[nodiscard]] std::optional<Time> deadline_after(Time time) const;
  /// The least that a new turn gets: three days, or half the usual time if that is less.
  [[nodiscard]] Span fair_time(Time now) const;
  [[nodiscard]] std::optional<Time> fair_deadline(Time now) const;
};

Json terms_json(const Terms& terms);
Terms read_terms(const Input& input, Time now);

}  // namespace cursus::host
