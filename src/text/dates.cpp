#include "cursus/text/dates.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "cursus/core/days.hpp"
#include "cursus/core/strings.hpp"
#include "cursus/text/numbers.hpp"

namespace cursus::text {
namespace {

constexpr unsigned months_a_year = 12;
constexpr unsigned longest_month = 31;
constexpr int this_century = 2000;

/// Whether a word is a name, or three letters or more from its start.
bool is_short_for(std::string_view word, std::string_view name) {
  return word.size() >= 3 && word.size() <= name.size() && word.front() == (name.front() | ' ') &&
         name.substr(1).starts_with(word.substr(1));
}

/// Reads one day from a place among the tokens.
class DayReader {
 public:
  DayReader(std::span<const Token> tokens, std::size_t at) : tokens_(tokens), at_(at) {}

  std::optional<DayFound> read() {
    const std::size_t begin = at_;
    if (!attempt(&DayReader::near_day) && !attempt(&DayReader::weekday_first) &&
        !attempt(&DayReader::date_first))
      return std::nullopt;
    return DayFound{day_, begin, at_};
  }

 private:
  using Shift = WrittenDay::Shift;

  /// Leaves no trace if it fails.
  bool attempt(bool (DayReader::*part)()) {
    const DayReader before = *this;
    if ((this->*part)()) return true;
    *this = before;
    return false;
  }

  [[nodiscard]] std::string_view word() const {
    return at_ < tokens_.size() ? std::string_view(tokens_[at_].text) : "";
  }
  [[nodiscard]] bool is_glued() const { return at_ < tokens_.size() && tokens_[at_].glued; }

  bool take(std::initializer_list<std::string_view> choices) {
    if (!is_one_of(word(), choices)) return false;
    ++at_;
    return true;
  }
  bool take_all(std::initializer_list<std::string_view> words) {
    const std::size_t from = at_;
    if (std::ranges::all_of(words, [&](std::string_view one) { return take({one}); })) return true;
    at_ = from;
    return false;
  }

  /// 0 if there is none.
  unsigned take_number(unsigned least, unsigned most) {
    const auto number = static_cast<unsigned>(number_from_digits(word()).value_or(0));
    if (number < least || number > most) return 0;
    ++at_;
    return number;
  }

  bool near_day() {
    if (take({"today", "tonight"})) day_.from_today = 0;
    if (!day_.from_today && take({"tomorrow"})) day_.from_today = 1;
    if (!day_.from_today && take({"yesterday"})) day_.from_today = -1;
    if (!day_.from_today && take_all({"day", "after", "tomorrow"})) day_.from_today = 2;
    return day_.from_today.has_value();
  }

  bool weekday() {
    for (unsigned number = 0; number < 7; ++number) {
      if (is_short_for(word(), weekday_name(number)) || (number == 3 && word() == "weds"))
        day_.weekday = number;
    }
    if (day_.weekday) ++at_;
    return day_.weekday.has_value();
  }

  bool month() {
    for (unsigned number = 1; number <= months_a_year; ++number) {
      if (is_short_for(word(), month_name(number))) day_.month = number;
    }
    if (day_.month != 0) ++at_;
    return day_.month != 0;
  }

  /// After "Jan" or "Thurs", if a number follows.
  void skip_stop(std::string_view name) {
    if (word() == "." && tokens_[at_ - 1].text.size() < name.size() && at_ + 1 < tokens_.size() &&
        tokens_[at_ + 1].kind == TokenKind::digits)
      ++at_;
  }

  bool year() {
    take({","});
    day_.year = static_cast<int>(take_number(this_century, this_century + 999));
    return day_.year != 0;
  }

  bool weekday_first() {
    if (take({"next"})) day_.shift = take({"week"}) ? Shift::next_week : Shift::next;
    if (take({"last"})) day_.shift = Shift::last;
    if (take({"week"})) day_.shift = Shift::week_after;
    if (day_.shift >= Shift::next_week) take({"on", "from"});
    if (!weekday()) return false;
    skip_stop(weekday_name(day_.weekday.value_or(0)));
    take({"night", "evening", "afternoon", "morning"});
    if (take({"week"})) day_.shift = Shift::week_after;
    if (take_all({"next", "week"}) || take_all({"of", "next", "week"})) day_.shift = Shift::next_week;
    if (take_all({"after", "next"})) day_.shift = Shift::next;
    if (attempt(&DayReader::date_after_weekday)) day_.shift = Shift::none;
    return true;
  }

  bool date_after_weekday() {
    const bool parted = take({",", "(", "-"});
    if (attempt(&DayReader::date)) return true;
    // "Thursday 7", but not "Thursday 7pm" or "Thursday 7:30".
    day_.day = parted ? 0 : take_number(1, longest_month);
    const bool is_time = take({"pm", "am", "o", "ish", "oclock"}) ||
                         (take({":", "."}) && is_glued() && tokens_[at_].kind == TokenKind::digits);
    return day_.day != 0 && !is_time;
  }

  bool date_first() {
    if (!date()) return false;
    attempt(&DayReader::weekday_after);
    return true;
  }

  bool weekday_after() { return take({"("}) && weekday() && take({")"}); }

  bool date() {
    return attempt(&DayReader::iso) || attempt(&DayReader::figures) || attempt(&DayReader::day_then_month) ||
           attempt(&DayReader::month_then_day);
  }

