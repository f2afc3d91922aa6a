#include "games/map_campaign/reader/sheet/remarks.hpp"

#include <array>

#include "games/map_campaign/model/queries.hpp"
#include "games/map_campaign/reader/sheet/results.hpp"

namespace cursus::map_campaign::reader {
namespace {

bool is_among(const Word& word, std::initializer_list<Noun> nouns) {
  return !word.mended && std::ranges::any_of(nouns, [&](Noun noun) { return word.is(Term::noun, noun); });
}

/// Words that have no use outside the game.
bool is_jargon(const Word& word) {
  return word.is_any({Term::unit_id, Term::battle_id}) ||
         is_among(word, {Noun::cu, Noun::rp, Noun::siege_train, Noun::stronghold, Noun::temple,
                         Noun::stand_in, Noun::unreliable, Noun::vassal});
}

/// The first word that says anything.
Words from_gist(Words words) {
  Cursor cursor(words);
  while (!cursor.peek().is_any({Term::verb, Term::card}) &&
         cursor.take_any({Term::lead, Term::we, Term::modal, Term::pad, Term::also, Term::comma,
                          Term::negation, Term::hedge, Term::dangling, Term::asking})) {
  }
  return cursor.rest();
}

bool starts_as_order(Words words) {
  // Anyone may write "take care" or "let me know", but nobody writes these in passing.
  constexpr std::array martial{Verb::attack,  Verb::besiege, Verb::fortify, Verb::recruit, Verb::merge,
                               Verb::disband, Verb::discard, Verb::ally,    Verb::hire,    Verb::build,
                               Verb::evade,   Verb::retreat, Verb::carry,   Verb::uphold,  Verb::put_off};
  const Words gist = from_gist(words);
  if (gist.empty()) return false;
  const Word& first = gist.front();
  const auto verb = first.value(Term::verb);
  const bool imperative = gist.size() == words.size() || words.front().is(Term::pad);
  if (verb && !first.mended && imperative && contains(martial, static_cast<Verb>(*verb))) return true;
  const bool alone = imperative && gist.size() <= 2 &&
                     first_of(gist.subspan(1), {Term::stop}) == (gist.size() == 2 ? &gist[1] : nullptr);
  if (alone && !first.mended &&
      (first.is(Term::verb, Verb::hold) || first.is(Term::verb, Verb::confirm) ||
       first.is(Term::verb, Verb::move)))
    return true;
  // "I concede." is worth an answer, since its writer may think that the battle is settled.
  if (first.is(Term::verb, Verb::concede) && (gist.size() == 1 || gist[1].is(Term::stop))) return true;
  const bool plays = imperative && first.is(Term::verb, Verb::play) && !first.text.ends_with("ing");
  // "We are playing Syracuse on Friday"
  if (first.is(Term::verb, Verb::play)) return plays;
  const bool acts = verb || first.is_any({Term::laurels, Term::dispute, Term::christen});
  const auto is_object = [](const Word& word) {
    return is_among(word, {Noun::battle, Noun::result, Noun::campaign, Noun::card}) && word.text != "game";
  };
  // "Fight" is a battle too, but "fight on Tuesday" has no object.
  const Words rest = gist.subspan(1);
  const bool with_dice = first.is(Term::verb, Verb::fight) && std::ranges::any_of(rest, [](const Word& word) {
                           return is_among(word, {Noun::dice, Noun::myself});
                         });
  return acts && (has_game_word(rest) || std::ranges::any_of(rest, is_object) || with_dice);
}

/// "The storm cut our power" names no card.
bool names_card(Words words) {
  for (std::size_t i = 0; i < words.size(); ++i) {
    if (!words[i].is(Term::card)) continue;
    const bool common = words[i].mended || (i > 0 && words[i - 1].is_any({Term::the, Term::a}));
    if (!common || has_game_word(words)) return true;
  }
  return false;
}

}  // namespace

bool names_force(Words words) {
  for (std::size_t i = 0; i < words.size(); ++i) {
    if (words[i].is_any({Term::army_id, Term::fleet_id}) || words[i].is(Term::force, ForceKind::garrison))
      return true;
    if (!words[i].is_any({Term::force, Term::forces}) || words[i].is(Term::forces, any_kind)) continue;
    const bool numbered =
        i + 1 < words.size() && (words[i + 1].is_any({Term::number, Term::numbered, Term::roman}) ||
                                 (words[i + 1].text[0] >= '0' && words[i + 1].text[0] <= '9'));
    if (numbered || (i > 0 && words[i - 1].is_any({Term::ordinal, Term::roman}))) return true;
  }
  return false;
}

bool tells_whom_what(Words words) {
  const Word* force = first_of(words, {Term::force, Term::forces, Term::army_id, Term::fleet_id});
  return force != nullptr && first_of(Words(force + 1, words.data() + words.size()), {Term::verb}) != nullptr;
}

bool has_game_word(Words words) {
  return std::ranges::any_of(words, [](const Word& word) {
    const bool name =
        word.is_any({Term::place, Term::faction, Term::unit_type}) && (!word.mended || word.text.size() > 5);
    return name || is_jargon(word) || word.is_any({Term::army_id, Term::fleet_id}) ||
           (!word.mended && word.is_any({Term::force, Term::forces})) ||
           is_among(word,
                    {Noun::games, Noun::pirates, Noun::alliance, Noun::general, Noun::deputy, Noun::siege});
  });
}

bool is_if(const Word& word) { return word.is(Term::when) && !word.is(Term::preposition); }

bool is_doubtful(Words words) {
  return std::ranges::any_of(words, is_if) ||
         first_of(words, {Term::negation, Term::hedge, Term::proviso, Term::elsewhen, Term::question,
                          Term::otherwise, Term::retraction, Term::if_met}) != nullptr ||
         (!words.empty() && words.front().is_any({Term::asking, Term::be, Term::modal}));
}

bool says_also(Words words) {
  Cursor cursor(words);
  cursor.skip({Term::lead, Term::comma});
  return contains(std::array{"and", "plus", "&"}, cursor.peek().text) ||
         std::ranges::any_of(words, [](const Word& word) {
           return contains(std::array{"also", "too", "as well"}, word.text);
         });
}

bool looks_like_order(Words words) {
  if (names_force(words) || starts_as_order(words) || names_card(words)) return true;
  // "I have 12 RP to spend"
  if (words.size() > 1 && words[0].is(Term::we) && words[1].is(Term::has)) return false;
  const bool has_verb = first_of(words, {Term::verb}) != nullptr;
  const bool placed = first_of(words, {Term::place, Term::number}) != nullptr;
  const auto is_order_noun = [&](const Word& word) {
    return is_jargon(word) || (is_among(word, {Noun::games, Noun::pirates}) && placed) ||
           (word.is(Term::verb, Verb::ally) && !word.mended && first_of(words, {Term::faction}) != nullptr);
  };
  const bool plain = !is_doubtful(words) && first_of(words, {Term::greeting, Term::farewell}) == nullptr;
  const bool of_forces = std::ranges::any_of(
      words, [](const Word& word) { return !word.mended && word.is_any({Term::force, Term::forces}); });
  return (std::ranges::any_of(words, is_order_noun) && (has_verb || plain)) ||
         (plain && of_forces && (tells_whom_what(words) || first_of(words, {Term::place}) != nullptr));
}

bool looks_like_result(Words words) {
  if (first_of(words, {Term::elsewhen}) != nullptr) return false;
  const bool of_units = std::ranges::any_of(words, [](const Word& word) {
    return word.is_any({Term::unit_id, Term::unit_type, Term::own_name}) ||
           is_among(word, {Noun::stands, Noun::general});
  });
  const auto party_and_fate = [](const Word& one, const Word& next) {
    return one.is_any({Term::faction, Term::we, Term::it, Term::also, Term::pad}) &&
           next.is_any({Term::lost, Term::losses, Term::won, Term::beat});
  };
  if (!tells_of_battle(words))
    return of_units && !looks_like_order(words.first(std::min<std::size_t>(2, words.size())));
  return of_units || has_game_word(words) || first_of(words, {Term::number}) != nullptr ||
         std::ranges::adjacent_find(words, party_and_fate) != words.end();
}

}  // namespace cursus::map_campaign::reader
