#include "cursus/text/phrasebook.hpp"

#include <algorithm>
#include <bit>

#include "cursus/core/strings.hpp"
#include "cursus/core/wording.hpp"

namespace cursus::text {
namespace {

constexpr std::size_t shortest_to_mend = 3;
constexpr std::size_t longest_to_mend = 24;
constexpr std::size_t shortest_with_two_slips = 8;

std::uint32_t letters_of(std::string_view word) {
  std::uint32_t letters = 0;
  for (const char letter : word) letters |= 1U << (static_cast<unsigned char>(letter) % 32U);
  return letters;
}

std::vector<std::string> extended(const std::vector<std::string>& starts, std::string_view choices) {
  std::vector<std::string> phrases;
  for (const std::string_view choice : split(choices, "/")) {
    for (std::string phrase : starts) {
      if (!phrase.empty() && !choice.empty()) phrase += ' ';
      phrases.push_back(phrase.append(choice));
    }
  }
  return phrases;
}

}  // namespace

void Phrasebook::add(std::string_view phrase, Sense sense) {
  if (phrase.empty()) return;
  std::size_t begin = 0;
  for (std::size_t end = phrase.find(' '); end != std::string_view::npos; end = phrase.find(' ', begin)) {
    learn(phrase.substr(begin, end - begin));
    phrases_.try_emplace(std::string(phrase.substr(0, end)));
    begin = end + 1;
  }
  learn(phrase.substr(begin));
  std::vector<Sense>& senses = phrases_[std::string(phrase)];
  if (std::ranges::find(senses, sense) == senses.end()) senses.push_back(sense);
}

void Phrasebook::learn(std::string_view word) {
  if (!words_.emplace(word).second || word.size() < shortest_to_mend || word.size() > longest_to_mend) return;
  if (by_length_.size() <= word.size()) by_length_.resize(word.size() + 1);
  by_length_[word.size()].push_back({letters_of(word), std::string(word)});
}

const std::vector<Sense>* Phrasebook::find(const std::string& words) const {
  const auto found = phrases_.find(words);
  return found == phrases_.end() ? nullptr : &found->second;
}

std::vector<NearMiss> Phrasebook::near_misses(std::string_view word) const {
  std::vector<NearMiss> near;
  if (word.size() < shortest_to_mend) return near;
  const std::uint32_t letters = letters_of(word);
  for (std::size_t size = word.size() - 2; size <= word.size() + 2 && size < by_length_.size(); ++size) {
    for (const Spelling& known : by_length_[size]) {
      const int most = size >= shortest_with_two_slips && known.word.front() == word.front() ? 2 : 1;
      if (std::popcount(letters ^ known.letters) > 2 * most) continue;
      if (const int slips = slips_between(word, known.word); slips <= most)
        near.push_back({known.word, slips});
    }
  }
  return near;
}

std::vector<std::string> phrases_of(std::string_view patterns) {
  std::vector<std::string> all;
  for (const std::string_view pattern : split(patterns, ", ")) {
    std::vector<std::string> phrases{""};
    for (const std::string_view choices : split(pattern, " ")) phrases = extended(phrases, choices);
    all.insert(all.end(), phrases.begin(), phrases.end());
  }
  return all;
}

}  // namespace cursus::text
