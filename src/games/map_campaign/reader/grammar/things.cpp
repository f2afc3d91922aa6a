#include "games/map_campaign/reader/grammar/syntax.hpp"

namespace cursus::map_campaign::reader {
namespace {

Noun new_force(ForceKind kind) {
  if (kind == ForceKind::garrison) return Noun::garrison;
  return kind == ForceKind::army ? Noun::army : Noun::fleet;
}

/// What comes before a noun: "the", "Gaul's", "all 7", "two more", "a".
void parse_determiners(Cursor& cursor, const Scene& scene, Thing& thing) {
  if (cursor.peek(1).is_any({Term::number, Term::my, Term::it, Term::noun, Term::faction}))
    cursor.take(Term::all);
  if (cursor.take(Term::my)) thing.owner = scene.writer;
  if (cursor.peek().text == "its" || cursor.peek().text == "his" || cursor.peek().text == "their")
    cursor.advance();
  cursor.take(Term::the);
  if (cursor.peek().is(Term::faction) && cursor.peek(1).is(Term::possessive)) {
    thing.owner = cursor.take_id<FactionId>(Term::faction);
    cursor.advance();
  }
  if (cursor.peek(1).is(Term::number)) cursor.take(Term::others);
  if (cursor.peek(1).is(Term::place)) cursor.take_any({Term::land_of, Term::enemy});
  if (cursor.take(Term::a)) {
    thing.count = 1;
    cursor.take(Term::ordinal);
  }
  cursor.skip({Term::fresh});
  if (const auto count = cursor.take_value(Term::number)) {
    thing.count = count;
    // "seven (7)"
    if (cursor.peek(1).is(Term::number, *count) && cursor.peek(2).is(Term::close) && cursor.take(Term::open))
      cursor.advance(2);
    cursor.take(Term::times);
    // "7 of its CU", "7 out of 9 CU"
    Cursor whole = cursor;
    const bool part = whole.take_role(role::of | role::from);
    const bool owned = whole.take_any({Term::it, Term::my, Term::the});
    const bool total = whole.peek().value(Term::number) > count && whole.take(Term::number);
    if (part && (owned || total) && whole.peek().is_any({Term::noun, Term::unit_type})) cursor = whole;
  }
  cursor.skip({Term::fresh});
}

/// "Legion", "u3", "Legion u3", "u3 (Legion)", "Victrix".
bool parse_unit(Cursor& cursor, const Scene& scene, Thing& thing) {
  if (cursor.peek(1).is_any({Term::unit_type, Term::unit_id})) cursor.take(Term::unit_of);
  if (const auto type = cursor.take_value<std::size_t>(Term::unit_type)) {
    thing.unit_type = scene.lexicon.unit_types[*type];
    cursor.take(Term::unit_of);
    if (!thing.count && cursor.take(Term::times)) thing.count = cursor.take_value(Term::number);
  }
  const bool bracketed =
      thing.is_unit() && cursor.peek(2).is(Term::close) && cursor.peek(1).is(Term::unit_id);
  if (bracketed) cursor.take(Term::open);
  if (cursor.peek().is(Term::unit_id)) {
    thing.unit_id = cursor.peek().text;
    cursor.advance(bracketed ? 2 : 1);
    const bool glossed =
        cursor.peek(1).is_any({Term::unit_type, Term::own_name}) && cursor.peek(2).is(Term::close);
    if (glossed && cursor.take(Term::open)) cursor.advance(2);
  }
  return thing.is_unit();
}

bool parse_own_name(Cursor& cursor, const Scene& scene, Thing& thing) {
  const auto name = cursor.take_value<std::size_t>(Term::own_name);
  if (!name) return false;
  thing.unit_id = scene.lexicon.own_names[*name].id;
  thing.owner = scene.lexicon.own_names[*name].faction;
  return true;
}

bool parse_name(Cursor& cursor, const Scene& scene, Thing& thing) {
  const Word& word = cursor.peek();
  if (const auto place = word.value(Term::place)) thing.place = PlaceId{static_cast<std::size_t>(*place)};
  if (const auto faction = word.value(Term::faction))
    thing.faction = FactionId{static_cast<std::size_t>(*faction)};
  if (const auto card = word.value(Term::card)) thing.card = CardId{static_cast<std::size_t>(*card)};
  if (const auto upgrade = word.value(Term::upgrade)) {
    thing.upgrade = scene.lexicon.upgrades[static_cast<std::size_t>(*upgrade)];
  }
  if (word.is(Term::battle_id)) thing.battle = word.text;
  const bool counted = thing.count > 1 || thing.count == 0;
  const bool named =
      thing.place || thing.faction || thing.card || !thing.upgrade.empty() || !thing.battle.empty();
  if (counted) thing = {.count = thing.count, .owner = thing.owner};
  // "Veterans" is a card and a unit.
  if (parse_unit(cursor, scene, thing)) return true;
  if (!named || counted) return false;
  cursor.advance();
  return true;
}

/// "(a temple) to Jupiter"
void skip_dedication(Cursor& cursor) {
  const Word& god = cursor.peek(1);
  const bool unknown =
      (god.senses.empty() || god.mended) && god.text.size() > 2 && !god.is_any({Term::place, Term::faction});
  if (unknown && cursor.take_role(role::to | role::of)) cursor.advance();
}

bool parse_noun(Cursor& cursor, const Scene& scene, Thing& thing) {
  // "my stand-in for"
  thing.noun = thing.owner && cursor.take(Term::verb, Verb::stand_in) ? Noun::stand_in
                                                                      : cursor.take_value<Noun>(Term::noun);
  if (!thing.noun) {
    auto kind = cursor.take_value(Term::force);
    if (!kind && thing.count) kind = cursor.take_value(Term::forces);
    if (!kind || *kind == any_kind) return false;
    thing.noun = new_force(static_cast<ForceKind>(*kind));
  }
  if (const int worth = scene.pack.figures.points_per_cu;
      thing.noun == Noun::points && thing.count.value_or(1) % worth == 0) {
    thing = {.noun = Noun::cu, .count = thing.count.value_or(0) / worth};
  }
  if (thing.noun == Noun::temple) skip_dedication(cursor);
  if (thing.noun == Noun::cu) cursor.take(Term::possessive);
  if (thing.noun == Noun::level && !thing.count && cursor.peek().is(Term::number)) return false;
  if (!thing.count && cursor.peek(1).is(Term::number) && cursor.take(Term::times)) {
    thing.count = cursor.take_value(Term::number);
  }
  return true;
}

std::optional<Thing> parse_plain_thing(Cursor& cursor, const Scene& scene) {
  Thing thing;
  Cursor ahead = cursor;
  parse_determiners(ahead, scene, thing);
  const Words determiners = ahead.since(cursor);
  Cursor noun = ahead;
  if (parse_name(ahead, scene, thing) || parse_own_name(ahead, scene, thing)) {
    cursor = ahead;
  } else if (parse_noun(noun, scene, thing)) {
    cursor = noun;
  } else if (!determiners.empty() && determiners.back().is(Term::number)) {
    thing.noun = Noun::bare;
    cursor = ahead;
  } else if (cursor.peek().is(Term::it) && determiners.empty()) {
    thing.noun = Noun::it;
    cursor.advance();
  } else {
    return std::nullopt;
  }
  return thing;
}

}  // namespace

std::vector<Thing> parse_things(Cursor& cursor, const Scene& scene) {
  const bool undetermined = cursor.peek().is(Term::force);
  // "ships", "troops" and "everything" are amounts when they stand alone.
  const bool amount = cursor.peek().is(Term::noun) &&
                      !cursor.peek(1).is_any({Term::others, Term::verb, Term::force, Term::forces, Term::my});
  std::vector<Thing> things;
  for (const Mention& mention : amount ? std::vector<Mention>{} : parse_forces(cursor, scene)) {
    Thing& thing = things.emplace_back(Thing{.force = mention});
    if (undetermined && !mention.number && mention.kind) thing.noun = new_force(*mention.kind);
  }
  Cursor ahead = cursor;
  if (things.size() == 1 && ahead.take(Term::possessive)) {
    std::optional<Thing> part = parse_plain_thing(ahead, scene);
    if (!part || (!part->is_unit() && part->noun != Noun::general)) return things;
    part->whose = things.front().force;
    things.front() = *part;
    cursor = ahead;
  }
  if (things.empty()) {
    if (auto thing = parse_plain_thing(cursor, scene)) things.push_back(std::move(*thing));
  }
  return things;
}

}  // namespace cursus::map_campaign::reader
