#pragma once

#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "cursus/host/host.hpp"

namespace cursus::host {

/// Settings in plain words, by the keys of calendar_questions().
using CalendarSettings = std::map<std::string, std::string>;

const std::vector<Field>& calendar_questions();
/// Every setting of a new campaign whose rules ask for this schedule.
CalendarSettings default_calendar(const std::string& schedule, const std::string& zone);
/// The name of this machine's time zone, or "UTC" if it has none.
std::string machine_zone();
std::vector<std::string> zone_names();

/// A day of the schedule.
struct Fixture {
  std::string day;  ///< "2027-03-25"
  Time time;
  std::string words;
  bool skipped = false;
};

/// All of it is public.
struct CalendarView {
  std::string turn;
  CalendarSettings settings;  ///< as they were understood
  std::optional<Time> deadline;
  bool paused = false;
  std::string status;             ///< the deadline and what will happen at it, or what the turn waits for
  bool overdue = false;           ///< the deadline and its grace have passed
  std::vector<Fixture> fixtures;  ///< the next few
  std::string feed;               ///< the page of the reader's own feed, under the site's address
};

/// The calendar as the API and the command line show it.
Json calendar_json(const CalendarView& view);

/// Whatever is given is done, in this order.
struct CalendarChange {
  CalendarSettings settings;
  std::vector<std::string> skip;  ///< days, or "next"
  std::vector<std::string> unskip;
  std::optional<bool> paused;
  std::optional<std::string> due;     ///< "2027-03-25", "2027-03-25 20:00", a time of RFC 3339, or "none"
  std::optional<std::string> extend;  ///< "3 days"
  std::optional<std::string> turn;    ///< if it is not the one being played, nothing is done
  std::string reason;                 ///< for the players

  bool operator==(const CalendarChange&) const = default;
};

/// What a receipt says of it, in paragraphs.
std::vector<std::string> lodging_in_words(const Lodging& lodging);

/// Deadlines, and orders for later turns.
class Calendars {
 public:
  explicit Calendars(Host& host) : host_(host) {}

  CalendarView view(const Caller& caller);
  /// The players are told, if it changes anything.
  void change(const Caller& caller, const CalendarChange& change);

  std::vector<Lodging> lodged(const Caller& caller);
  /// Replaces what was lodged for that turn. A blank text withdraws it.
  void lodge(const Caller& caller, std::string_view turn, const std::string& text);

  /// In iCalendar. `file` is the last part of CalendarView::feed, and any other is not found.
  std::string feed(const Caller& seat, std::string_view file);

  /// Notes every few minutes that the server is running, so that a gap shows as downtime. If the clock
  /// then returns into that gap, it had jumped ahead, and the calendars that it misled are put right.
  void pulse(Time up_since);

 private:
  Host& host_;
};

}  // namespace cursus::host
