#include "host/calendar/schedule.hpp"

#include <algorithm>
#include <vector>

#include <fmt/core.h>

#include "cursus/core/refusal.hpp"
#include "cursus/core/wording.hpp"
#include "cursus/text/numbers.hpp"

namespace cursus::host {
namespace {

using Pick = Schedule::Pick;

bool picks_day(const Pick& pick, Day day) {
  using namespace std::chrono;
  const bool by_weekday = pick.weekday != Pick::any_day;
  if (by_weekday && weekday(day).c_encoding() != pick.weekday) return false;
  if (pick.ordinal == Pick::every) return true;
  const year_month_day parts(day);
  const int step = by_weekday ? 7 : 1;
  if (pick.ordinal == Pick::last) return year_month_day(day + days(step)).month() != parts.month();
  return (static_cast<int>(static_cast<unsigned>(parts.day())) - 1) / step + 1 == pick.ordinal;
}

/// "the 2nd and 4th Thursday", "the 1st Monday and 3rd Friday".
std::string days_of_month(const std::set<Pick>& picks) {
  std::vector<std::string> names;
  for (auto pick = picks.begin(); pick != picks.end(); ++pick) {
    const auto next = std::next(pick);
    std::string& name =
        names.emplace_back(pick->ordinal == Pick::last ? "last" : text::ordinal_figures(pick->ordinal));
    if (next != picks.end() && next->weekday == pick->weekday) continue;
    name.append(" ").append(pick->weekday == Pick::any_day ? "day" : weekday_name(pick->weekday));
  }
  return fmt::format("on the {} of each month", listed(names));
}

std::string days_in_words(const Schedule& schedule) {
  if (schedule.period == 0) return days_of_month(schedule.picks);
  if (schedule.picks.empty())
    return schedule.period == 1 ? "every day" : fmt::format("every {} days", schedule.period);
  std::vector<std::string> names;
  names.reserve(schedule.picks.size());
  for (const Pick& pick : schedule.picks) names.emplace_back(weekday_name(pick.weekday));
  if (schedule.period == 7) return "every " + listed(names);
  return fmt::format("on {} every {} weeks", listed(names), schedule.period / 7);
}

}  // namespace

bool Schedule::falls_on(Day day) const {
  if (by_hand() || (from && day < *from)) return false;
  const auto passed = from ? (day - *from).count() : 0;
  if (picks.empty()) return passed % period == 0;
  if (period > 0 && passed % period >= 7) return false;
  return std::ranges::any_of(picks, [&](const Pick& pick) { return picks_day(pick, day); });
}

Day Schedule::first_from(Day day) const {
  ensure(!by_hand(), "a schedule by hand is not asked for its days");
  day = std::max(day, from.value_or(day));
  while (!falls_on(day)) day += std::chrono::days(1);
  return day;
}

std::string Schedule::words() const {
  if (by_hand()) return "By hand";
  const std::string hour = time == std::chrono::days(1)     ? "Midnight"
                           : time == std::chrono::hours(12) ? "Noon"
                                                            : clock_words(time);
  return hour + ' ' + days();
}

std::string Schedule::days() const { return days_in_words(*this) + (from ? " from " + iso_day(*from) : ""); }

std::string span_words(Span span) {
  const auto minutes = static_cast<int>(std::chrono::floor<std::chrono::minutes>(span).count());
  std::vector<std::string> parts;
  if (const int days = minutes / (24 * 60); days > 0) parts.push_back(counted(days, "day"));
  if (const int hours = minutes / 60 % 24; hours > 0) parts.push_back(counted(hours, "hour"));
  if (minutes % 60 > 0 || parts.empty()) parts.push_back(counted(minutes % 60, "minute"));
  return listed(parts);
}

}  // namespace cursus::host
