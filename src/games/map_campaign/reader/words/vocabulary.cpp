#include "games/map_campaign/reader/words/vocabulary.hpp"

#include "cursus/text/cues.hpp"
#include "cursus/text/english.hpp"
#include "cursus/text/numbers.hpp"

namespace cursus::map_campaign::reader {
namespace {

static_assert(static_cast<int>(text::Mood::courtesy) == static_cast<int>(Cue::filler));

void add_phrase(text::Phrasebook& book, const std::string& phrase, const std::vector<int>& cues,
                Term term = Term::cue) {
  for (const int cue : cues) book.add(phrase, {static_cast<int>(term), cue});
}

void add_verb(text::Phrasebook& book, const std::string& phrase, const std::vector<int>& cues) {
  if (phrase.starts_with('=')) return add_phrase(book, phrase.substr(1), cues);
  const std::string head = phrase.substr(0, phrase.find(' '));
  const std::string rest = phrase.substr(head.size());
  for (const std::string& form : {head, head == "have" ? "has" : text::with_s(head), text::with_ing(head)})
    add_phrase(book, form + rest, cues);
  add_phrase(book, text::past_participle(head) + rest, cues, Term::done);
}

std::vector<int> members_of(Cues cues) {
  std::vector<int> members;
  for (int cue = 0; cue <= static_cast<int>(Cue::afresh); ++cue) {
    if (cues.has(static_cast<Cue>(cue))) members.push_back(cue);
  }
  return members;
}

void add_numbers(text::Phrasebook& book) {
  book.add(text::cardinal_words(0), {static_cast<int>(Term::number), 0});
  for (int number = 1; number <= text::largest_in_words; ++number) {
    book.add(text::cardinal_words(number), {static_cast<int>(Term::number), number});
    book.add(text::ordinal_words(number), {static_cast<int>(Term::ordinal), number});
    // From 40 they start with an L, and look like other things.
    if (number < 40) book.add(text::roman_numeral(number), {static_cast<int>(Term::roman), number});
  }
}

text::Phrasebook compile() {
  text::Phrasebook book;
  for (const CueEntry& entry : verbs()) {
    const std::vector<int> cues = members_of(entry.cues);
    for (const std::string& phrase : text::phrases_of(entry.patterns)) add_verb(book, phrase, cues);
  }
  for (const std::span<const CueEntry> table : {nouns(), small_words()}) {
    for (const CueEntry& entry : table) {
      const std::vector<int> cues = members_of(entry.cues);
      for (const std::string& phrase : text::phrases_of(entry.patterns)) add_phrase(book, phrase, cues);
    }
  }
  for (const text::MoodEntry& entry : text::moods()) {
    for (const std::string& phrase : text::phrases_of(entry.patterns))
      add_phrase(book, phrase, {static_cast<int>(entry.mood)});
  }
  for (const Entry& entry : forces_and_measures()) {
    for (const std::string& phrase : text::phrases_of(entry.patterns))
      book.add(phrase, {static_cast<int>(entry.term), entry.value});
  }
  add_numbers(book);
  return book;
}

}  // namespace

const text::Phrasebook& vocabulary() {
  static const text::Phrasebook book = compile();
  return book;
}

}  // namespace cursus::map_campaign::reader
