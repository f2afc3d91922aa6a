#pragma once

#include <chrono>
#include <optional>
#include <string>
#include <string_view>

#include "cursus/core/time.hpp"

namespace cursus {

/// A day in the club's time zone.
using Day = std::chrono::local_days;

/// The club's clock over the next few months, as plain numbers, so that a replay needs no zone files.
struct LocalClock {
  std::chrono::seconds ahead{};  ///< of UTC
  Time changes_at = Time::max();
  std::chrono::seconds ahead_then{};

  [[nodiscard]] Day day_of(Time time) const;
  [[nodiscard]] Time start_of(Day day) const;
  bool operator==(const LocalClock&) const = default;
};

/// "2027-03-25".
std::string iso_day(Day day);
std::optional<Day> day_in(const std::string& text);
/// "Thursday 25 March 2027".
std::string day_words(Day day);
/// From Sunday, as std::chrono::weekday counts.
std::string_view weekday_name(unsigned number);
/// From 1.
std::string_view month_name(unsigned number);

}  // namespace cursus
