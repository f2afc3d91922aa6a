#pragma once

#include <charconv>
#include <initializer_list>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

// Text as bytes. Letters, digits and spaces here are those of ASCII, whatever the locale.
namespace cursus {

constexpr bool is_digit(char letter) { return letter >= '0' && letter <= '9'; }
constexpr bool is_capital(char letter) { return letter >= 'A' && letter <= 'Z'; }
constexpr bool is_small(char letter) { return letter >= 'a' && letter <= 'z'; }
constexpr bool is_control(char byte) { return static_cast<unsigned char>(byte) < ' ' || byte == '\x7f'; }
/// Whether a byte of UTF-8 comes after the first of its character.
constexpr bool is_continuation(char byte) { return (static_cast<unsigned char>(byte) & 0xC0U) == 0x80U; }

constexpr char lower_case(char letter) {
  return is_capital(letter) ? static_cast<char>(letter - 'A' + 'a') : letter;
}
std::string lower_case(std::string_view text);

bool is_one_of(std::string_view word, std::initializer_list<std::string_view> words);

/// Without the spaces, tabs and line breaks at its two ends.
std::string_view trimmed(std::string_view text);
inline bool is_blank(std::string_view text) { return trimmed(text).empty(); }
/// The characters of UTF-8 text, for a limit that people are told in letters.
std::size_t count_letters(std::string_view text);
/// As much of its start as fits in `most` bytes, with no character cut in two.
std::string_view first_bytes(std::string_view text, std::size_t most);

/// There is one part more than there are joints, so a part may be empty.
std::vector<std::string_view> split(std::string_view text, std::string_view joint);
/// A line break at the end starts no further line.
std::vector<std::string_view> lines_in(std::string_view text);
/// What stands between the commas, trimmed. A comma at the end starts no further item.
std::vector<std::string> between_commas(std::string_view text);

std::string replace_all(std::string_view text, std::string_view old, std::string_view with);
std::string controls_as_spaces(std::string text);

/// Nothing unless all of the text is a number that the type can hold.
template <class Number>
std::optional<Number> parse_number(std::string_view text) {
  Number number{};
  const char* const end = text.data() + text.size();
  const auto [stop, error] = std::from_chars(text.data(), end, number);
  return error == std::errc{} && stop == end ? std::optional(number) : std::nullopt;
}

/// Nothing outside the range, either.
template <class Number>
std::optional<Number> parse_number(std::string_view text, Number least, Number most) {
  const auto number = parse_number<Number>(text);
  return number && *number >= least && *number <= most ? number : std::nullopt;
}

}  // namespace cursus
