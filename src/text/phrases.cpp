#include "cursus/text/phrases.hpp"

#include <algorithm>

#include "cursus/text/phrasebook.hpp"

namespace cursus::text {

std::string spaced(std::span<const std::string> words) {
  std::string line = " ";
  for (const std::string& word : words) line.append(word) += ' ';
  return line;
}

Phrases::Phrases(std::string_view patterns) : phrases_(phrases_of(patterns)) {
  for (std::string& phrase : phrases_) phrase.insert(0, " ").append(" ");
}

std::size_t Phrases::find(std::string_view words) const {
  std::size_t first = std::string_view::npos;
  for (const std::string& phrase : phrases_) first = std::min(first, words.find(phrase));
  return first;
}

bool Phrases::starts(std::string_view words) const {
  return std::ranges::any_of(phrases_, [&](const std::string& phrase) { return words.starts_with(phrase); });
}

bool Phrases::ends(std::string_view words) const {
  return std::ranges::any_of(phrases_, [&](const std::string& phrase) { return words.ends_with(phrase); });
}

bool Phrases::is(std::string_view words) const { return std::ranges::count(phrases_, words) > 0; }

}  // namespace cursus::text
