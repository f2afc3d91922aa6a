#pragma once

#include <algorithm>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "games/map_campaign/reader/words/cues.hpp"
#include "games/map_campaign/reader/words/layout.hpp"
#include "games/map_campaign/reader/words/lexicon.hpp"
#include "games/map_campaign/reader/words/terms.hpp"

namespace cursus::map_campaign::reader {

/// A word, or the longest set phrase that starts with it, and all that it can mean.
struct Word {
  std::string text;  ///< folded, with any slip still in it
  std::size_t begin = 0;
  std::size_t end = 0;
  Gap gap = Gap::space;
  std::vector<text::Sense> senses;
  bool mended = false;  ///< its senses are those of words that it is close to
  Cues cues;            ///< those among its senses

  /// None if it is not that term, or could be two different ones.
  [[nodiscard]] std::optional<int> value(Term term) const;
  [[nodiscard]] bool is(Term term) const { return value(term).has_value(); }
  template <class Value>
  [[nodiscard]] bool is(Term term, Value wanted) const {
    return value(term) == static_cast<int>(wanted);
  }
  [[nodiscard]] bool has(const Cues& wanted) const { return cues.has(wanted); }
  [[nodiscard]] bool is_any(std::initializer_list<Term> terms) const {
    return std::ranges::any_of(terms, [&](Term term) { return is(term); });
  }
};

using Words = std::span<const Word>;

/// Whether a word starts with a small letter, as a wrapped line may and a new sentence seldom does.
inline bool in_lower_case(const Word& word, std::string_view source) {
  return source[word.begin] >= 'a' && source[word.begin] <= 'z';
}

std::vector<Word> words_of(std::string_view source, const Lexicon& lexicon);

}  // namespace cursus::map_campaign::reader
