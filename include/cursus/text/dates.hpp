#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "cursus/text/tokens.hpp"

// Days as people write them. Which day is meant depends on when it was written, and is not settled here.
namespace cursus::text {

struct WrittenDay {
  enum class Shift { none, next, last, next_week, week_after };

  int year = 0;  ///< each of these is 0 if it is not given
  unsigned month = 0;
  unsigned day = 0;
  std::optional<unsigned> weekday;  ///< from Sunday
  std::optional<int> from_today;
  Shift shift = Shift::none;  ///< of a weekday that stands alone
  bool either_way = false;    ///< "7/1", whose day and month may be the other way round

  /// "Thursday the 7th", "14 January". They are read as the same.
  [[nodiscard]] std::string words() const;
};

struct DayFound {
  WrittenDay day;
  std::size_t begin = 0;  ///< in tokens
  std::size_t end = 0;
};

std::vector<DayFound> days_among(std::span<const Token> tokens);
/// Nothing unless the text is one day and no more.
std::optional<WrittenDay> day_written(std::string_view text);

}  // namespace cursus::text
