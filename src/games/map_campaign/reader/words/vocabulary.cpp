#include "games/map_campaign/reader/words/vocabulary.hpp"

#include <algorithm>

#include "cursus/text/english.hpp"
#include "cursus/text/numbers.hpp"

namespace cursus::map_campaign::reader {
namespace {

void add_verb(text::Phrasebook& book, Verb verb, const std::string& phrase) {
  const text::Sense present{static_cast<int>(Term::verb), static_cast<int>(verb)};
  if (phrase.starts_with('=')) return book.add(phrase.substr(1), present);
  const std::string head = phrase.substr(0, phrase.find(' '));
  const std::string rest = phrase.substr(head.size());
  for (const std::string& form : {head, text::with_s(head), text::with_ing(head)})
    book.add(form + rest, present);
  book.add(text::past_participle(head) + rest, {static_cast<int>(Term::done), present.value});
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
  for (const VerbEntry& entry : verbs()) {
    for (const std::string& phrase : text::phrases_of(entry.patterns)) add_verb(book, entry.verb, phrase);
  }
  for (const std::span<const Entry> table : {nouns(), small_words(), talk()}) {
    for (const Entry& entry : table) {
      for (const std::string& phrase : text::phrases_of(entry.patterns)) {
        book.add(phrase, {static_cast<int>(entry.term), entry.value});
      }
    }
  }
  add_numbers(book);
  return book;
}

}  // namespace

std::string_view example_of(Verb verb) { return std::ranges::find(verbs(), verb, &VerbEntry::verb)->example; }

const text::Phrasebook& vocabulary() {
  static const text::Phrasebook book = compile();
  return book;
}

}  // namespace cursus::map_campaign::reader
