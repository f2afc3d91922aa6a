#include "cursus/tabletop/fixture.hpp"

#include <algorithm>
#include <cmath>

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include "cursus/core/wording.hpp"
#include "cursus/text/dates.hpp"

namespace cursus::tabletop {
namespace {

namespace chrono = std::chrono;
using text::WrittenDay;

// At nine in the morning, of the day before and of the day after.
constexpr chrono::hours reminder_before{15};
constexpr chrono::hours request_after{33};

const std::vector<std::string_view> nudge_ids{"none", "reminder", "request"};

[[noreturn]] void query(const std::string& words) { throw Refusal(Cause::impossible, words); }

[[noreturn]] void query_which(const WrittenDay& written, Day one, Day other) {
  query(fmt::format("{} could mean {} or {}. Propose it again, with the day and the month's name.",
                    quoted_briefly(written.words()), day_words(one), day_words(other)));
}

Day weekday_meant(const WrittenDay& written, chrono::weekday weekday, Day today) {
  constexpr chrono::weeks week{1};
  const Day coming = today + (weekday - chrono::weekday(today));
  switch (written.shift) {
    using enum WrittenDay::Shift;
    case last: return coming - week;
    case week_after: return coming + week;
    case next_week:
      return today - (chrono::weekday(today) - chrono::Monday) + week + (weekday - chrono::Monday);
    case next:
      if (coming == today) return coming + week;
      break;
    case none:
      if (coming != today) return coming;
  }
  query_which(written, coming, coming + week);
}

/// With no year it is the nearest such day, which may be past. With no month it is the next.
std::optional<Day> date_meant(int year, unsigned month, unsigned day, Day today) {
  const chrono::year_month_day now(today);
  std::vector<Day> days;
  for (int step = -1; step <= 2; ++step) {
    const chrono::year_month_day one =
        month == 0 ? (now.year() / now.month() + chrono::months(step)) / chrono::day(day)
                   : (year == 0 ? now.year() + chrono::years(step) : chrono::year(year)) /
                         chrono::month(month) / chrono::day(day);
    if (one.ok() && (month != 0 || Day(one) >= today)) days.emplace_back(one);
  }
  if (days.empty()) return std::nullopt;
  return std::ranges::min(days, {}, [&](Day one) { return chrono::abs(one - today); });
}

Day day_at(const Input& input) {
  const std::optional<Day> day = day_in(input.text());
  if (!day) input.refuse("write a day like 2027-03-25.");
  return *day;
}

}  // namespace

Day day_meant(std::string_view words, Day today) {
  const std::optional<WrittenDay> written = text::day_written(words);
  if (!written)
    query(fmt::format("{} is not a day. Write one such as \"14 January\".", quoted_briefly(words)));
  if (written->from_today) return today + chrono::days(*written->from_today);
  if (written->day == 0) return weekday_meant(*written, chrono::weekday(written->weekday.value_or(0)), today);
  std::optional<Day> day = date_meant(written->year, written->month, written->day, today);
  if (!day) query(fmt::format("There is no such day as {}.", written->words()));
  const auto fits = [&](Day one) {
    return !written->weekday || chrono::weekday(one).c_encoding() == *written->weekday;
  };
  if (written->either_way) {
    const Day other = date_meant(written->year, written->day, written->month, today).value_or(*day);
    if (fits(*day) == fits(other)) query_which(*written, *day, other);
    if (fits(other)) day = other;
  }
  if (!fits(*day)) {
    query(fmt::format("{} does not fit the calendar, which has {}. Which day do you mean?",
                      quoted_briefly(written->words()), day_words(*day)));
  }
  return *day;
}

bool could_mean(std::string_view words, Day day) {
  const std::optional<WrittenDay> written = text::day_written(words);
  if (!written || written->from_today || written->shift != WrittenDay::Shift::none) return false;
  const chrono::year_month_day parts(day);
  const auto is = [&](unsigned month, unsigned day_of_month) {
    return (month == 0 || chrono::month(month) == parts.month()) &&
           (day_of_month == 0 || chrono::day(day_of_month) == parts.day());
  };
  return (written->year == 0 || chrono::year(written->year) == parts.year()) &&
         (!written->weekday || chrono::weekday(*written->weekday) == chrono::weekday(day)) &&
         (is(written->month, written->day) || (written->either_way && is(written->day, written->month)));
}

std::optional<Time> Fixture::next_nudge() const {
  if (!date || date->sent == Nudge::request) return std::nullopt;
  return date->sent == Nudge::none ? date->begins - reminder_before : date->begins + request_after;
}

Nudge Fixture::take_nudge(Time now) {
  if (!date || next_nudge().value_or(Time::max()) > now) return Nudge::none;
  return date->sent = now < date->begins + request_after ? Nudge::reminder : Nudge::request;
}

bool Fixture::propose(Day day, bool attacker, int weeks, Time now, const LocalClock& clock) {
  const Day today = clock.day_of(now);
  const Day last = last_day(today, weeks);
  if (day < today) query(fmt::format("{} has passed. Which day do you mean?", day_words(day)));
  if (day > last) {
    query(fmt::format("{} is too late. The limit is {} from the first proposal, so the last day is {}.",
                      day_words(day), counted(weeks, "week"), day_words(last)));
  }
  if (date && date->day == day && !proposal) query(fmt::format("{} is agreed already.", day_words(day)));
  if (proposal && proposal->day == day && proposal->by_attacker == attacker)
    query(fmt::format("Your side has proposed {} already. It is for the other to answer.", day_words(day)));
  if (!first_asked) first_asked = today;
  if (date && date->day == day) {
    proposal.reset();
    return true;
  }
  if (offered_to(attacker) != day) {
    proposal = {day, attacker};
    return false;
  }
  proposal.reset();
  const Time begins = clock.start_of(day);
  date = {.day = day,
          .begins = begins,
          .held_until = clock.start_of(day + chrono::days(1) + days_to_report),
          .sent = now < begins - reminder_before ? Nudge::none : Nudge::reminder};
  return true;
}

void put_fixture(Json& battle, const Fixture& fixture) {
  Json json;
  if (fixture.first_asked) json["first_asked"] = iso_day(*fixture.first_asked);
  if (const auto& proposal = fixture.proposal) {
    json["proposed"] = iso_day(proposal->day);
    json["by"] = proposal->by_attacker ? "attacker" : "defender";
  }
  if (const auto& date = fixture.date) {
    battle["date"] = iso_day(date->day);
    json["begins"] = date->begins.time_since_epoch().count();
    json["held_until"] = date->held_until.time_since_epoch().count();
    json["sent"] = nudge_ids.at(static_cast<std::size_t>(date->sent));
  }
  if (!json.is_null()) battle["fixture"] = std::move(json);
}

Fixture read_fixture(const Input& battle) {
  Fixture fixture;
  if (const auto date = battle.find("date")) {
    const Day day = day_at(*date);
    const LocalClock utc;
    fixture.date = {day, utc.start_of(day), utc.start_of(day + chrono::days(1) + days_to_report)};
  }
  const auto input = battle.find("fixture");
  if (!input) return fixture;
  input->only({"first_asked", "proposed", "by", "begins", "held_until", "sent"});
  if (const auto first = input->find("first_asked")) fixture.first_asked = day_at(*first);
  if (const auto proposed = input->find("proposed"))
    fixture.proposal = {day_at(*proposed), input->at("by").one_of({"attacker", "defender"}) == 0};
  if (!fixture.date || !input->has("begins")) return fixture;
  const auto time_at = [&](std::string_view key) {
    const Input value = input->at(key);
    const Time time(chrono::seconds(std::llround(std::clamp(value.real(), 0.0, 1e12))));
    if (chrono::abs(time - LocalClock().start_of(fixture.date->day)) > chrono::weeks(1))
      value.refuse("it is too far from the date.");
    return time;
  };
  fixture.date->begins = time_at("begins");
  fixture.date->held_until = time_at("held_until");
  fixture.date->sent = static_cast<Nudge>(input->at("sent").one_of(nudge_ids));
  return fixture;
}

}  // namespace cursus::tabletop
