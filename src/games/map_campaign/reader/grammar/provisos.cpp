#include <utility>

#include "games/map_campaign/reader/grammar/syntax.hpp"

namespace cursus::map_campaign::reader {
namespace {

std::optional<Thing> parse_single(Cursor& cursor, const Scene& scene) {
  Cursor ahead = cursor;
  std::vector<Thing> things = parse_things(ahead, scene);
  if (things.size() != 1) return std::nullopt;
  cursor = ahead;
  return std::move(things.front());
}

/// "(wins) the battle at Syracuse"
void parse_battlefield(Cursor& cursor, Proviso& proviso) {
  Cursor ahead = cursor;
  ahead.take_role(role::in);
  ahead.take_any({Term::the, Term::it, Term::my});
  if (ahead.take(Term::noun, Noun::battle)) cursor = ahead;
  ahead = cursor;
  if (!ahead.take_role(role::in | role::of)) return;
  ahead.take(Term::the);
  if (const auto place = ahead.take_id<PlaceId>(Term::place)) {
    proviso.where = Thing{.place = place};
    cursor = ahead;
  }
}

/// "(Gaul) attacks Etruria"
bool parse_move(Cursor& cursor, const Scene& scene, Proviso& proviso) {
  const auto verb = cursor.take_value<Verb>(Term::verb);
  if (!verb || *verb > Verb::land || !proviso.who) return false;
  proviso.any_move = *verb != Verb::attack;
  Cursor ahead = cursor;
  const bool directed = ahead.take_role(role::to | role::on | role::in);
  if (ahead.peek().text == "anything" && ahead.peek(1).is(Term::preposition, role::of) &&
      ahead.peek(2).is(Term::faction)) {
    ahead.advance(2);
    proviso.against = ahead.take_id<FactionId>(Term::faction);
    ahead.take(Term::possessive);
    cursor = ahead;
    if (!ahead.take_role(role::in)) return true;
  }
  const std::optional<Thing> goal = parse_single(ahead, scene);
  if (goal && (directed || goal->place || goal->faction || goal->noun == Noun::us)) {
    proviso.where = goal;
    cursor = ahead;
  }
  return true;
}

/// "(Etruria is) attacked by Gaul"
bool parse_being_attacked(Cursor& cursor, const Scene& scene, Proviso& proviso) {
  if (!proviso.who || !cursor.take(Term::done, Verb::attack)) return false;
  proviso.where = std::exchange(proviso.who, Thing{.noun = Noun::nobody});
  if (cursor.take_role(role::by) && !cursor.take(Term::anyone)) proviso.who = parse_single(cursor, scene);
  return proviso.who.has_value();
}

bool parse_event(Cursor& cursor, const Scene& scene, Proviso& proviso) {
  if (cursor.take(Term::we)) {
    proviso.who = Thing{.noun = Noun::us};
  } else if (cursor.take(Term::anyone)) {
    proviso.who = Thing{.noun = Noun::nobody};
  } else if (!cursor.peek().is(Term::outcome)) {
    proviso.who = parse_single(cursor, scene);
  }
  cursor.skip({Term::be, Term::possessive, Term::modal});
  proviso.outcome = cursor.take_value<Outcome>(Term::outcome);
  if (proviso.outcome) parse_battlefield(cursor, proviso);
  return proviso.outcome || parse_being_attacked(cursor, scene, proviso) ||
         parse_move(cursor, scene, proviso);
}

}  // namespace

std::optional<Proviso> parse_proviso(Cursor& cursor, const Scene& scene) {
  Cursor ahead = cursor;
  Proviso proviso;
  proviso.otherwise = ahead.take(Term::otherwise);
  if (!proviso.otherwise) {
    // "on" and "after" go only with an outcome: "on victory", "after winning".
    const bool weak = ahead.peek().is(Term::preposition) || ahead.peek().text == "after";
    if (!ahead.take(Term::when) || (weak && !ahead.peek().is(Term::outcome))) return std::nullopt;
    if (!parse_event(ahead, scene, proviso)) return std::nullopt;
  }
  proviso.words = ahead.since(cursor);
  cursor = ahead;
  return proviso;
}

}  // namespace cursus::map_campaign::reader
