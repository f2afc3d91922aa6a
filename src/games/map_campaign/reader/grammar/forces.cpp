#include "games/map_campaign/reader/grammar/syntax.hpp"

namespace cursus::map_campaign::reader {
namespace {

/// "my", "the", "Gaul's", "the Gallic", "the enemy".
void parse_owner(Cursor& cursor, const Scene& scene, Mention& mention) {
  if (cursor.take(Term::my)) mention.owner = scene.writer;
  cursor.take(Term::the);
  mention.hostile = cursor.take(Term::enemy);
  // "Army-1 attacks Carthage" may be followed by "Army-2" on a line of its own.
  const bool parted = cursor.peek(1).gap == Gap::line && cursor.peek().is(Term::place);
  const bool place_of_garrison =
      cursor.peek().is(Term::place) && cursor.peek(1).is(Term::force, ForceKind::garrison);
  if (!parted && !place_of_garrison && cursor.peek().is(Term::faction)) {
    mention.owner = cursor.take_id<FactionId>(Term::faction);
  }
  if (mention.owner || mention.hostile) cursor.take(Term::possessive);
}

std::optional<int> parse_number(Cursor& cursor) {
  Cursor ahead = cursor;
  ahead.take(Term::numbered);
  // "Army I holds", but not "with my army I attack".
  auto number = ahead.take_value(Term::number);
  if (!number) number = ahead.take_value(Term::roman);
  if (!number || ahead.peek().is(Term::noun, Noun::cu)) return std::nullopt;
  cursor = ahead;
  return number;
}

/// "in Italia", "of Gaul".
void parse_whereabouts(Cursor& cursor, Mention& mention) {
  Cursor ahead = cursor;
  const bool of = ahead.take_role(role::of);
  const bool bracketed = !of && ahead.take(Term::open);
  if (!of && !ahead.take_role(role::in) && !bracketed) return;
  ahead.take(Term::the);
  const bool owner_first =
      of ? mention.kind != ForceKind::garrison : bracketed && !ahead.peek().is(Term::place);
  if (owner_first && !mention.owner && ahead.peek().is(Term::faction)) {
    mention.owner = ahead.take_id<FactionId>(Term::faction);
    if (!bracketed || ahead.take(Term::close)) cursor = ahead;
  } else if (!mention.number && !mention.at && ahead.peek().is(Term::place)) {
    mention.at = ahead.take_id<PlaceId>(Term::place);
    if (bracketed) ahead.take(Term::close);
    cursor = ahead;
  }
}

bool parse_one(Cursor& cursor, Mention& mention) {
  for (const ForceKind kind : {ForceKind::army, ForceKind::fleet}) {
    mention.number = cursor.take_value(kind == ForceKind::army ? Term::army_id : Term::fleet_id);
    mention.kind = kind;
    if (mention.number) return true;
  }
  if (cursor.peek().is(Term::place) &&
      (cursor.peek(1).gap <= Gap::space || cursor.peek(1).is(Term::force, ForceKind::garrison))) {
    mention.at = cursor.take_id<PlaceId>(Term::place);
    cursor.take(Term::possessive);
  }
  mention.number = cursor.take_value(Term::ordinal);
  if (!mention.number && cursor.peek().text != "i") mention.number = cursor.take_value(Term::roman);
  mention.kind = cursor.take_value<ForceKind>(Term::force);
  if (mention.kind == ForceKind::garrison) return !mention.number;
  if (mention.kind && !mention.number) mention.number = parse_number(cursor);
  return mention.kind && !(mention.at && mention.number);
}

/// "Armies 1, 2 and 3", "Army 1 and 2", "the 1st and 2nd Armies".
std::vector<int> parse_more_numbers(Cursor& cursor, Term term) {
  std::vector<int> numbers;
  for (Cursor ahead = cursor; ahead.take_any({Term::comma, Term::also}); cursor = ahead) {
    ahead.take(Term::also);
    const auto number = term == Term::ordinal ? ahead.take_value(term) : parse_number(ahead);
    const Word& next = ahead.peek();
    const bool counts_something =
        next.is_any({Term::noun, Term::unit_type, Term::fresh, Term::times, Term::unit_of});
    // In "for Army-1 and 2 for Army-2" it is an amount.
    if (!number || next.is(Term::preposition, role::sake) ||
        (counts_something && !next.is(Term::verb) && !next.is(Term::noun, Noun::each)))
      break;
    // In "Army 1, I think" the I is no numeral.
    if (ahead.since(cursor).back().is(Term::we)) break;
    numbers.push_back(*number);
  }
  return numbers;
}

std::vector<Mention> numbered_like(Mention mention, int first, const std::vector<int>& others) {
  mention.number = first;
  std::vector<Mention> all{mention};
  for (const int number : others) all.emplace_back(mention).number = number;
  return all;
}

std::vector<Mention> parse_several(Cursor& cursor, Mention mention) {
  Cursor ahead = cursor;
  auto first = ahead.take_value(Term::ordinal);
  std::vector<int> others = first ? parse_more_numbers(ahead, Term::ordinal) : std::vector<int>{};
  auto kind = ahead.take_value(Term::forces);
  if (!kind && !others.empty()) kind = ahead.take_value(Term::force);
  if (!kind || *kind == any_kind || *kind == static_cast<int>(ForceKind::garrison)) return {};
  if (!first) {
    first = parse_number(ahead);
    others = parse_more_numbers(ahead, Term::number);
  }
  if (!first) return {};
  cursor = ahead;
  mention.kind = static_cast<ForceKind>(*kind);
  return numbered_like(mention, *first, others);
}

void parse_exceptions(Cursor& cursor, const Scene& scene, Mention& group) {
  Cursor ahead = cursor;
  if (!scene.writer || !ahead.take(Term::except)) return;
  for (Mention one; parse_one(ahead, one) && one.number; one = {}) {
    std::vector<int> numbers = parse_more_numbers(ahead, Term::number);
    numbers.push_back(*one.number);
    for (const int number : numbers) group.except.push_back({*scene.writer, *one.kind, number});
    cursor = ahead;
    if (!ahead.take_any({Term::also, Term::comma})) return;
  }
}

/// "all my other armies", "everyone else", "Gaul's fleets".
std::optional<Mention> parse_group(Cursor& cursor, const Scene& scene) {
  Cursor ahead = cursor;
  Mention group;
  const bool all = ahead.take(Term::all);
  parse_owner(ahead, scene, group);
  const bool others = ahead.take(Term::others);
  if (others) parse_owner(ahead, scene, group);
  auto kind = ahead.take_value(Term::forces);
  if (!kind && all && cursor.peek().text.starts_with('e')) kind = ahead.take_value(Term::force);
  if (!kind && all && ahead.peek().is(Term::force)) return std::nullopt;
  const bool acts = ahead.peek().is_any({Term::verb, Term::modal, Term::except, Term::colon, Term::pad});
  // In "the rest stay" it is the rest of one army.
  if (!kind && (!(all || others) || !acts || (!all && ahead.peek().is(Term::stays)))) return std::nullopt;
  // "Armies:" by itself is a heading.
  const bool bare = ahead.since(cursor).size() == 1 && !all;
  if (kind && (bare || (!all && !others && ahead.peek().is(Term::colon))) &&
      !(ahead.peek().is(Term::verb) && ahead.peek().gap < Gap::line))
    return std::nullopt;
  if (kind && *kind != any_kind) group.kind = static_cast<ForceKind>(*kind);
  group.extent = others ? Extent::others : Extent::all;
  parse_whereabouts(ahead, group);
  parse_exceptions(ahead, scene, group);
  cursor = ahead;
  return group;
}

}  // namespace

std::vector<Mention> parse_forces(Cursor& cursor, const Scene& scene) {
  Cursor ahead = cursor;
  Mention mention;
  const bool all = ahead.take(Term::all);
  parse_owner(ahead, scene, mention);
  if (std::vector<Mention> several = parse_several(ahead, mention); !several.empty()) {
    cursor = ahead;
    return several;
  }
  if (parse_one(ahead, mention) && (!all || mention.number)) {
    parse_whereabouts(ahead, mention);
    if (mention.owner) parse_whereabouts(ahead, mention);
    cursor = ahead;
    if (!mention.number) return {mention};
    return numbered_like(mention, *mention.number, parse_more_numbers(cursor, Term::number));
  }
  const auto group = parse_group(cursor, scene);
  return group ? std::vector{*group} : std::vector<Mention>{};
}

}  // namespace cursus::map_campaign::reader
