#include "host/calendar/terms.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "cursus/core/wording.hpp"
#include "cursus/text/tokens.hpp"

namespace cursus::host {
namespace {

/// Long enough to read a receipt and mend a slip.
constexpr Span usual_early = std::chrono::minutes(15);

[[noreturn]] void refuse_term(std::string_view key, std::string_view value, std::string_view wanted) {
  throw Refusal(Cause::impossible,
                fmt::format("The option {} must be {}, not {}.", key, wanted, quoted_briefly(value)));
}

std::optional<Span> span_or_none(std::string_view key, std::string_view value, std::string_view example) {
  const std::string word = text::folded(value);
  if (word == "none" || word == "no" || word == "off" || word == "false" || word == "0") return std::nullopt;
  const std::optional<Span> span = span_in(value);
  if (!span || *span > std::chrono::days(30))
    refuse_term(key, value, fmt::format("none, or a time of up to 30 days such as \"{}\"", example));
  return span;
}

std::optional<Span> early_in(std::string_view value) {
  const std::string word = text::folded(value);
  if (word == "yes" || word == "on" || word == "true") return usual_early;
  return span_or_none("early", value, span_words(usual_early));
}

}  // namespace

const std::vector<Field>& calendar_questions() {
  using enum Field::Kind;
  static const std::vector<Field> questions{
      {.key = "deadline",
       .label = "Schedule",
       .kind = text,
       .help =
           "Such as “midnight on the 2nd and 4th Thursday”, “Sundays at 8 pm”, “every 10 days” or “by hand”. "
           "Midnight is the end of the day."},
      {.key = "timezone",
       .label = "The club’s time zone",
       .kind = text,
       .help = "Deadlines keep to its clock all year."},
      {.key = "at_deadline",
       .label = "When time is up",
       .kind = choice,
       .choices = {{"resolve", "Resolve the turn"}, {"ask", "Ask the coordinator"}}},
      {.key = "reminder",
       .label = "Reminder",
       .kind = text,
       .help = "How long before the deadline those who have not written get a mail, or “none”."},
      {.key = "grace",
       .label = "Grace period",
       .kind = text,
       .help = "How long late orders still count, such as “2 hours”, or “none”."},
      {.key = "early",
       .label = "Resolve early",
       .kind = text,
       .help =
           "How long after the last orders are in, such as “15 minutes”. With “none”, every turn runs to its "
           "deadline."},
      {.key = "club_nights",
       .label = "Club nights",
       .kind = text,
       .help = "The days that players are offered for a battle, such as “every Tuesday” or “the 1st and 3rd "
               "Friday”, "
               "or “none”."}};
  return questions;
}

CalendarSettings default_calendar(const std::string& schedule, const std::string& zone) {
  Terms terms;
  terms.asks = schedule.empty() || read_schedule(schedule, {}).by_hand();
  CalendarSettings settings = terms.settings();
  if (!schedule.empty()) settings["deadline"] = schedule;
  settings["timezone"] = zone;
  return settings;
}

void Terms::set(const CalendarSettings& given, Time now) {
  // First, since a schedule may count from today.
  if (const auto name = given.find("timezone"); name != given.end()) zone = Zone(name->second);
  for (const auto& [key, value] : given) {
    if (key == "deadline") {
      schedule = read_schedule(value, zone.day_of(now));
    } else if (key == "club_nights") {
      club_nights = text::folded(value) == "none" ? Schedule{} : read_schedule(value, zone.day_of(now));
    } else if (key == "reminder") {
      reminder = span_or_none(key, value, "2 days");
      if (reminder == Span{}) reminder.reset();
    } else if (key == "grace") {
      grace = span_or_none(key, value, "2 hours").value_or(Span{});
    } else if (key == "early") {
      early = early_in(value);
    } else if (key == "at_deadline") {
      if (value != "resolve" && value != "ask") refuse_term(key, value, "resolve or ask");
      asks = value == "ask";
    } else if (key != "timezone") {
      std::vector<std::string_view> keys;
      for (const Field& question : calendar_questions()) keys.emplace_back(question.key);
      throw Refusal(Cause::impossible,
                    fmt::format("The calendar has no option {}.{}", quoted_briefly(key), hint(key, keys)));
    }
  }
}

CalendarSettings Terms::settings() const {
  const auto or_none = [](std::optional<Span> span) { return span ? span_words(*span) : "none"; };
  return {{"deadline", schedule.words()},
          {"timezone", zone.name()},
          {"at_deadline", asks ? "ask" : "resolve"},
          {"reminder", or_none(reminder)},
          {"grace", grace == Span{} ? "none" : span_words(grace)},
          {"early", or_none(early)},
          {"club_nights", club_nights.by_hand() ? "none" : capitalised(club_nights.days())}};
}

Day Terms::day_after(Time time) const {
  Day day = schedule.first_from(zone.day_of(time) - std::chrono::days(1));
  while (time_on(day) <= time) day = schedule.first_from(day + std::chrono::days(1));
  return day;
}

std::optional<Time> Terms::deadline_after(Time time) const {
  if (schedule.by_hand()) return std::nullopt;
  Day day = day_after(time);
  while (skipped.contains(day)) day = schedule.first_from(day + std::chrono::days(1));
  return time_on(day);
}

Span Terms::fair_time(Time now) const {
  constexpr Span most = std::chrono::days(3);
  if (schedule.by_hand()) return most;
  Day day = day_after(now);
  Span shortest = 2 * most;
  // Seven gaps pass every day of a week.
  for (int gap = 0; gap < 7; ++gap) {
    const Day next = schedule.first_from(day + std::chrono::days(1));
    shortest = std::min<Span>(shortest, next - day);
    day = next;
  }
  return shortest / 2;
}

std::optional<Time> Terms::fair_deadline(Time now) const {
  return deadline_after(now + fair_time(now) - Span(1));
}

Json terms_json(const Terms& terms) {
  Json skipped = Json::array();
  for (const Day day : terms.skipped) skipped.push_back(iso_day(day));
  return {{"settings", terms.settings()}, {"skipped", std::move(skipped)}};
}

Terms read_terms(const Input& input, Time now) {
  CalendarSettings settings;
  for (const auto& [key, value] : input.members("settings")) settings[key] = value.text();
  Terms terms;
  terms.set(settings, now);
  for (const Input& item : input.items("skipped")) {
    const std::optional<Day> day = day_in(item.text());
    if (!day) item.refuse("write a day like 2027-03-25.");
    terms.skipped.insert(*day);
  }
  return terms;
}

}  // namespace cursus::host
