#include "games/map_campaign/reader/sheet/lines.hpp"

#include "games/map_campaign/reader/grammar/lookahead.hpp"
#include "games/map_campaign/reader/meaning/meaning.hpp"
#include "games/map_campaign/reader/sheet/remarks.hpp"

namespace cursus::map_campaign::reader {
namespace {

constexpr std::size_t glance = 40;
/// Mail programs wrap no line that is shorter.
constexpr std::size_t wrapped_line_bytes = 60;

bool is_end(const Word& word) { return word.is_any({Term::stop, Term::question}); }

Words first_sentence(Words words) {
  std::size_t size = 0;
  while (size < words.size() && (size == 0 || (words[size].gap < Gap::item && !is_end(words[size - 1]))))
    ++size;
  return words.first(size);
}

bool has_verb(const Parse& parse) {
  return parse.unread.empty() && std::ranges::any_of(parse.clauses, [](const Clause& clause) {
           return interpreter_for(clause) != nullptr;
         });
}

/// "If Gaul attacks Etruria", with nothing that is to be done then.
bool is_bare_condition(Words sentence, const Scene& scene) {
  Cursor cursor(sentence);
  cursor.take(Term::also);
  if (!cursor.peek().is(Term::when) || cursor.peek().is_any({Term::preposition, Term::modal})) return false;
  const bool has_main_clause = first_of(cursor.rest(), {Term::comma, Term::also, Term::colon}) != nullptr ||
                               tells_whom_what(sentence) ||
                               (parse_proviso(cursor, scene) && cursor.rest().size() > 1);
  return !has_main_clause && sentence.size() <= 8 && !sentence.back().is(Term::question) &&
         has_game_word(sentence);
}

/// "Unless Carthage lands.", "Scratch that.", "Leave 2 CU in Italia."
bool is_afterthought(Words after, const Scene& scene) {
  const Words whole = first_sentence(start_of(after));
  const Words sentence = first_line(whole);
  Cursor cursor(sentence);
  cursor.skip({Term::lead, Term::comma, Term::dash, Term::open, Term::also});
  // A name, a petition or a reason may have any words in it.
  const bool own_words =
      (cursor.peek().is(Term::christen) && cursor.peek(1).is(Term::unit_id)) ||
      (cursor.peek().is_any({Term::laurels, Term::dispute}) && first_of(sentence, {Term::colon}) != nullptr);
  if (own_words) return false;
  if (first_of(sentence, {Term::retraction}) != nullptr || is_bare_condition(sentence, scene)) return true;
  if (cursor.peek().is(Term::proviso)) return has_game_word(sentence) || !cursor.peek().is(Term::farewell);
  const bool fragment = cursor.rest().size() == 1 || (cursor.rest().size() == 2 && is_end(sentence.back()));
  if (fragment && !cursor.peek().is(Term::farewell) &&
      cursor.peek().is_any({Term::negation, Term::hedge, Term::elsewhen}))
    return true;
  cursor = Cursor(whole.subspan(sentence.size() - cursor.rest().size()));
  cursor.take_any({Term::it, Term::we});
  cursor.take(Term::modal);
  const std::vector<Phrase> phrases = parse_phrase(cursor, scene);
  if (phrases.empty() || (first_of(sentence, {Term::verb}) != nullptr && names_force(sentence))) return false;
  const Phrase& first = phrases.front();
  return first.role == role::leaving || (first.role == role::with && first.thing.noun == Noun::cu);
}

bool dangles(const Word& word) {
  if (word.mended || word.is(Term::roman)) return false;
  if (word.text.ends_with(" to")) return true;
  return word.is_any({Term::preposition, Term::the,        Term::my,    Term::a,        Term::we,
                      Term::also,        Term::comma,      Term::colon, Term::modal,    Term::be,
                      Term::when,        Term::negation,   Term::hedge, Term::proviso,  Term::asking,
                      Term::dangling,    Term::possessive, Term::open,  Term::numbered, Term::otherwise});
}

/// Typed as the first word of a sentence is, which a wrapped line's first word seldom is.
bool is_capitalised(const Word& word, const Scene& scene) {
  const std::string_view typed = scene.source.substr(word.begin, word.end - word.begin);
  const auto is_capital = [](char letter) { return letter >= 'A' && letter <= 'Z'; };
  return is_capital(typed.front()) && (typed.size() == 1 || !is_capital(typed[1]));
}

/// Whether a line that cannot be read may be the first half of a sentence that gives no order.
bool casts_doubt_on_next(Words line, const Word& next, const Scene& scene) {
  const Word& last = line.back();
  const bool foreign =
      last.is(Term::faction) && (next.is_any({Term::verb, Term::modal}) || next.text.ends_with(" to"));
  if (foreign || next.is_any({Term::also, Term::comma, Term::modal, Term::possessive})) return true;
  if (!is_doubtful(line) && line.front().text != "once")
    return last.is_any({Term::verb, Term::force, Term::ordinal}) && !names_force(line);
  const bool conditional = (line.front().is(Term::when) || line.front().text == "once") &&
                           first_of(line, {Term::comma}) == nullptr;
  const bool unfinished =
      (last.is(Term::pad) && !last.text.starts_with("this ")) ||
      last.is_any({Term::urge, Term::lead, Term::force, Term::ordinal, Term::it, Term::faction}) ||
      (last.is(Term::verb) && !last.is(Term::verb, Verb::hold)) ||
      (last.is(Term::elsewhen) && !names_force(line) && !line.front().is(Term::greeting));
  const bool wrapped = last.end - line.front().begin >= wrapped_line_bytes && !names_force(line);
  return conditional || unfinished || wrapped || (next.is(Term::verb) && !is_capitalised(next, scene));
}

}  // namespace

Words start_of(Words words) { return words.first(std::min(words.size(), glance)); }

Words passage_at(Words words, const Scene& scene) {
  bool in_list = false;
  for (std::size_t at = 1; at < words.size(); ++at) {
    const Word& word = words[at];
    const Word& before = words[at - 1];
    // "Ally with:" takes in the list below it.
    const bool opens_list = before.is(Term::colon) && at > 1 &&
                            words[at - 2].is_any({Term::verb, Term::preposition}) &&
                            !words[at - 2].is(Term::heading);
    in_list = in_list || (word.gap == Gap::item && opens_list);
    const bool signs_off = word.gap == Gap::line && word.is(Term::farewell) && !dangles(before);
    if (word.gap > Gap::item || signs_off) return words.first(at);
    const bool ends = word.gap == Gap::item ? !in_list : is_end(before);
    if (ends && (before.is(Term::question) || !is_afterthought(words.subspan(at), scene)))
      return words.first(at);
  }
  return words;
}

bool may_end_before(Words words, std::size_t at) {
  if (at >= words.size() || (words[at].is(Term::farewell) && words.size() - at <= 4)) return true;
  const Word& before = words[at - 1];
  if (words[at].gap == Gap::item) return !before.is(Term::colon);
  return words[at].gap == Gap::line && !dangles(before) &&
         !words[at].is_any({Term::stop, Term::question, Term::colon});
}

Words first_line(Words words) {
  std::size_t size = std::min<std::size_t>(1, words.size());
  while (!may_end_before(words, size)) ++size;
  return words.first(size);
}

bool carries_on(Words before, Words after, const Scene& scene) {
  if (after.empty()) return false;
  const Words line = first_line(start_of(after));
  const Word& first = line.front();
  if (first.is_any({Term::farewell, Term::greeting})) return is_doubtful(line) && first.gap < Gap::line;
  if (is_afterthought(after, scene) || (first.is(Term::noun) && before.back().is(Term::number))) return true;
  // Someone who starts a sentence with a capital has not started another.
  const bool known =
      !first.senses.empty() && !first.mended &&
      !first.is_any({Term::force, Term::army_id, Term::fleet_id, Term::unit_id, Term::faction, Term::lead});
  if (first.gap == Gap::line && known && scene.in_lower_case(first) && !scene.in_lower_case(before.front()) &&
      !before.front().is(Term::greeting))
    return true;
  const Parse parse = parse_sentence(line, scene);
  const bool linked = first.is_any({Term::also, Term::comma, Term::possessive, Term::open, Term::close}) ||
                      (first.is(Term::preposition) && !first.is(Term::when) && !is_capitalised(first, scene));
  if (linked) return !is_capitalised(first, scene);
  Cursor subject(line);
  if (has_verb(parse) || verb_follows(subject) || !parse_subject(subject, scene).empty()) return false;
  if (first.is_any({Term::we, Term::heading, Term::laurels, Term::dispute, Term::christen, Term::lead}))
    return false;
  if (first.is_any({Term::place, Term::number, Term::unit_type, Term::behind}) && !tells_whom_what(line)) {
    return first_of(line, {Term::colon, Term::era}) == nullptr && has_game_word(line);
  }
  if (line.size() <= 3 && is_doubtful(line)) return true;
  return !is_capitalised(first, scene) && (line.size() > 1 || !first.senses.empty()) &&
         !tells_whom_what(line);
}

std::size_t unreadable_extent(Words passage, const Scene& scene) {
  std::size_t size = first_line(passage).size();
  while (size < passage.size()) {
    const Words after = passage.subspan(size);
    const Words so_far = passage.first(size).last(std::min(size, glance));
    const bool same_sentence =
        after.front().gap < Gap::item && casts_doubt_on_next(so_far, after.front(), scene);
    if (!same_sentence && !carries_on(passage.first(size), after, scene)) break;
    size += first_line(after).size();
  }
  return size;
}

Words rest_of_name(Words words, bool quoted, const Scene& scene) {
  if (words.empty() || words.front().gap > (quoted ? Gap::space : Gap::line)) return {};
  const Words sentence = first_sentence(start_of(words));
  const auto next_line = std::ranges::find(sentence.subspan(1), Gap::line, &Word::gap);
  const Words tail(next_line, sentence.end());
  // A few more words and a stop are the end of a name that was wrapped.
  const bool wrapped = !tail.empty() && tail.size() <= 4 && is_end(tail.back()) && !names_force(tail) &&
                       !tail.front().is(Term::farewell) &&
                       !(has_verb(parse_sentence(tail, scene)) && has_game_word(tail));
  return wrapped ? sentence : Words(sentence.begin(), next_line);
}

}  // namespace cursus::map_campaign::reader
