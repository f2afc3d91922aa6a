#pragma once

#include <chrono>
#include <optional>
#include <string>
#include <string_view>

#include "cursus/core/days.hpp"

namespace date {
class time_zone;
}

namespace cursus::host {

using Span = std::chrono::seconds;

/// The club's clock.
class Zone {
 public:
  /// UTC.
  Zone() = default;
  /// From "Europe/London" or "new york". Throws a Refusal that names the nearest.
  explicit Zone(std::string_view name);

  [[nodiscard]] std::string name() const;
  [[nodiscard]] std::chrono::local_seconds local(Time time) const;
  [[nodiscard]] Day day_of(Time time) const;
  /// As in RFC 5545: a time that the clocks skip is as far past the change, and of two the first is meant.
  [[nodiscard]] Time moment(std::chrono::local_seconds time) const;
  /// From `now` until the clocks have changed once.
  [[nodiscard]] LocalClock clock(Time now) const;

  /// "midnight at the end of Thursday 14 January 2027", "20:00 on Monday 1 March 2027".
  [[nodiscard]] std::string words(Time time) const;
  /// The same, and then the zone's name in brackets.
  [[nodiscard]] std::string full_words(Time time) const;
  /// From "2027-03-25" (its end), "2027-03-25 20:00" or a time of RFC 3339. Throws a Refusal.
  [[nodiscard]] Time read(const std::string& text) const;

 private:
  const date::time_zone* zone_ = nullptr;  ///< null for UTC, which needs no zone files
};

/// "2027-03-25T23:59:00Z".
std::string iso_time(Time time);
/// "20:00".
std::string clock_words(Span since_midnight);

}  // namespace cursus::host
