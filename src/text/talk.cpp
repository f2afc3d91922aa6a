#include "cursus/text/talk.hpp"

#include <algorithm>

#include "cursus/text/phrasebook.hpp"

namespace cursus::text {
namespace {

/// No order is so long, and leaving it whole keeps the reading linear. A quotation may be a name.
bool is_left_whole(TokenRow sentence) {
  constexpr std::size_t longest = 160;
  return sentence.size() > longest || std::ranges::count(sentence, "\"", &Token::text) > 0;
}

Phrasebook book_of(std::string_view patterns) {
  Phrasebook book;
  for (const std::string& phrase : phrases_of(patterns)) book.add(phrase, {});
  return book;
}

struct Opening {
  std::size_t size = 0;
  int value = 0;
};

/// The longest phrase that starts a row. "No, wait" is "no wait" if `over_commas`.
Opening opening_of(const Phrasebook& book, TokenRow row, bool over_commas = false) {
  Opening found;
  std::string words;
  for (std::size_t size = 1; size <= row.size(); ++size) {
    if (over_commas && size > 1 && row[size - 1].text == "," && row[size - 2].text != ",") continue;
    const auto* senses = book.find(words.append(size > 1 ? " " : "").append(row[size - 1].text));
    if (senses == nullptr) break;
    if (!senses->empty()) found = {size, senses->front().value};
  }
  return found;
}

bool has_phrase(const Phrasebook& book, TokenRow row) {
  for (; !row.empty(); row = row.subspan(1)) {
    if (opening_of(book, row).size > 0) return true;
  }
  return false;
}

bool is_pause(const Token& token) {
  return token.text == "," || token.text == "(" || token.text == ")" || (token.text == "-" && !token.glued);
}

bool is_closing_mark(const Token& token) {
  return is_pause(token) ||
         (token.text.size() == 1 && std::string_view(".;:!?").find(token.text) != std::string::npos);
}

TokenRow without_marks(TokenRow row) {
  while (!row.empty() && is_closing_mark(row.front())) row = row.subspan(1);
  while (!row.empty() && is_closing_mark(row.back())) row = row.first(row.size() - 1);
  return row;
}

std::size_t withdrawal_at(TokenRow row) {
  static const Phrasebook book = book_of(
      "oh/ no wait, wait no, actually no/wait, no actually/sorry, sorry no, hang on no, on second "
      "thought/thoughts, "
      "scrap/scratch/cancel/forget/ignore/strike/disregard/belay/undo that, forget/scrap/cancel it, never "
      "mind, "
      "i/ take that/it back, i/i've/ changed my mind, i have changed my mind, change of plan/plans, "
      "correction, "
      "just/only kidding/joking, make that, i meant, that should be/read, "
      "ignore/disregard/cancel/scrap/forget my/the last/previous/earlier order");
  const std::size_t size = opening_of(book, row, true).size;
  // "Forget that Syria is my ally" and "never mind the rain" take nothing back.
  static const Phrasebook transitive = book_of("never mind, forget/ignore/disregard that");
  const bool has_object = size < row.size() && !is_closing_mark(row[size]) && row[size].breaks == 0 &&
                          row[size].text != "and" && opening_of(transitive, row).size == size;
  return has_object ? 0 : size;
}

std::size_t retraction_at(TokenRow row) {
  static const Phrasebook book =
      book_of("please/ ignore/disregard/cancel/scrap/forget my/the last/previous/earlier mail/email/message");
  return opening_of(book, row).size;
}

std::size_t amendment_at(TokenRow row) {
  static const Phrasebook book =
      book_of("actually, sorry, oops, whoops, wait, hang on, i mean, or/ rather, instead, make it");
  // "Sorry I'm late", "wait and attack".
  if (row.size() > 1 && (row[0].text == "sorry" || row[0].text == "wait") && !is_closing_mark(row[1]) &&
      row[1].kind != TokenKind::digits)
    return 0;
  return opening_of(book, row).size;
}

/// "Or not." and "But only if he stays." are about the sentence before them.
bool qualifies(TokenRow words) {
  constexpr std::size_t longest = 9;
  static const Phrasebook condition =
      book_of("but/ only/ if, but/ only when, but/ unless, provided, providing, assuming, as/so long as");
  static const Phrasebook delay = book_of("but/ not yet/now/really, but/ not until/till, but that 's/is for");
  if (words.empty() || words.size() > longest) return false;
  if (opening_of(delay, words).size > 0) return true;
  const auto mood = mood_at(words);
  if (opening_of(condition, words).size > 0) {
    return std::ranges::none_of(words, is_pause) &&
           !has_mood(words, {Mood::courtesy, Mood::polite, Mood::asking});
  }
  if (!mood) return false;
  if (mood->mood == Mood::alternative) return true;
  return mood->size == words.size() &&
         (mood->mood == Mood::hedge || (mood->mood == Mood::later && mood->size > 1));
}

Thought thought_of(TokenRow written) {
  Thought thought{written, written};
  for (TokenRow rest = without_marks(written);;) {
    const auto [size, afterthought] = std::max({std::pair(amendment_at(rest), Afterthought::amends),
                                                std::pair(withdrawal_at(rest), Afterthought::withdraws),
                                                std::pair(retraction_at(rest), Afterthought::retracts)});
    if (size == 0) break;
    thought.afterthought = std::max(thought.afterthought, afterthought);
    const Token* next = rest.data() + size;
    rest = without_marks(rest.subspan(size));
    thought.words = rest.empty() ? TokenRow(next, 0)
                                 : written.subspan(static_cast<std::size_t>(rest.data() - written.data()));
  }
  const TokenRow words = without_marks(thought.words);
  const auto mood = mood_at(words);
  const bool wavers =
      thought.afterthought == Afterthought::amends && words.size() <= 4 &&
      (has_mood(words, {Mood::hedge}) || (mood && mood->stops() && mood->size == words.size()));
  if (thought.afterthought <= Afterthought::amends && (wavers || qualifies(words)))
    thought.afterthought = Afterthought::qualifies;
  return thought;
}

/// A clause without the courtesies at its two ends. Sets `request` if one makes a request of a question.
TokenRow without_courtesies(TokenRow clause, bool& request) {
  static const Phrasebook filling = book_of(
      "please, pls, plz, kindly, ok, okay, right, well, so, alright, anyway, oh, go ahead and, let 's/us, "
      "lets, "
      "record/note/log/enter that, put/write down that, for the record, fyi");
  static const Phrasebook closing =
      book_of("please, pls, plz, thanks, thank you, thx, cheers, ta, for me/us, instead, lol");
  const auto courtesy_at = [](TokenRow row) {
    const auto mood = mood_at(row);
    return mood && (mood->mood == Mood::polite || mood->mood == Mood::courtesy) ? mood : std::nullopt;
  };
  while (!clause.empty()) {
    const std::size_t person = clause[0].text == "i" || clause[0].text == "we" ? 1 : 0;
    const std::size_t skipped = courtesy_at(clause) ? 0 : person;
    const auto mood = courtesy_at(clause.subspan(skipped));
    const std::size_t size = mood ? skipped + mood->size : opening_of(filling, clause).size;
    if (size == 0) break;
    request = request || (mood && mood->mood == Mood::polite) || clause[0].text == "please";
    clause = clause.subspan(size);
    if (mood && !clause.empty() && clause[0].text == "to") clause = clause.subspan(1);
  }
  for (std::size_t at = clause.size(); at-- > 1;) {
    const TokenRow end = clause.subspan(at);
    const auto mood = courtesy_at(end);
    if ((mood ? mood->size : opening_of(closing, end).size) != end.size()) continue;
    request = request || end[0].text == "please";
    clause = clause.first(at);
  }
  return clause;
}

/// Where a reason starts that can be left out, or else the clause's size.
std::size_t start_of_reason(TokenRow clause, const BearingOf& bearing_of) {
  for (std::size_t at = 0; at < clause.size();) {
    const TokenRow rest = clause.subspan(at);
    const auto mood = mood_at(rest);
    if (!mood || mood->mood != Mood::reason) {
      at += mood ? mood->size : 1;
      continue;
    }
    // What follows "and" may be the next order, and what follows "but" may take this one back.
    const auto joint = std::ranges::find_if(rest, [](const Token& token) {
      return token.text == "and" || token.text == "then" || token.breaks == 1;
    });
    static const Phrasebook yet = book_of("but, though/although not/maybe/perhaps/only");
    const bool matters = bearing_of(rest) == Bearing::facts ||
                         bearing_of({joint, rest.end()}) >= Bearing::orders ||
                         has_mood(rest, {Mood::condition}) || has_phrase(yet, rest);
    return matters ? clause.size() : at;
  }
  return clause.size();
}

bool is_greeting(TokenRow clause, const BearingOf& bearing_of) {
  static const Phrasebook book = book_of(
      "hi, hello, hey, dear, greetings, ave, salve, good/ morning/afternoon/evening, thanks, thank you, "
      "sorry, "
      "apologies, good/great game, phew, hooray, alas");
  const Bearing most = clause.size() <= 3 ? Bearing::names : Bearing::none;  // "Hi Sam"
  return opening_of(book, clause).size > 0 && bearing_of(clause) <= most &&
         !has_mood(clause, {Mood::condition, Mood::hedge, Mood::later, Mood::reported, Mood::negation});
}

}  // namespace

std::optional<MoodPhrase> mood_at(TokenRow row) {
  static const Phrasebook book = [] {
    Phrasebook all;
    for (const MoodEntry& entry : moods()) {
      for (const std::string& phrase : phrases_of(entry.patterns))
        all.add(phrase, {.value = static_cast<int>(entry.mood)});
    }
    return all;
  }();
  const Opening found = opening_of(book, row);
  if (found.size == 0) return std::nullopt;
  return MoodPhrase{static_cast<Mood>(found.value), found.size};
}

bool has_mood(TokenRow row, std::initializer_list<Mood> any) {
  while (!row.empty()) {
    const auto mood = mood_at(row);
    if (mood && std::ranges::count(any, mood->mood) > 0) return true;
    row = row.subspan(mood ? mood->size : 1);
  }
  return false;
}

std::vector<Thought> thoughts_in(TokenRow sentence) {
  if (is_left_whole(sentence)) return {{sentence, sentence}};
  std::vector<Thought> thoughts;
  std::size_t begin = 0;
  for (std::size_t at = 1; at < sentence.size(); ++at) {
    const TokenRow rest = sentence.subspan(at);
    const bool paused = is_pause(sentence[at - 1]) || rest[0].breaks > 0;
    if (withdrawal_at(rest) == 0 && (!paused || amendment_at(rest) == 0)) continue;
    const Thought before = thought_of(sentence.subspan(begin, at - begin));
    // A condition holds for the second thought too, and "don't cancel that" takes nothing back.
    if (has_mood(before.words, {Mood::condition, Mood::reported, Mood::later})) break;
    if (without_marks(before.words).empty() || (!paused && mood_at(sentence.subspan(at - 1, 1)))) continue;
    thoughts.push_back(before);
    begin = at;
  }
  thoughts.push_back(thought_of(sentence.subspan(begin)));
  return thoughts;
}

bool is_aside(TokenRow clause, const BearingOf& bearing_of) {
  using enum Mood;
  static const Phrasebook limits = book_of(
      "spring, summer, autumn, fall, winter, until, till, pending, except, only, but, should, wait, joke, "
      "some, several, few, guess, reckon, roughly, ish");
  static const Phrasebook more = book_of("and, plus, with, also, then, including");
  static const Phrasebook rival =
      book_of("he, she, they, his, her, their, he'll, she'll, they'll, they're, they've");
  static const Phrasebook remark =
      book_of("it, its, that, thats, there, i'm, i am/need/want/hate/like, we're, we need");
  clause = without_marks(clause);
  if (start_of_reason(clause, bearing_of) == 0) return true;
  if (opening_of(more, clause).size > 0) return false;
  const bool of_rival = opening_of(rival, clause).size > 0;
  if (has_phrase(limits, clause) ||
      has_mood(clause, {hedge, condition, alternative, later, reported, asking}) ||
      (!of_rival && has_mood(clause, {negation, past})))
    return false;
  return bearing_of(clause) <=
         (of_rival || opening_of(remark, clause).size > 0 ? Bearing::names : Bearing::none);
}

Gist gist_of(TokenRow sentence, const BearingOf& bearing_of) {
  Gist gist{.asks = std::ranges::count(sentence, "?", &Token::text) > 0};
  sentence = without_marks(sentence);
  if (is_left_whole(sentence)) return {{sentence.begin(), sentence.end()}, gist.asks};
  bool request = false;
  for (auto begin = sentence.begin(); begin != sentence.end();) {
    const auto end = std::find_if(begin + 1, sentence.end(), is_pause);
    const std::size_t pause = is_pause(*begin) ? 1 : 0;
    const TokenRow written(begin, end);
    begin = end;
    TokenRow clause = without_courtesies(written.subspan(pause), request);
    clause = clause.first(start_of_reason(clause, bearing_of));
    clause = without_courtesies(clause, request);
    if (clause.empty() ||
        (gist.words.empty() ? is_greeting(clause, bearing_of) : is_aside(clause, bearing_of)))
      continue;
    if (pause > 0 && !gist.words.empty()) gist.words.push_back(written.front());
    gist.words.insert(gist.words.end(), clause.begin(), clause.end());
  }
  gist.asks = gist.asks && (!request || has_mood(sentence, {Mood::asking}));
  return gist;
}

}  // namespace cursus::text
