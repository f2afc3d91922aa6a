#include <fmt/core.h>

#include "games/map_campaign/reader/sheet/results.hpp"

namespace cursus::map_campaign::reader {
namespace {

struct Casualty {
  Thing thing;
  std::optional<int> stands;
  bool each = false;
};

std::optional<int> parse_stands(Cursor& cursor) {
  Cursor ahead = cursor;
  const auto count = ahead.take(Term::a) ? 1 : ahead.take_value(Term::number);
  if (!count || !ahead.take(Term::noun, Noun::stands)) return std::nullopt;
  cursor = ahead;
  return count;
}

/// "2 stands of", "a stand each from", or after such a loss just "1 of".
void parse_part(Cursor& cursor, bool after_stands, Casualty& casualty) {
  Cursor ahead = cursor;
  auto stands = parse_stands(ahead);
  if (!stands && after_stands && ahead.peek(2).is(Term::unit_id)) stands = ahead.take_value(Term::number);
  bool each = ahead.take(Term::noun, Noun::each);
  if (!stands ||
      !(ahead.take_role(role::of | role::from | role::in | role::on) || ahead.peek().text == "off"))
    return;
  if (ahead.peek().text == "off") ahead.advance();
  each = ahead.take(Term::all) || each;
  casualty.stands = stands;
  casualty.each = each;
  cursor = ahead;
}

/// "(u4) lost 2 stands", "(u4) (2 stands)", "(2 Infantry) stands", "(u3) was destroyed".
void parse_fate(Cursor& cursor, Casualty& casualty) {
  if (!casualty.stands && casualty.thing.count && cursor.take(Term::noun, Noun::stands)) {
    casualty.stands = casualty.thing.count;
    casualty.thing.count = 1;
  }
  Cursor ahead = cursor;
  const bool bracketed = ahead.take(Term::open);
  const bool introduced = bracketed || ahead.take_any({Term::lost, Term::colon, Term::dash});
  const auto stands =
      casualty.stands || (!introduced && ahead.peek().gap > Gap::space) ? std::nullopt : parse_stands(ahead);
  if (stands && !ahead.peek().is(Term::preposition)) {
    casualty.stands = stands;
    casualty.each = ahead.take(Term::noun, Noun::each);
    ahead.take(Term::destroyed);
    if (bracketed) ahead.take(Term::close);
    cursor = ahead;
  }
  ahead = cursor;
  ahead.skip({Term::be, Term::open});
  if (!ahead.take(Term::destroyed) ||
      (ahead.peek().gap <= Gap::line && ahead.peek().is_any({Term::number, Term::unit_id, Term::a})))
    return;
  ahead.take(Term::close);
  cursor = ahead;
}

std::optional<Casualty> parse_casualty(Cursor& cursor, const Scene& scene, bool after_stands) {
  Cursor ahead = cursor;
  Casualty casualty;
  parse_part(ahead, after_stands, casualty);
  std::vector<Thing> things = parse_things(ahead, scene);
  if (things.size() != 1) return std::nullopt;
  casualty.thing = std::move(things.front());
  const auto noun = casualty.thing.noun;
  const bool afloat = (noun == Noun::cu || noun == Noun::ships) && casualty.thing.count && !casualty.stands;
  if (!casualty.thing.is_unit() && noun != Noun::general && !afloat) return std::nullopt;
  parse_fate(ahead, casualty);
  cursor = ahead;
  return casualty;
}

Loss loss_of(const Casualty& casualty, const Scene& scene, FactionId loser) {
  const Thing& thing = casualty.thing;
  Loss loss{thing.owner.value_or(loser), thing.unit_id, thing.count.value_or(1), casualty.stands};
  if (thing.noun == Noun::general) loss.unit = "general";
  if (thing.unit_id.empty() && thing.is_unit())
    loss.unit = type_name(scene.pack, loss.faction, thing.unit_type);
  return loss;
}

/// Why a loss could mean two things, or nothing if it is plain.
std::string doubt_about(const Casualty& casualty, const Loss& loss, Words words, bool after_and_stands) {
  const Thing& thing = casualty.thing;
  if (after_and_stands && !casualty.stands && !thing.count && thing.is_unit()) {
    return fmt::format(
        "It is not clear whether all of {0} was lost. Name it first, or write \"1 stand of {0}\".",
        loss.unit);
  }
  if (casualty.stands && thing.count > 1 && !casualty.each) {
    return "It is not clear how those stands are shared out. Give each unit's loss, as in \"2 stands of "
           "u4\".";
  }
  const bool plural =
      words.back().text.ends_with('s') && words.back().is(Term::unit_type) && !loss.unit.ends_with('s');
  if (plural && !thing.count && !casualty.stands) {
    return fmt::format("This does not say how many were lost. Give a number, as in \"2 {}\".", loss.unit);
  }
  return thing.whose ? "Name a lost unit or general by its id on the battle's sheet, such as u3 or g1." : "";
}

}  // namespace

std::vector<Loss> parse_losses(Cursor& cursor, const Scene& scene, FactionId loser, std::string& problem) {
  std::vector<Loss> losses;
  std::optional<int> shared_stands;
  Cursor ahead = cursor;
  bool after_and = false;
  for (;;) {
    const bool after_stands = !losses.empty() && losses.back().stands;
    const Cursor start = ahead;
    std::optional<Casualty> casualty = parse_casualty(ahead, scene, after_stands);
    if (!casualty) return losses;
    if (casualty->stands)
      shared_stands = casualty->each && !casualty->thing.count ? casualty->stands : std::nullopt;
    if (!casualty->stands && casualty->thing.is_unit() && !casualty->thing.count)
      casualty->stands = shared_stands;
    losses.push_back(loss_of(*casualty, scene, loser));
    if (problem.empty())
      problem = doubt_about(*casualty, losses.back(), ahead.since(start), after_and && after_stands);
    loser = losses.back().faction;
    cursor = ahead;
    ahead.take(Term::comma);
    after_and = ahead.take(Term::also);
    ahead.skip({Term::pad});
  }
}

}  // namespace cursus::map_campaign::reader