  bool iso() {
    if (!year() || !take({"-", "/"})) return false;
    day_.month = take_number(1, months_a_year);
    if (day_.month == 0 || !take({"-", "/"})) return false;
    day_.day = take_number(1, longest_month);
    return day_.day != 0;
  }

  /// With dots or dashes it needs a year, or it could be a time or a score.
  bool figures() {
    day_.day = take_number(1, longest_month);
    const std::string_view mark = word();
    if (day_.day == 0 || !take({"/", ".", "-"})) return false;
    day_.month = take_number(1, longest_month);
    if (const DayReader before = *this; take({mark}) && is_glued() && !attempt(&DayReader::year)) {
      const unsigned short_year = take_number(20, 99);
      if (short_year == 0) *this = before;
      day_.year = short_year == 0 ? 0 : this_century + static_cast<int>(short_year);
    }
    if (day_.month > months_a_year) std::swap(day_.day, day_.month);
    day_.either_way = day_.day <= months_a_year && day_.day != day_.month;
    return day_.month != 0 && day_.month <= months_a_year && (mark == "/" || day_.year != 0);
  }

  /// Returns whether it is plainly an ordinal: "7th", "seventh".
  bool day_of_month() {
    day_.day = take_number(1, longest_month);
    if (day_.day != 0) return take({"st", "nd", "rd", "th"});
    const bool is_twenty = take({"twenty"});
    const bool is_thirty = !is_twenty && take({"thirty"});
    const int tens = is_twenty ? 20 : is_thirty ? 30 : 0;
    if (tens > 0) take({"-"});
    if (!word().ends_with("th") && word() != "first" && word() != "second" && word() != "third") return false;
    for (int number = 1; number + tens <= static_cast<int>(longest_month); ++number) {
      if (word() == ordinal_words(number)) day_.day = static_cast<unsigned>(number + tens);
    }
    if (day_.day != 0) ++at_;
    return day_.day != 0;
  }

  bool month_after_day() {
    take({"of"});
    if (!month()) return false;
    attempt(&DayReader::year);
    return true;
  }

  bool day_then_month() {
    const bool has_article = take({"the"});
    const bool in_figures = number_from_digits(word()).has_value();
    const bool is_ordinal = day_of_month();
    if (day_.day == 0) return false;
    if (attempt(&DayReader::month_after_day)) return true;
    // "The first" is seldom a day, nor is "the 2nd army".
    const DayReader before = *this;
    const bool counts_things = take({"army", "fleet", "legion", "turn", "battle", "time", "round", "game"});
    *this = before;
    return is_ordinal && !counts_things && (in_figures || day_.weekday || (has_article && day_.day > 3));
  }

  bool month_then_day() {
    if (!month()) return false;
    skip_stop(month_name(day_.month));
    take({"the"});
    const bool is_ordinal = day_of_month();
    if (day_.day == 0) return false;
    attempt(&DayReader::year);
    // "March 2 to Thrace" is an order.
    return is_ordinal || !take({"to", "into", "towards", "across"});
  }

  std::span<const Token> tokens_;
  std::size_t at_;
  WrittenDay day_;
};

std::string weekday_alone(std::string_view name, WrittenDay::Shift shift) {
  using enum WrittenDay::Shift;
  const std::string_view before = shift == next ? "next " : shift == last ? "last " : "";
  const std::string_view after = shift == next_week ? " next week" : shift == week_after ? " week" : "";
  return fmt::format("{}{}{}", before, name, after);
}

}  // namespace

std::string WrittenDay::words() const {
  if (from_today == 2) return "the day after tomorrow";
  if (from_today) return from_today == 0 ? "today" : from_today == 1 ? "tomorrow" : "yesterday";
  const std::string name(weekday ? weekday_name(*weekday) : "");
  if (day == 0) return weekday_alone(name, shift);
  const std::string start = weekday ? name + ' ' : "";
  if (month == 0) return fmt::format("{}the {}", start, ordinal_figures(static_cast<int>(day)));
  const std::string end = year == 0 ? "" : fmt::format("{}{}", either_way ? '/' : ' ', year);
  return either_way ? fmt::format("{}{}/{}{}", start, day, month, end)
                    : fmt::format("{}{} {}{}", start, day, month_name(month), end);
}

std::vector<DayFound> days_among(std::span<const Token> tokens) {
  std::vector<DayFound> found;
  for (std::size_t at = 0; at < tokens.size();) {
    // The digits of "b1" or "Army-2" are part of a name.
    const bool in_name = at > 0 && tokens[at].glued && tokens[at].kind == TokenKind::digits &&
                         (tokens[at - 1].kind == TokenKind::word || tokens[at - 1].text == "-");
    const auto one =
        in_name || tokens[at].kind == TokenKind::mark ? std::nullopt : DayReader(tokens, at).read();
    if (one) found.push_back(*one);
    at = one ? one->end : at + 1;
  }
  return found;
}

std::optional<WrittenDay> day_written(std::string_view text) {
  const std::vector<Token> tokens = tokenise(text);
  const std::vector<DayFound> found = days_among(tokens);
  if (found.size() != 1 || found.front().end != tokens.size()) return std::nullopt;
  const bool is_whole =
      found.front().begin == 0 || (found.front().begin == 1 && tokens.front().text == "the");
  return is_whole ? std::optional(found.front().day) : std::nullopt;
}

}  // namespace cursus::text
