#pragma once

#include <optional>
#include <set>
#include <string>
#include <string_view>

#include "host/calendar/zone.hpp"

namespace cursus::host {

/// The days on which orders fall due, and the time of day.
struct Schedule {
  /// "Thursday", "the 2nd Thursday", "the 15th" or "the last day".
  struct Pick {
    static constexpr int every = 0;
    static constexpr int last = 99;
    static constexpr unsigned any_day = 7;

    int ordinal = every;         ///< within the month
    unsigned weekday = any_day;  ///< from Sunday

    auto operator<=>(const Pick&) const = default;
  };

  std::set<Pick> picks;
  int period = 0;           ///< in days; with picks it is a whole number of weeks, or 0 for the month
  std::optional<Day> from;  ///< the first day, from which a period is counted
  Span time = std::chrono::days(1);

  [[nodiscard]] bool by_hand() const { return picks.empty() && period == 0; }
  [[nodiscard]] bool falls_on(Day day) const;
  /// The first of its days that is not before `day`. It must not be by hand.
  [[nodiscard]] Day first_from(Day day) const;
  /// read_schedule() reads these as the same schedule.
  [[nodiscard]] std::string words() const;
  /// The same without the time of day. It must not be by hand.
  [[nodiscard]] std::string days() const;
};

/// Throws a Refusal that names the word at fault. A period with no first day is counted from `today`.
Schedule read_schedule(std::string_view words, Day today);

/// From "2 days", "36 hours" or "1 day 12 hours". Nothing for anything else, or for more than a year.
std::optional<Span> span_in(std::string_view words);
std::string span_words(Span span);

}  // namespace cursus::host
