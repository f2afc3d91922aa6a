#include "cursus/text/sentences.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "cursus/core/refusal.hpp"
#include "cursus/core/wording.hpp"

namespace cursus::text {

std::optional<int> Phrase::as(int term) const {
  const auto sense = std::ranges::find(senses, term, &Sense::term);
  return sense == senses.end() ? std::nullopt : std::optional(sense->value);
}

Sentence::Sentence(std::string source, std::vector<Phrase> phrases, bool asks, Afterthought afterthought)
    : source_(std::move(source)), phrases_(std::move(phrases)), asks_(asks), afterthought_(afterthought) {
  for (const Phrase& phrase : phrases_) {
    for (const Sense& sense : phrase.senses) first_values_.try_emplace(sense.term, sense.value);
  }
}

std::optional<int> Sentence::find(int term) const {
  const auto found = first_values_.find(term);
  return found == first_values_.end() ? std::nullopt : std::optional(found->second);
}

bool Sentence::is_all_known() const {
  return !done() &&
         std::ranges::none_of(phrases_, [](const Phrase& phrase) { return phrase.senses.empty(); });
}

std::size_t Sentence::place_of(std::size_t ahead) const {
  for (std::size_t place = next_; place < phrases_.size(); ++place) {
    if (!phrases_[place].as(filler) && ahead-- == 0) return place;
  }
  return phrases_.size();
}

std::optional<int> Sentence::peek(int term, std::size_t ahead) const {
  const std::size_t place = place_of(ahead);
  return place == phrases_.size() ? std::nullopt : phrases_[place].as(term);
}

std::optional<int> Sentence::take(int term) {
  const auto value = peek(term);
  if (value) next_ = place_of(0) + 1;
  return value;
}

std::optional<std::string> Sentence::take_unknown() {
  const std::size_t place = place_of(0);
  if (place == phrases_.size() || !phrases_[place].senses.empty()) return std::nullopt;
  next_ = place + 1;
  return phrases_[place].typed;
}

std::string Sentence::take_name() {
  std::string name;
  for (; next_ < phrases_.size(); ++next_) {
    const std::string& typed = phrases_[next_].typed;
    if (typed == "," || slips_between(typed, "with") == 0 || slips_between(typed, "and") == 0) break;
    if (!name.empty() && typed != "-" && !name.ends_with('-')) name += ' ';
    name += typed;
  }
  return name;
}

void Sentence::stumble(std::string_view advice) const {
  throw Refusal(Cause::impossible, done() ? fmt::format("This stops short. {}", advice)
                                          : fmt::format("This cannot be read from {} on. {}",
                                                        quoted_briefly(phrases_[place_of(0)].typed), advice));
}

}  // namespace cursus::text
