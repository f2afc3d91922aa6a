#include "games/map_campaign/reader/grammar/lookahead.hpp"

#include <array>

namespace cursus::map_campaign::reader {
namespace {

bool skip_this_turn(Cursor& cursor, const Scene& scene) {
  Cursor ahead = cursor;
  ahead.take_role(role::in | role::sake);
  ahead.take(Term::the);
  const auto turn = ahead.peek().is(Term::verb) ? std::nullopt : parse_turn(ahead);
  if (!turn || !is_this_turn(*turn, scene)) return false;
  cursor = ahead;
  return true;
}

/// A reason is passed over if it cannot hold an order, a condition or a doubt.
bool skip_reason(Cursor& cursor, const Scene& scene) {
  if (!cursor.peek().is(Term::because)) return false;
  const Words reason = cursor.rest().subspan(1);
  const auto matters = [&](const Word& word) {
    const bool new_line = word.gap >= Gap::line && !scene.in_lower_case(word) && !word.is(Term::we);
    const bool parts = new_line || word.is_any({Term::comma, Term::dash, Term::colon, Term::also});
    return parts || word.text == "if" ||
           word.is_any(
               {Term::proviso, Term::question, Term::force, Term::army_id, Term::fleet_id, Term::retraction});
  };
  if (reason.size() < 2 || std::ranges::any_of(reason, matters)) return false;
  cursor.advance(reason.size() + 1);
  return true;
}

bool is_goods(const Thing& thing) {
  constexpr std::array goods{Noun::cu,         Noun::ships, Noun::rp,         Noun::pirates,
                             Noun::army,       Noun::fleet, Noun::garrison,   Noun::temple,
                             Noun::stronghold, Noun::games, Noun::siege_train};
  return thing.card || thing.is_unit() || std::ranges::find(goods, thing.noun) != goods.end();
}

bool deals_in_goods(const Clause& clause) {
  constexpr std::array verbs{Verb::recruit, Verb::build,   Verb::raise, Verb::hire,
                             Verb::stage,   Verb::disband, Verb::give,  Verb::send,
                             Verb::play,    Verb::discard, Verb::hold};
  return !clause.verb || std::ranges::find(verbs, *clause.verb) != verbs.end();
}

bool subject_and_verb_follow(Cursor cursor, const Clause& clause, Joint joint, const Scene& scene) {
  if (joint != Joint::none) cursor.take(Term::urge);
  if (parse_subject(cursor, scene).empty()) return false;
  if (joint == Joint::pause) {
    Cursor ahead = cursor;
    while (ahead.take_any({Term::comma, Term::also}) && !parse_subject(ahead, scene).empty()) cursor = ahead;
  }
  const bool labelled = cursor.take_any({Term::colon, Term::dash});
  cursor.skip({Term::pad, Term::modal, Term::be});
  if (cursor.peek().is(Term::verb) && !cursor.peek().is(Term::verb, Verb::command)) return true;
  if (joint == Joint::none) return cursor.peek().is(Term::verb);
  if (cursor.peek().is_any({Term::done, Term::verb})) return true;
  // "Move Army-1 and Army-2 to Etruria" is one clause, and "Army-1 holds, Army-2 to Etruria" is two.
  const bool only_forces = !clause.has_any(role::any & ~role::direct) &&
                           !clause.has(role::direct, [](const Thing& thing) { return !thing.force; });
  const bool sent = cursor.take_role(role::to) || (labelled && !cursor.done());
  return (sent && !only_forces) || cursor.take_role(role::leaving);
}

}  // namespace

Joint skip_joints(Cursor& cursor, const Scene& scene) {
  Joint joint = Joint::none;
  for (;;) {
    if (cursor.peek().gap == Gap::item) joint = std::max(joint, Joint::pause);
    if (cursor.take_any({Term::comma, Term::colon, Term::dash, Term::open, Term::close, Term::stop})) {
      joint = std::max(joint, Joint::pause);
    } else if (cursor.take(Term::also)) {
      joint = Joint::also;
    } else if (!cursor.take(Term::pad) && !skip_this_turn(cursor, scene) && !skip_reason(cursor, scene)) {
      return joint;
    }
  }
}

bool verb_follows(Cursor cursor) {
  while (!cursor.peek().is(Term::verb) && cursor.take_any({Term::lead, Term::we, Term::modal, Term::pad}))
    continue;
  if (cursor.peek().text == "to") cursor.advance();
  return cursor.peek().is(Term::verb);
}

bool opens_clause(const Cursor& cursor, const Clause& clause, Joint joint, const Scene& scene) {
  const Word& word = cursor.peek();
  const bool of_cards =
      clause.verb == Verb::play || clause.verb == Verb::discard || clause.verb == Verb::drop;
  if (word.is(Term::card) && (of_cards || joint == Joint::none)) return false;
  // "pass", "ships" and "taking" are verbs only where nothing else will do.
  if (joint == Joint::none && word.is(Term::noun) && !word.is(Term::verb, Verb::hold)) return false;
  if (word.is(Term::noun, Noun::passage) && (clause.verb == Verb::let || clause.verb == Verb::forbid))
    return false;
  if (word.is(Term::preposition) && word.is(Term::verb) &&
      (joint == Joint::none || word.text.ends_with("ing")))
    return false;
  if (verb_follows(cursor)) return true;
  const bool awaits_object =
      joint == Joint::none &&
      (clause.verb == Verb::let || clause.verb == Verb::forbid || clause.verb == Verb::support);
  Cursor ahead = cursor;
  if (joint != Joint::none) ahead.skip({Term::lead});
  return !awaits_object && subject_and_verb_follow(ahead, clause, joint, scene);
}

bool borrows_verb(const Clause& clause, const Phrase& next, Joint joint) {
  if (joint == Joint::none || next.role != role::direct || !deals_in_goods(clause)) return false;
  if (!clause.has(role::direct, is_goods)) return false;
  const Phrase& last = clause.phrases.back();
  // "Give Gaul 2 RP and Carthage 1 RP"
  if (next.thing.faction) return last.thing.noun == Noun::rp;
  // "Build 3 CU for Army-1 and 2 for Army-2"
  if (next.thing.noun == Noun::bare) return last.role != role::direct;
  if (!is_goods(next.thing) || (last.role != role::direct && continues_list(last, next))) return false;
  if (next.thing.is_unit() && !next.thing.card) {
    return !last.thing.is_unit() &&
           clause.has(role::direct, [](const Thing& thing) { return thing.is_unit(); });
  }
  const bool unsized = (clause.has(Noun::army) || clause.has(Noun::fleet) || clause.has(Noun::garrison)) &&
                       !clause.has(Noun::cu);
  const bool gives_size = joint == Joint::pause && next.thing.noun == Noun::cu && unsized;
  const bool counts_pirates =
      next.thing.noun == Noun::cu && last.thing.noun == Noun::pirates && !last.thing.count;
  const bool gives_price = next.thing.noun == Noun::rp && !clause.has(Noun::rp);
  return !gives_size && !counts_pirates && !gives_price;
}

bool continues_list(const Phrase& last, const Phrase& next) {
  const Thing& one = last.thing;
  const Thing& other = next.thing;
  const auto is_means = [](const Thing& thing) {
    return thing.noun == Noun::cu || thing.noun == Noun::rp ||
           (thing.force && thing.force->kind == ForceKind::garrison);
  };
  if (next.role != role::direct) return false;
  return (one.force && other.force) || (one.place && other.place) || (one.faction && other.faction) ||
         (one.is_unit() && other.is_unit()) ||
         (last.role == role::with && one.noun != other.noun && is_means(one) && is_means(other));
}

}  // namespace cursus::map_campaign::reader
