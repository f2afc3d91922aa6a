#include "cursus/tabletop/forms.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "cursus/core/wording.hpp"
#include "cursus/text/numbers.hpp"
#include "cursus/text/tokens.hpp"

namespace cursus::tabletop {
namespace {

/// "60, 60 35", or "2x60 + 35x4": of two factors the smaller is how many units, and the larger their points.
std::vector<int> points_in(const std::string& typed, std::string_view side) {
  constexpr int most_alike = 40;
  const auto refusal = [&] {
    return Refusal(Cause::impossible,
                   fmt::format("For {}, list each unit's points, as in 60, 60, 35 or 2x60, 35, not {}.", side,
                               quoted_briefly(typed)));
  };
  const std::vector<text::Token> tokens = text::tokenise(typed);
  const auto word = [&](std::size_t at) { return at < tokens.size() ? tokens[at].text : ""; };
  std::vector<int> points;
  for (std::size_t at = 0; at < tokens.size(); ++at) {
    if (word(at) == "," || word(at) == ";" || word(at) == "+" || word(at) == "and") continue;
    const auto first = text::number_from_digits(word(at));
    const bool multiplies = word(at + 1) == "x" || word(at + 1) == "*" || word(at + 1) == "×";
    const auto second = multiplies ? text::number_from_digits(word(at += 2)) : std::optional(1);
    if (!first || !second || std::min(*first, *second) > most_alike) throw refusal();
    points.insert(points.end(), static_cast<std::size_t>(std::min(*first, *second)),
                  std::max(*first, *second));
  }
  return points;
}

}  // namespace

std::string entry(const Entries& entries, std::string_view key) {
  const auto found = entries.find(key);
  if (found == entries.end()) return "";
  const std::vector<text::Token> tokens = text::tokenise(found->second);
  return tokens.empty()
             ? ""
             : found->second.substr(tokens.front().begin, tokens.back().end - tokens.front().begin);
}

std::optional<int> count_in(const Entries& entries, std::string_view key, std::string_view label) {
  const std::string typed = entry(entries, key);
  if (typed.empty()) return std::nullopt;
  if (const auto count = text::number_from_digits(typed)) return count;
  throw Refusal(Cause::impossible,
                fmt::format("For {} give a whole number, not {}.", label, quoted_briefly(typed)));
}

std::vector<Field> casualty_fields(const std::string& prefix) {
  using enum Field::Kind;
  return {
      {.key = prefix + "destroyed",
       .label = "Units destroyed",
       .kind = text,
       .help = "Each one's points, as in 60, 60, 35 or 2x60, 35"},
      {.key = prefix + "one_stand",
       .label = "Units down to one stand of three",
       .kind = text,
       .help = "Each one's full points"},
      {.key = prefix + "characters", .label = "Characters lost", .kind = text, .help = "Each one's points"},
      {.key = prefix + "general_slain", .label = "Its general was slain", .kind = flag}};
}

Casualties casualties_in(const Entries& entries, const std::string& prefix, std::string_view side) {
  return {.destroyed = points_in(entry(entries, prefix + "destroyed"), side),
          .one_stand = points_in(entry(entries, prefix + "one_stand"), side),
          .characters = points_in(entry(entries, prefix + "characters"), side),
          .general_slain = !entry(entries, prefix + "general_slain").empty()};
}

}  // namespace cursus::tabletop
