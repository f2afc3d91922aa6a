#include "games/map_campaign/reader/words/words.hpp"

#include <array>
#include <functional>

#include "cursus/core/strings.hpp"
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
    if ((head == "a" || head == "f") && *code > 0 && *code <= largest_force_number)
      add_sense(word, head == "a" ? Term::army_id : Term::fleet_id, *code);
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
  if (typed == "/" && piece.gap == Gap::none) add_sense(spelt.word, Term::cue, static_cast<int>(Cue::joint));
  if (typed == ",") add_sense(spelt.word, Term::cue, static_cast<int>(Cue::comma));
  if (piece.token.kind != TokenKind::word || (books[0]->knows(typed) && typed != "feet") ||
      books[1]->knows(typed))
    return;
  // "Amy" and "feet" are real words, but not with a number on them.
  const bool numbered = next != nullptr && next->token.kind == TokenKind::digits && next->gap <= Gap::line;
  for (const char* force : {"army", "fleet"}) {
    if (numbered && typed.size() < 7 && slips_between(typed, force) == 1) spelt.spellings = {force};
  }
  if (spelt.spellings.front() != typed || text::is_english(typed)) return;
  spelt.spellings = nearest_words(typed, books);
  // Too many words are one letter from a short one.
  const auto is_far = [&](const std::string& near) {
    return near.size() < 5 && !std::ranges::is_permutation(near, typed) && near.size() >= typed.size() &&
           !books[1]->knows(near);
  };
  std::erase_if(spelt.spellings, is_far);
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

void gather_cues(Word& word) {
  Cues done;
  for (const text::Sense& sense : word.senses) {
    if (sense.term == static_cast<int>(Term::cue)) word.cues |= static_cast<Cue>(sense.value);
    if (sense.term == static_cast<int>(Term::done)) done |= static_cast<Cue>(sense.value);
  }
  if (word.cues.empty() && !done.empty()) word.cues = done | Cue::past;
}

/// A slip is taken for a name if it can be. One that may be for "not" or "unless" is taken for nothing else.
void doubt(Word& word) {
  const auto is_name = [](const text::Sense& sense) { return sense.term >= static_cast<int>(Term::place); };
  const Cues stopping = word.cues & (Cue::negation | Cue::condition);
  if (std::ranges::any_of(word.senses, is_name)) {
    std::erase_if(word.senses, std::not_fn(is_name));
    word.cues = {};
  } else if (word.has(cues::weighty)) {
    word.cues = word.cues & cues::weighty;
  } else {
    word.cues = stopping.empty() ? word.cues - cues::stops - cues::second_thoughts - cues::acts : stopping;
  }
}

/// An arrow that opens a sentence, or a line and points at no place or faction, is a list's bullet and not
/// "to".
bool ends_in_bullet(Words before, const Word& next) {
  if (before.empty() || before.back().text != "->") return false;
  if (before.size() > 1 && before[before.size() - 2].has(Cue::stop)) return true;
  return before.back().gap >= Gap::line && !next.is_any({Term::place, Term::faction}) && !next.has(Cue::the);
}

const Word& word_or_last(Words words, std::size_t at) { return words[std::min(at, words.size() - 1)]; }

/// Whether the break is in the middle of a name, an amount or a short phrase.
bool splits_a_phrase(Words line, Words rest, std::string_view source) {
  const Word& last = line.back();
  const Word& next = rest.front();
  const Word& before = line[line.size() - std::min<std::size_t>(line.size(), 2)];
  if (line.size() <= 2 && line.front().is(Term::force)) {
    if (next.has(cues::verbs) && word_or_last(rest, 1).is_any({Term::place, Term::force})) return true;
  }
  if (line.size() <= 2 && line.front().is(Term::unit_id))
    return next.has(Cue::defeat | Cue::unreliable | Cue::the);
  if (last.is(Term::number))
    return !before.is(Term::force) && (next.is(Term::measure) || before.has(Cue::renew));
  if (last.has(Cue::all | Cue::others)) return in_lower_case(next, source) && next.is(Term::forces);
  if (last.is(Term::place))
    return in_lower_case(next, source) && next.is(Term::force, ForceKind::garrison) && before.has(Cue::the);
  const bool is_name =
      last.is_any({Term::faction, Term::card, Term::own_name, Term::roman, Term::army_id, Term::fleet_id});
  return last.is(Term::ordinal) ||
         (!is_name && last.has(cues::unfinished - Cue::negation) && !last.has(Cue::retract));
}

