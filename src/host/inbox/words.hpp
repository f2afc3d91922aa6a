#pragma once

#include <algorithm>
#include <initializer_list>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "cursus/core/strings.hpp"
#include "cursus/text/tokens.hpp"

namespace cursus::host {

using Words = std::vector<std::string>;

/// Folded, and without the marks between them.
inline Words words_in(std::string_view text) {
  Words words;
  for (text::Token& token : text::tokenise(text)) {
    if (token.kind != text::TokenKind::mark) words.push_back(std::move(token.text));
  }
  return words;
}

/// Whether a line has no more than "Hi Bob", or nothing.
inline bool is_greeting(const Words& line) {
  if (line.empty()) return true;
  return line.size() <= 3 &&
         is_one_of(line.front(), {"hi", "hello", "hey", "dear", "ave", "salve", "greetings", "good",
                                  "morning", "evening", "sorry", "oops"});
}

inline bool has_one_of(const Words& words, std::initializer_list<std::string_view> choices) {
  return std::ranges::any_of(words, [&](const std::string& word) { return is_one_of(word, choices); });
}

inline bool starts_with(std::span<const std::string> words, const Words& start) {
  return !start.empty() && words.size() >= start.size() &&
         std::equal(start.begin(), start.end(), words.begin());
}

inline Words::const_iterator find_phrase(const Words& words, const Words& phrase) {
  return phrase.empty() ? words.end() : std::search(words.begin(), words.end(), phrase.begin(), phrase.end());
}

}  // namespace cursus::host
