#include "host/calendar/zone.hpp"

#include <algorithm>
#include <cstdlib>
#include <regex>

#include <date/tz.h>
#include <fmt/core.h>

#include "cursus/core/wording.hpp"
#include "cursus/host/calendar.hpp"
#include "cursus/text/tokens.hpp"

namespace cursus::host {
namespace {

namespace chrono = std::chrono;

/// The zone files list no clock change after 2037. A later time takes the offset of the same day in the last
/// listed year whose weekdays fall alike.
Span within_listed_years(Span since_1970) {
  constexpr chrono::year last_listed{2037};
  const auto spring_of = [](chrono::year year) { return chrono::sys_days(year / chrono::March / 1); };
  const chrono::year year = chrono::year_month_day(chrono::floor<chrono::days>(Time(since_1970))).year();
  if (year <= last_listed) return since_1970;
  chrono::year twin = last_listed;
  while (chrono::weekday(spring_of(twin)) != chrono::weekday(spring_of(year))) --twin;
  return since_1970 - (spring_of(year) - spring_of(twin));
}

/// A club writes "EST" for New York's clock, but the zone of that name has no summer time.
bool names_a_place(std::string_view name) {
  return name.find('/') != std::string_view::npos && !name.starts_with("posix/") &&
         !name.starts_with("right/");
}

const date::time_zone* zone_named(std::string_view name) {
  const std::vector<date::time_zone>& zones = date::get_tzdb().zones;
  const auto exact = std::ranges::lower_bound(zones, name, std::less<>(), &date::time_zone::name);
  if (exact != zones.end() && exact->name() == name && names_a_place(name)) return &*exact;

  const std::string wanted = text::folded(name);
  const date::time_zone* found = nullptr;
  int fewest_slips = 3;
  for (const date::time_zone& zone : zones) {
    const std::string_view whole = zone.name();
    if (!names_a_place(whole) || whole.starts_with("Etc/")) continue;
    for (const std::string_view form : {whole, whole.substr(whole.rfind('/') + 1)}) {
      const int slips = wanted.size() > 64 ? fewest_slips : slips_between(wanted, text::folded(form));
      if (slips == 0) return &zone;
      if (slips >= fewest_slips || wanted.size() < 5) continue;
      fewest_slips = slips;
      found = &zone;
    }
  }
  throw Refusal(
      Cause::impossible,
      fmt::format("There is no time zone {}. {}", quoted_briefly(name),
                  found != nullptr ? fmt::format("Did you mean \"{}\"?", found->name())
                                   : "Name one by its city, such as America/New_York, or write UTC."));
}

}  // namespace

Zone::Zone(std::string_view name) {
  const bool is_utc = name == "UTC" || name == "utc" || name == "Etc/UTC";
  if (!is_utc) zone_ = zone_named(name);
}

std::string Zone::name() const { return zone_ != nullptr ? zone_->name() : "UTC"; }

chrono::local_seconds Zone::local(Time time) const {
  const Span count = time.time_since_epoch();
  if (zone_ == nullptr) return chrono::local_seconds(count);
  return chrono::local_seconds(count + zone_->get_info(Time(within_listed_years(count))).offset);
}

Day Zone::day_of(Time time) const { return chrono::floor<chrono::days>(local(time)); }

Time Zone::moment(chrono::local_seconds time) const {
  const Span count = time.time_since_epoch();
  if (zone_ == nullptr) return Time(count);
  return Time(count - zone_->get_info(date::local_seconds(within_listed_years(count))).first.offset);
}

LocalClock Zone::clock(Time now) const {
  if (zone_ == nullptr) return {};
  const Time listed(within_listed_years(now.time_since_epoch()));
  const date::sys_info info = zone_->get_info(listed);
  if (info.end - listed > chrono::years(1)) return {.ahead = info.offset};
  return {info.offset, now + (info.end - listed), zone_->get_info(info.end).offset};
}

std::string Zone::words(Time time) const {
  const Day day = day_of(time);
  if (const Day before = day_of(time - Span(1)); before != day)
    return "midnight at the end of " + day_words(before);
  return fmt::format("{} on {}", clock_words(local(time) - day), day_words(day));
}

std::string Zone::full_words(Time time) const { return fmt::format("{} ({})", words(time), name()); }

Time Zone::read(const std::string& text) const {
  static const std::regex shape(
      R"((\d{4}-\d\d-\d\d)(?:[T ]([01]?\d|2[0-3]):([0-5]\d)(?::([0-5]\d)(?:\.\d+)?)?)"
      R"((Z|([+-])([01]\d|2[0-3]):([0-5]\d))?)?)");
  std::smatch parts;
  const auto day = text.size() < 40 && std::regex_match(text, parts, shape) ? day_in(parts[1]) : std::nullopt;
  if (!day) {
    throw Refusal(Cause::impossible,
                  fmt::format("The deadline needs a day and a time, such as 2027-03-25T23:59, not {}.",
                              quoted_briefly(text)));
  }
  if (!parts[2].matched) return moment(*day + chrono::days(1));
  const auto number = [&](std::size_t part) { return parts[part].matched ? std::stoi(parts[part]) : 0; };
  const chrono::local_seconds time =
      *day + chrono::hours(number(2)) + chrono::minutes(number(3)) + Span(number(4));
  if (!parts[5].matched) return moment(time);
  const Span ahead = chrono::hours(number(7)) + chrono::minutes(number(8));
  return Time(time.time_since_epoch() + (parts[6] == "-" ? ahead : -ahead));
}

std::string iso_time(Time time) { return date::format("%FT%TZ", time); }

std::string clock_words(Span since_midnight) {
  const auto minutes = chrono::floor<chrono::minutes>(since_midnight).count();
  return fmt::format("{:02}:{:02}", minutes / 60, minutes % 60);
}

std::string machine_zone() {
  try {
    const char* const given = std::getenv("TZ");  // NOLINT(concurrency-mt-unsafe): nothing sets it
    if (given == nullptr) return Zone(date::current_zone()->name()).name();
    const std::string_view name(given);
    return Zone(name.substr(name.starts_with(':') ? 1 : 0)).name();
  } catch (const std::runtime_error&) {
    return "UTC";
  }
}

std::vector<std::string> zone_names() {
  std::vector<std::string> names{"UTC"};
  for (const date::time_zone& zone : date::get_tzdb().zones) {
    if (names_a_place(zone.name()) && !zone.name().starts_with("Etc/")) names.push_back(zone.name());
  }
  return names;
}

}  // namespace cursus::host
