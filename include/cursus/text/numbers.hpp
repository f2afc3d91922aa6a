#pragma once

#include <optional>
#include <string>
#include <string_view>

// Numbers as people write them.
namespace cursus::text {

inline constexpr int largest_number = 9999;
/// The functions that write a number out go no higher.
inline constexpr int largest_in_words = 99;

/// None for anything but the digits of a number up to `largest_number`.
std::optional<int> number_from_digits(std::string_view digits);

/// The same, or a word from "zero" to "twenty".
std::optional<int> number_from_word(std::string_view word);

/// "21st"
std::string ordinal_figures(int number);
/// "twenty one"
std::string cardinal_words(int number);
/// "twenty first". From 1.
std::string ordinal_words(int number);
/// "xxi". From 1.
std::string roman_numeral(int number);

}  // namespace cursus::text
