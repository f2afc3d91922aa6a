#pragma once

#include <cstddef>
#include <string>
#include <string_view>

namespace cursus::text {

inline constexpr std::string_view replacement_character = "\uFFFD";

enum class CharacterKind { invisible, space, line_break, letter, digit, mark };

struct Character {
  CharacterKind kind = CharacterKind::invisible;
  std::string text;  ///< its plain form
  std::size_t bytes = 1;
  bool is_accent = false;  ///< it is invisible by itself, and changes the letter before it
};

/// `source` must not be empty.
Character first_character(std::string_view source);

/// With each accent joined to its letter, where Unicode has one character for both.
std::string composed(const std::string& text);

}  // namespace cursus::text
