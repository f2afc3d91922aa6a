#pragma once

#include <span>
#include <string_view>

#include "cursus/text/phrasebook.hpp"
#include "games/map_campaign/reader/words/terms.hpp"

// The English that every pack shares. The patterns are those of text::phrases_of.
namespace cursus::map_campaign::reader {

/// The first word of each pattern is inflected, unless the pattern starts with "=".
struct VerbEntry {
  Verb verb;
  std::string_view example;  ///< what a problem offers instead
  std::string_view patterns;
};

struct Entry {
  constexpr Entry(Term its_term, std::string_view its_patterns) : term(its_term), patterns(its_patterns) {}
  template <class Value>
  constexpr Entry(Term its_term, Value its_value, std::string_view its_patterns)
      : term(its_term), value(static_cast<int>(its_value)), patterns(its_patterns) {}

  Term term;
  int value = 0;
  std::string_view patterns;
};

std::span<const VerbEntry> verbs();
std::span<const Entry> nouns();
std::span<const Entry> small_words();
std::span<const Entry> talk();

std::string_view example_of(Verb verb);
const text::Phrasebook& vocabulary();

}  // namespace cursus::map_campaign::reader
