#include "games/map_campaign/model/queries.hpp"
#include "games/map_campaign/reader/grammar/syntax.hpp"

namespace cursus::map_campaign::reader {
namespace {

bool is_troops(const Thing& thing) {
  return thing.is_unit() || thing.noun == Noun::cu || thing.noun == Noun::bare || thing.noun == Noun::rest ||
         thing.noun == Noun::ships;
}

/// "(2 CU) stay", "(the rest) are left".
bool parse_staying(Cursor& cursor) {
  Cursor ahead = cursor;
  ahead.skip({Term::modal, Term::be});
  const bool stays = ahead.take(Term::stays);
  if (stays || ahead.peek().is(Term::behind)) cursor = ahead;
  return stays || ahead.peek().is(Term::behind);
}

/// "in garrison at Italia", after the troops that are left.
void parse_where_left(Cursor& cursor, std::vector<Phrase>& phrases) {
  for (;;) {
    Cursor ahead = cursor;
    const bool behind = ahead.take(Term::behind) || ahead.take(Term::force, ForceKind::garrison);
    if (behind) cursor = ahead;
    const bool guards = ahead.peek(1).is(Term::verb, Verb::hold) && ahead.take_role(role::to);
    if (guards) ahead.advance();
    const bool guarding = guards || (behind && !ahead.peek().is(Term::faction));
    const Cursor start = ahead;
    const bool placed = ahead.take_role(behind ? role::in | role::of : role::in);
    ahead.take(Term::the);
    if (const auto place = ahead.take_id<PlaceId>(Term::place); place && (placed || guarding)) {
      phrases.push_back({role::from, {.place = place}, ahead.since(start)});
      cursor = ahead;
    } else if (!behind) {
      return;
    }
  }
}

/// "(leaving) a garrison of (2 CU)"
void skip_garrison_of(Cursor& cursor) {
  Cursor ahead = cursor;
  ahead.take(Term::a);
  if (ahead.take(Term::force, ForceKind::garrison) && ahead.take_role(role::of)) cursor = ahead;
}

bool is_whole_strength(const Thing& amount, const Mention& force, const Scene& scene) {
  if (!scene.writer || !force.number || !force.kind) return false;
  const Force* found = find_force(scene.state, {*scene.writer, *force.kind, *force.number});
  return found != nullptr && amount.count == found->cu;
}

/// "(Italia, 9 CU)" or ", in Italia," after a force.
void parse_aside(Cursor& cursor, const Scene& scene, std::vector<Phrase>& phrases) {
  const Mention force = *phrases.back().thing.force;
  Cursor ahead = cursor;
  const bool bracketed = ahead.take(Term::open);
  if (!bracketed) ahead.take(Term::comma);
  for (std::size_t count = 0; count < 3; ++count) {
    const Cursor start = ahead;
    const bool placed = ahead.take_role(role::in | role::from);
    const std::vector<Thing> things = parse_things(ahead, scene);
    if (things.size() != 1 || (!bracketed && !placed)) return;
    const Thing& thing = things.front();
    if (thing.place) {
      phrases.push_back({role::from, {.place = thing.place}, ahead.since(start)});
    } else if (thing.noun != Noun::cu) {
      return;
    } else if (!is_whole_strength(thing, force, scene)) {
      phrases.push_back({role::aside, thing, ahead.since(start)});
    }
    const bool closed = bracketed && ahead.take(Term::close);
    cursor = ahead;
    if (closed || !bracketed) return;
    ahead.take(Term::comma);
  }
}

}  // namespace

std::vector<Phrase> parse_phrase(Cursor& cursor, const Scene& scene) {
  Cursor ahead = cursor;
  Role part = ahead.take_value<Role>(Term::preposition).value_or(role::direct);
  if (part != role::direct && !ahead.peek().is(Term::noun)) ahead.skip({Term::colon, Term::pad});
  if (part == role::with && ahead.peek().text == "only") ahead.advance();
  if (part == role::leaving) skip_garrison_of(ahead);
  std::vector<Phrase> phrases;
  for (Thing& thing : parse_things(ahead, scene)) {
    phrases.push_back({part, std::move(thing), ahead.since(cursor), !phrases.empty()});
  }
  if (phrases.empty()) return phrases;
  Phrase& last = phrases.back();
  if (part == role::leaving && last.thing.place) last.role = role::from;
  if (is_troops(last.thing)) {
    if ((part == role::direct || part == role::with) && parse_staying(ahead)) last.role = role::leaving;
    if (last.role == role::leaving) parse_where_left(ahead, phrases);
  }
  cursor = ahead;
  return phrases;
}

std::vector<Phrase> parse_subject(Cursor& cursor, const Scene& scene) {
  Cursor ahead = cursor;
  std::vector<Phrase> phrases = parse_phrase(ahead, scene);
  if (phrases.empty() || phrases.front().role != role::direct) return {};
  const Thing& thing = phrases.front().thing;
  const bool acts = thing.force || thing.faction || !thing.unit_id.empty() || thing.noun == Noun::it ||
                    thing.noun == Noun::general || thing.noun == Noun::coordinator;
  if (!acts) return {};
  const bool is_force = thing.force.has_value();
  for (Phrase& phrase : phrases) phrase.role = role::subject;
  if (is_force) parse_aside(ahead, scene, phrases);
  cursor = ahead;
  return phrases;
}

}  // namespace cursus::map_campaign::reader
