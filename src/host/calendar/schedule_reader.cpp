// Schedules and lengths of time, from plain words.

#include <algorithm>
#include <utility>
#include <vector>

#include <fmt/core.h>

#include "cursus/core/refusal.hpp"
#include "cursus/core/strings.hpp"
#include "cursus/core/wording.hpp"
#include "cursus/text/numbers.hpp"
#include "cursus/text/tokens.hpp"
#include "host/calendar/schedule.hpp"

namespace cursus::host {
namespace {

constexpr int longest_period = 366;

/// "thursday", "thursdays", "thurs", "thu".
std::optional<unsigned> weekday_in(std::string_view word) {
  for (unsigned number = 0; number < 7; ++number) {
    const std::string plural = text::folded(weekday_name(number)) + 's';
    if (word.size() >= 3 && plural.starts_with(word)) return number;
  }
  return word == "weds" ? std::optional(3U) : std::nullopt;
}

class ScheduleReader {
 public:
  explicit ScheduleReader(std::string_view source) : source_(source), tokens_(text::tokenise(source)) {}

  Schedule read(Day today) {
    while (at_ < tokens_.size()) {
      if (!(take_day() || take_ordinal() || take_period() || take_time() || take_weekday() || take_filler()))
        refuse_word();
    }
    settle_picks();
    settle_period(today);
    return schedule_;
  }

 private:
  using Pick = Schedule::Pick;

  [[nodiscard]] std::string word(std::size_t ahead = 0) const {
    return at_ + ahead < tokens_.size() ? tokens_[at_ + ahead].text : "";
  }

  bool took(std::size_t count) {
    at_ += count;
    return true;
  }

  [[noreturn]] void refuse(std::string_view why) const {
    throw Refusal(Cause::impossible, fmt::format("The schedule {} {}", quoted_briefly(source_), why));
  }

  [[noreturn]] void refuse_word() const {
    std::vector<std::string_view> known{"midnight",    "noon",  "every", "weekly",
                                        "fortnightly", "daily", "month"};
    for (unsigned number = 0; number < 7; ++number) known.push_back(weekday_name(number));
    const auto near = nearest(word(), known);
    refuse(fmt::format("cannot be read at {}. {}", quoted_briefly(word()),
                       near ? fmt::format("Did you mean \"{}\"?", *near) : std::string(examples)));
  }

  bool take_day() {
    if (word(1) != "-" || word(3) != "-" || word().size() != 4) return false;
    const auto day = day_in(fmt::format("{}-{}-{}", word(), word(2), word(4)));
    if (!day) return false;
    if (schedule_.from) refuse("has two first days.");
    schedule_.from = day;
    return took(5);
  }

  bool take_ordinal() {
    std::optional<int> ordinal = word() == "last" ? std::optional(Pick::last) : std::nullopt;
    for (int number = 1; number <= 20; ++number) {
      if (word() == text::ordinal_words(number)) ordinal = number;
    }
    const bool in_figures = !ordinal && is_one_of(word(1), {"st", "nd", "rd", "th"});
    if (in_figures) ordinal = text::number_from_digits(word());
    if (!ordinal) return false;
    if (in_figures && (*ordinal < 1 || *ordinal > 28))
      refuse("names a day that not every month has. Write \"last\".");
    follows_every_ = at_ > 0 && tokens_[at_ - 1].text == "every";
    ordinals_.insert(*ordinal);
    return took(in_figures ? 2 : 1);
  }

  bool set_period(int days, bool in_weeks, std::size_t words) {
    if (days < 1 || days > longest_period) refuse("must leave from 1 to 366 days between deadlines.");
    if (schedule_.period != 0 && schedule_.period != days) refuse("says twice how often.");
    schedule_.period = days;
    in_weeks_ = in_weeks;
    return took(words);
  }

  bool take_period() {
    const bool each = is_one_of(word(), {"every", "each"});
    if (word() == "daily") return set_period(1, false, 1);
    if (each && word(1) == "day") return set_period(1, false, 2);
    if (is_one_of(word(), {"weekly", "week"})) return set_period(7, true, 1);
    if (is_one_of(word(), {"fortnightly", "fortnight"})) return set_period(14, true, 1);
    const bool other = is_one_of(word(), {"other", "alternate"});
    const std::optional<int> count = other ? 2 : text::number_from_word(word());
    if (!count) return false;
    if (is_one_of(word(1), {"day", "days"})) return set_period(*count, false, 2);
    if (is_one_of(word(1), {"week", "weeks"})) return set_period(*count * 7, true, 2);
    return other && weekday_in(word(1)) && set_period(14, true, 1);
  }

  bool set_time(int hour, int minute, std::size_t words) {
    if (minute > 59 || hour * 60 + minute > 24 * 60) refuse("has a time that no clock shows.");
    if (has_time_) refuse("has two times of day.");
    has_time_ = true;
    schedule_.time = std::chrono::hours(hour) + std::chrono::minutes(minute);
    return took(words);
  }

