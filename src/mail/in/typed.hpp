#pragma once

#include <string>
#include <string_view>

namespace cursus::mail {

inline constexpr std::size_t most_lines = 20000;
inline constexpr std::size_t longest_line = 100000;

struct Typed {
  std::string text;   ///< what the sender wrote this time
  std::string aside;  ///< what is probably not that: a signature, or a line that may be part of a quotation
  bool has_quote = false;
  bool is_cut = false;  ///< it has more lines than are read, or a longer one
};

/// Parts a mail's text from what it quotes. `author` is its sender's address, in lower case.
Typed typed_in(std::string_view text, std::string_view author);

}  // namespace cursus::mail
