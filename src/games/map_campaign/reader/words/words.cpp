#include "games/map_campaign/reader/words/words.hpp"

#include <array>

#include "cursus/core/wording.hpp"
#include "cursus/text/english.hpp"
#include "cursus/text/numbers.hpp"
#include "games/map_campaign/model/queries.hpp"
#include "games/map_campaign/reader/words/own_words.hpp"
#include "games/map_campaign/reader/words/vocabulary.hpp"

namespace cursus::map_campaign::reader {
namespace {

using text::TokenKind;
using Books = std::array<const text::Phrasebook*, 2>;

/// A piece, and the known words that it may be.
struct Spelt {
  Word word;
  std::vector<std::string> spellings;
  bool is_no_name = false;
};

void add_sense(Word& word, Term term, int value = 0) {
  word.senses.push_back({static_cast<int>(term), value});
}

/// "1st", "u3", "A1": two pieces that are one word.
bool read_code(Word& word, const Piece& first, const Piece& second) {
  if (second.gap != Gap::none) return false;
  const std::string& head = first.token.text;
  const std::string& tail = second.token.text;
  if (const auto number = text::number_from_digits(head)) {
    if (tail == "st" || tail == "nd" || tail == "rd" || tail == "th") add_sense(word, Term::ordinal, *number);
  } else if (const auto code = text::number_from_digits(tail)) {
    if (head == "u" || head == "g" || head == "m") add_sense(word, Term::unit_id);
    if (head == "b") add_sense(word, Term::battle_id);
    if (head == "a" || head == "f") add_sense(word, head == "a" ? Term::army_id : Term::fleet_id, *code);
  }
  if (word.senses.empty()) return false;
  word.text += tail;
  word.end = second.token.end;
  return true;
}

std::vector<std::string> nearest_words(const std::string& word, const Books& books) {
  std::vector<text::NearMiss> near;
  for (const text::Phrasebook* book : books)
    std::ranges::move(book->near_misses(word), std::back_inserter(near));
  const bool one_slip = std::ranges::find(near, 1, &text::NearMiss::slips) != near.end();
  std::vector<std::string> nearest;
  for (text::NearMiss& miss : near) {
    if ((miss.slips == 1 || !one_slip) && !contains(nearest, miss.word))
      nearest.push_back(std::move(miss.word));
  }
  return nearest;
}

void spell(Spelt& spelt, const Piece& piece, const Piece* next, const Books& books) {
  const std::string& typed = piece.token.text;
  spelt.spellings = {typed};
  if (const auto number = text::number_from_digits(typed)) add_sense(spelt.word, Term::number, *number);
  if (typed == ",") add_sense(spelt.word, Term::comma);
  if (piece.token.kind != TokenKind::word || books[0]->knows(typed) || books[1]->knows(typed)) return;
  // "Amy" and "feet" are real words, but not with a number on them.
  const bool numbered = next != nullptr && next->token.kind == TokenKind::digits && next->gap <= Gap::line;
  for (const char* force : {"army", "fleet"}) {
    if (numbered && typed.size() < 7 && slips_between(typed, force) == 1) spelt.spellings = {force};
  }
  if (spelt.spellings.front() != typed || text::is_english(typed)) return;
  spelt.spellings = nearest_words(typed, books);
  spelt.word.mended = true;
}

std::vector<Spelt> spelt_out(const std::vector<SettledPiece>& pieces, const Books& books) {
  std::vector<Spelt> all;
  all.reserve(pieces.size());
  for (std::size_t i = 0; i < pieces.size(); ++i) {
    const SettledPiece& piece = pieces[i];
    const Piece* next = i + 1 < pieces.size() ? &pieces[i + 1] : nullptr;
    Spelt spelt{{piece.token.text, piece.token.begin, piece.token.end, piece.gap}};
    spelt.is_no_name = piece.is_no_name;
    if (!piece.name.empty()) {
      spelt.word.senses = piece.name;
    } else if (next != nullptr && read_code(spelt.word, piece, *next)) {
      ++i;
    } else {
      spell(spelt, piece, next, books);
    }
    all.push_back(std::move(spelt));
  }
  return all;
}

/// Makes each phrase one word longer, keeps those that the books know, and gathers their senses.
std::vector<text::Sense> lengthen(std::vector<std::string>& phrases, const Spelt& next, const Books& books) {
  std::vector<std::string> longer;
  std::vector<text::Sense> senses;
  for (const std::string& start : phrases) {
    for (const std::string& spelling : next.spellings) {
      std::string phrase = start + spelling;
      bool known = false;
      for (const text::Phrasebook* book : books) {
        const auto* found = book->find(phrase);
        if (found != nullptr) senses.insert(senses.end(), found->begin(), found->end());
        known = known || found != nullptr;
      }
      if (known) longer.push_back(std::move(phrase += ' '));
    }
  }
  phrases = std::move(longer);
  return senses;
}

/// Takes the longest phrase off the front.
Word take_phrase(std::span<const Spelt>& rest, const Books& books) {
  Word word = rest.front().word;
  std::size_t size = 1;
  std::vector<std::string> phrases{""};
  for (std::size_t i = 0; i < rest.size() && !phrases.empty() && (i == 0 || rest[i].word.gap <= Gap::line);
       ++i) {
    std::vector<text::Sense> senses = lengthen(phrases, rest[i], books);
    if (senses.empty()) continue;
    word.senses = std::move(senses);
    size = i + 1;
  }
  for (const Spelt& part : rest.subspan(1, size - 1)) {
    word.text += ' ' + part.word.text;
    word.end = part.word.end;
    word.mended = word.mended || part.word.mended;
  }
  rest = rest.subspan(size);
  return word;
}

/// A slip that may be for "not" or "unless" is never taken for anything else, nor one for padding.
void doubt(Word& word) {
  const bool weighty = word.is_any({Term::negation, Term::proviso, Term::elsewhen});
  const bool matters = word.is_any({Term::verb, Term::place, Term::preposition, Term::number, Term::noun});
  std::erase_if(word.senses, [&](const text::Sense& sense) {
    const auto term = static_cast<Term>(sense.term);
    return weighty ? term < Term::negation : matters && (term == Term::pad || term == Term::lead);
  });
}

/// An arrow that opens a sentence, or a line and points at no place or faction, is a list's bullet and not
/// "to".
bool ends_in_bullet(Words before, const Word& next) {
  if (before.empty() || before.back().text != "->") return false;
  if (before.size() > 1 && before[before.size() - 2].is(Term::stop)) return true;
  return before.back().gap >= Gap::line && !next.is_any({Term::place, Term::faction, Term::the});
}

}  // namespace

std::optional<int> Word::value(Term term) const {
  std::optional<int> found;
  for (const text::Sense& sense : senses) {
    if (sense.term != static_cast<int>(term)) continue;
    if (found && *found != sense.value) return std::nullopt;
    found = sense.value;
  }
  return found;
}

std::vector<Word> words_of(std::string_view source, const Lexicon& lexicon) {
  const Books books{&vocabulary(), &lexicon.names};
  const std::vector<Spelt> spelt = spelt_out(settled_pieces(source, lexicon), books);
  std::vector<Word> words;
  words.reserve(spelt.size());
  for (std::span<const Spelt> rest = spelt; !rest.empty();) {
    static const text::Phrasebook no_names;
    Word word = take_phrase(rest, rest.front().is_no_name ? Books{books[0], &no_names} : books);
    if (word.mended) doubt(word);
    if (ends_in_bullet(words, word)) {
      word.gap = std::max({word.gap, words.back().gap, Gap::item});
      words.pop_back();
    }
    words.push_back(std::move(word));
  }
  return words;
}

const Word* first_of(Words words, std::initializer_list<Term> terms) {
  const auto found =
      std::ranges::find_if(words, [&](const Word& word) { return !word.mended && word.is_any(terms); });
  return found == words.end() ? nullptr : &*found;
}

}  // namespace cursus::map_campaign::reader