  bool take_time() {
    if (word() == "midnight") return set_time(24, 0, 1);
    if (is_one_of(word(), {"noon", "midday"})) return set_time(12, 0, 1);
    const std::optional<int> hour = text::number_from_word(word());
    if (!hour) return false;
    const bool has_minutes =
        is_one_of(word(1), {":", "."}) && word(2).size() == 2 && text::number_from_word(word(2));
    const int minute = has_minutes ? text::number_from_word(word(2)).value() : 0;
    const std::size_t length = has_minutes ? 3 : 1;
    const bool dotted = word(length + 1) == "." && word(length + 2) == "m";
    const std::string half = dotted ? word(length) + 'm' : word(length);
    if (!is_one_of(half, {"am", "pm"})) return has_minutes && set_time(*hour, minute, length);
    if (*hour < 1 || *hour > 12) refuse("has a time that no clock shows.");
    if (*hour == 12 && minute == 0 && half == "am")
      refuse("could mean either end of the day. Write \"midnight\" for its end.");
    return set_time(*hour % 12 + (half == "pm" ? 12 : 0), minute, length + (dotted ? 3 : 1));
  }

  bool take_weekday() {
    const std::optional<unsigned> weekday = weekday_in(word());
    if (!weekday) return false;
    if (!ordinals_.empty()) last_ordinals_ = std::exchange(ordinals_, {});
    for (const int ordinal : last_ordinals_) {
      if (ordinal > 4 && ordinal != Pick::last)
        refuse("names a day that not every month has. Write \"last\".");
      schedule_.picks.insert({.ordinal = ordinal, .weekday = *weekday});
    }
    return took(1);
  }

  bool take_filler() {
    monthly_ = monthly_ || is_one_of(word(), {"month", "monthly"});
    return is_one_of(word(), {"a",        "and", "at",    "by",      "day", "each", "every",
                              "from",     "in",  "month", "monthly", "of",  "on",   "once",
                              "starting", "the", ",",     "&",       "/",   ".",    "'s"}) &&
           took(1);
  }

  void settle_picks() {
    if (!ordinals_.empty() && !schedule_.picks.empty())
      refuse(fmt::format("mixes two kinds of day. {}", examples));
    for (const int ordinal : ordinals_) schedule_.picks.insert({.ordinal = ordinal});
    const std::set<Pick>& picks = schedule_.picks;
    const auto weekly = std::ranges::count(picks, Pick::every, &Pick::ordinal);
    const bool by_month = weekly < std::ssize(picks);
    if (by_month ? weekly > 0 || schedule_.period != 0 : monthly_ && (weekly > 0 || schedule_.period != 0))
      refuse(fmt::format("mixes weeks and months. {}", examples));
    if (follows_every_ && !monthly_ && picks.size() == 1 && picks.begin()->ordinal != Pick::last &&
        picks.begin()->ordinal > 1)
      refuse(
          "could count within the month or not. Add \"of the month\", or write it like \"every 2 weeks\".");
    if (weekly > 0 && schedule_.period == 0) schedule_.period = 7;
    if (schedule_.by_hand()) refuse(fmt::format("names no day. {}", examples));
  }

  void settle_period(Day today) {
    if (in_weeks_ && schedule_.picks.empty())
      schedule_.picks.insert({.weekday = std::chrono::weekday(schedule_.from.value_or(today)).c_encoding()});
    const bool has_picks = !schedule_.picks.empty();
    if (has_picks && schedule_.period % 7 != 0) refuse("would not always fall on that day of the week.");
    if (schedule_.from || schedule_.period <= (has_picks ? 7 : 1)) return;
    schedule_.from = has_picks ? schedule_.first_from(today + std::chrono::days(7))
                               : today + std::chrono::days(schedule_.period);
  }

  static constexpr std::string_view examples =
      "Write it like \"midnight on the 2nd and 4th Thursday\", \"Sundays at 8 pm\", \"every 10 days\" or "
      "\"by hand\".";

  std::string_view source_;
  std::vector<text::Token> tokens_;
  std::size_t at_ = 0;
  Schedule schedule_;
  std::set<int> ordinals_;                    ///< those that wait for their weekday
  std::set<int> last_ordinals_{Pick::every};  ///< "the 2nd Monday and Friday" shares them
  bool has_time_ = false;
  bool in_weeks_ = false;
  bool monthly_ = false;
  bool follows_every_ = false;
};

std::optional<Span> unit_in(std::string_view word) {
  if (is_one_of(word, {"m", "min", "mins", "minute", "minutes"})) return std::chrono::minutes(1);
  if (is_one_of(word, {"h", "hr", "hrs", "hour", "hours"})) return std::chrono::hours(1);
  if (is_one_of(word, {"d", "day", "days"})) return std::chrono::days(1);
  if (is_one_of(word, {"w", "week", "weeks"})) return std::chrono::weeks(1);
  return std::nullopt;
}

}  // namespace

Schedule read_schedule(std::string_view words, Day today) {
  if (is_one_of(text::folded(words), {"by hand", "hand", "manual", "manually", "none", "never", "off"}))
    return {};
  return ScheduleReader(words).read(today);
}

std::optional<Span> span_in(std::string_view words) {
  std::vector<text::Token> tokens = text::tokenise(words);
  std::erase_if(tokens, [](const text::Token& token) { return is_one_of(token.text, {"and", ","}); });
  if (tokens.empty() || tokens.size() % 2 != 0) return std::nullopt;
  Span span{};
  for (std::size_t at = 0; at < tokens.size(); at += 2) {
    const std::optional<int> count =
        is_one_of(tokens[at].text, {"a", "an"}) ? 1 : text::number_from_word(tokens[at].text);
    const std::optional<Span> unit = unit_in(tokens[at + 1].text);
    if (!count || !unit) return std::nullopt;
    span += *count * *unit;
  }
  return span <= std::chrono::days(longest_period) ? std::optional(span) : std::nullopt;
}

}  // namespace cursus::host
