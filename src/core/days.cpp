#include "cursus/core/days.hpp"

#include <array>
#include <charconv>

#include <fmt/core.h>

namespace cursus {

namespace chrono = std::chrono;

Day LocalClock::day_of(Time time) const {
  return Day(chrono::floor<chrono::days>(time.time_since_epoch() + (time < changes_at ? ahead : ahead_then)));
}

Time LocalClock::start_of(Day day) const {
  const Time midnight(day.time_since_epoch());
  return midnight - (midnight - ahead < changes_at ? ahead : ahead_then);
}

std::string iso_day(Day day) {
  const chrono::year_month_day parts(day);
  return fmt::format("{:04}-{:02}-{:02}", static_cast<int>(parts.year()),
                     static_cast<unsigned>(parts.month()), static_cast<unsigned>(parts.day()));
}

std::optional<Day> day_in(const std::string& text) {
  if (text.size() != std::string_view("2027-03-25").size() || text.front() != '2') return std::nullopt;
  const auto number = [&](std::size_t from, std::size_t to) {
    int value = 0;
    std::from_chars(text.data() + from, text.data() + to, value);
    return value;
  };
  const chrono::year_month_day day = chrono::year(number(0, 4)) / number(5, 7) / number(8, 10);
  return day.ok() && iso_day(Day(day)) == text ? std::optional(Day(day)) : std::nullopt;
}

std::string day_words(Day day) {
  const chrono::year_month_day parts(day);
  return fmt::format("{} {} {} {}", weekday_name(chrono::weekday(day).c_encoding()),
                     static_cast<unsigned>(parts.day()), month_name(static_cast<unsigned>(parts.month())),
                     static_cast<int>(parts.year()));
}

std::string_view weekday_name(unsigned number) {
  constexpr std::array<std::string_view, 7> names{"Sunday",   "Monday", "Tuesday", "Wednesday",
                                                  "Thursday", "Friday", "Saturday"};
  return names.at(number);
}

std::string_view month_name(unsigned number) {
  constexpr std::array<std::string_view, 12> names{"January",   "February", "March",    "April",
                                                   "May",       "June",     "July",     "August",
                                                   "September", "October",  "November", "December"};
  return names.at(number - 1);
}

}  // namespace cursus
