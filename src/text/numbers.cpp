#include "cursus/text/numbers.hpp"

#include <array>

namespace cursus::text {
namespace {

using Names = std::array<std::string_view, 20>;

constexpr Names small_cardinals{"zero",    "one",     "two",       "three",    "four",
                                "five",    "six",     "seven",     "eight",    "nine",
                                "ten",     "eleven",  "twelve",    "thirteen", "fourteen",
                                "fifteen", "sixteen", "seventeen", "eighteen", "nineteen"};
constexpr Names small_ordinals{"",          "first",     "second",      "third",      "fourth",
                               "fifth",     "sixth",     "seventh",     "eighth",     "ninth",
                               "tenth",     "eleventh",  "twelfth",     "thirteenth", "fourteenth",
                               "fifteenth", "sixteenth", "seventeenth", "eighteenth", "nineteenth"};

std::string in_words(int number, const Names& small, std::string_view round_ending) {
  constexpr std::array<std::string_view, 10> tens{"",     "",     "twent",  "thirt", "fort",
                                                  "fift", "sixt", "sevent", "eight", "ninet"};
  const auto index = static_cast<std::size_t>(number);
  if (index < small.size()) return std::string(small.at(index));
  std::string words(tens.at(index / 10));
  return index % 10 == 0 ? words.append(round_ending) : words.append("y ").append(small.at(index % 10));
}

}  // namespace

std::optional<int> number_from_digits(std::string_view digits) {
  int number = 0;
  for (const char digit : digits) {
    if (digit < '0' || digit > '9') return std::nullopt;
    number = number * 10 + (digit - '0');
    if (number > largest_number) return std::nullopt;
  }
  return digits.empty() ? std::nullopt : std::optional(number);
}

std::optional<int> number_from_word(std::string_view word) {
  for (int number = 0; number <= 20; ++number) {
    if (word == cardinal_words(number)) return number;
  }
  return number_from_digits(word);
}

std::string ordinal_figures(int number) {
  const int unit = number / 10 % 10 == 1 ? 0 : number % 10;
  return std::to_string(number) + (unit == 1 ? "st" : unit == 2 ? "nd" : unit == 3 ? "rd" : "th");
}

std::string cardinal_words(int number) { return in_words(number, small_cardinals, "y"); }

std::string ordinal_words(int number) { return in_words(number, small_ordinals, "ieth"); }

std::string roman_numeral(int number) {
  using Digits = std::array<std::string_view, 10>;
  constexpr Digits tens{"", "x", "xx", "xxx", "xl", "l", "lx", "lxx", "lxxx", "xc"};
  constexpr Digits ones{"", "i", "ii", "iii", "iv", "v", "vi", "vii", "viii", "ix"};
  const auto index = static_cast<std::size_t>(number);
  return std::string(tens.at(index / 10)).append(ones.at(index % 10));
}

}  // namespace cursus::text