/// "Rome lost", with "u3" on the next line.
bool wants_object(Words line, Words rest, std::string_view source) {
  const Word& last = line.back();
  const Word& next = rest.front();
  if (!next.is_any({Term::unit_id, Term::number, Term::own_name, Term::faction, Term::place, Term::force}))
    return false;
  if (last.has(Cue::put_off | Cue::renew | Cue::dispute)) return true;
  if (last.has(Cue::defeat)) return line.size() > 1 && !next.is(Term::force);
  const bool is_strange = last.senses.empty() && in_lower_case(last, source) && next.is(Term::faction) &&
                          rest.size() > 2 && rest[1].gap < Gap::line;
  return line.size() > 1 && (last.has(Cue::agree | Cue::send | Cue::carry) || is_strange);
}

/// Whether a line that ends with no mark goes on in the `rest`, and is not a whole order by itself.
bool is_wrapped(Words line, Words rest, std::string_view source) {
  constexpr std::size_t full_line = 60;
  const Word& next = rest.front();
  if (line.back().has(cues::ends | Cue::colon | Cue::comma)) return false;
  if (splits_a_phrase(line, rest, source)) return true;
  const bool is_numbered = next.is(Term::force) && word_or_last(rest, 1).is_any({Term::number, Term::roman});
  const bool is_force =
      next.is_any({Term::force, Term::forces, Term::army_id, Term::fleet_id, Term::own_name});
  const Word& verb = word_or_last(rest, is_numbered ? 2 : 1);
  if (verb.has(Cue::colon) || (is_force && verb.has((cues::verbs - Cue::carry) | Cue::dash | Cue::modal)))
    return false;
  if (wants_object(line, rest, source)) return true;
  if (!in_lower_case(next, source) || is_force) return false;
  if (in_lower_case(line.front(), source))
    return !next.has(cues::deeds | Cue::cancel) && line.back().end - line.front().begin >= full_line;
  if (!next.has(cues::deeds | Cue::cancel))
    return !next.is_any({Term::card, Term::place}) && !line.front().has(Cue::greeting);
  return line.size() <= 3 && std::ranges::none_of(line, [](const Word& word) {
           return word.has(cues::deeds | Cue::greeting | Cue::orders) || word.senses.empty();
         });
}

/// "Order:" and "Target:", on the lines under a force, are the boxes of a form.
bool is_label(Words words, std::size_t at) {
  const bool follows = at > 0 && words[at].gap <= Gap::item && at + 2 < words.size() &&
                       words[at + 1].has(Cue::colon) && words[at + 2].gap < Gap::line;
  const bool is_boxed = words[at].gap >= Gap::line || (follows && words[at - 1].has(Cue::stop));
  return follows && is_boxed && is_one_of(words[at].text, {"order", "action", "target", "destination"}) &&
         (words[at].text == "target" || !words[at + 2].is_any({Term::force, Term::army_id, Term::fleet_id}));
}

void drop_labels(std::vector<Word>& words) {
  std::vector<Word> kept;
  for (std::size_t at = 0; at < words.size(); ++at) {
    if (is_label(words, at)) {
      if (kept.size() > 1 && kept.back().has(Cue::stop)) kept.pop_back();
      at += 2;
    }
    kept.push_back(words[at]);
  }
  words = std::move(kept);
}

void unwrap(std::span<Word> words, std::string_view source) {
  for (std::size_t first = 0, at = 1; at < words.size(); ++at) {
    if (words[at].gap == Gap::line && is_wrapped(words.subspan(first, at - first), words.subspan(at), source))
      words[at].gap = Gap::space;
    if (words[at].gap >= Gap::line || words[at - 1].has(cues::ends)) first = at;
  }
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
    gather_cues(word);
    if (word.mended) doubt(word);
    if (ends_in_bullet(words, word)) {
      word.gap = std::max({word.gap, words.back().gap, Gap::item});
      words.pop_back();
    }
    words.push_back(std::move(word));
  }
  if (source.find_first_of(":=") != std::string_view::npos) drop_labels(words);
  unwrap(words, source);
  return words;
}

}  // namespace cursus::map_campaign::reader
