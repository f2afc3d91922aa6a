#pragma once

#include <span>
#include <string_view>

#include "cursus/text/phrasebook.hpp"
#include "games/map_campaign/reader/words/cues.hpp"
#include "games/map_campaign/reader/words/terms.hpp"

// The English that every pack shares. The patterns are those of text::phrases_of, and the longest counts.
namespace cursus::map_campaign::reader {

struct CueEntry {
  Cues cues;
  std::string_view patterns;
};

struct Entry {
  template <class Value>
  constexpr Entry(Term its_term, Value its_value, std::string_view its_patterns)
      : term(its_term), value(static_cast<int>(its_value)), patterns(its_patterns) {}

  Term term;
  int value = 0;
  std::string_view patterns;
};

/// The first word of each pattern is inflected, unless the pattern starts with "=".
std::span<const CueEntry> verbs();
std::span<const CueEntry> nouns();
std::span<const CueEntry> small_words();
std::span<const Entry> forces_and_measures();

const text::Phrasebook& vocabulary();

}  // namespace cursus::map_campaign::reader
