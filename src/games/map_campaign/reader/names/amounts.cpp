#include "games/map_campaign/reader/names/finder.hpp"

// Numbers with what they count, and units.
namespace cursus::map_campaign::reader {
namespace {

/// "u3", "Victrix", "Legions", "Legion x2". `size` words before it have given its count, if it has one.
bool find_unit(Finder& finder, std::size_t size, std::optional<int> count) {
  const Word& word = finder.ahead(size);
  const Lexicon& lexicon = finder.scene.lexicon;
  Item item{.kind = Item::Kind::unit, .count = count};
  if (const auto type = word.value(Term::unit_type)) {
    if (word.has(Cue::general)) return false;
    item.type = lexicon.unit_types[static_cast<std::size_t>(*type)];
  } else if (const auto name = word.value(Term::own_name); name && !count) {
    item.id = lexicon.own_names[static_cast<std::size_t>(*name)].id;
    item.faction = lexicon.own_names[static_cast<std::size_t>(*name)].faction;
  } else if (word.is(Term::unit_id) && !count) {
    item.id = word.text;
  } else {
    return false;
  }
  if (!count && finder.ahead(size + 1).has(Cue::times) && finder.ahead(size + 2).is(Term::number)) {
    item.count = finder.ahead(size + 2).value(Term::number);
    size += 2;
  }
  return finder.add(std::move(item), size + 1);
}

/// Passes over what may come between a number and its measure: "2 more CU", "7 of its 9 CU", "seven (7) CU".
std::size_t past_qualifiers(const Finder& finder, std::size_t size, Item& item) {
  if (finder.ahead(size).has(Cue::open) && finder.ahead(size + 1).value(Term::number) == item.count)
    return size + 3;
  if (finder.ahead(size).has(Cue::of) || finder.ahead(size).text == "out of") {
    std::size_t next = size + (finder.ahead(size + 1).has(Cue::it | Cue::my | Cue::the) ? 2 : 1);
    if (finder.ahead(next).is(Term::number)) ++next;
    if (finder.ahead(next).is_any({Term::measure, Term::unit_type})) return next;
  }
  const auto qualifies = [&](const Word& word) {
    return word.has(Cue::more | Cue::times) || spelt_as(word, {"new", "fresh", "brand new", "whole", "full"});
  };
  for (; finder.ahead(size).gap < Gap::line && qualifies(finder.ahead(size)); ++size)
    item.cues |= finder.ahead(size).cues & Cue::more;
  // "1 unit of Skirmishers"
  if (!spelt_as(finder.ahead(size), {"unit", "units"})) return size;
  const std::size_t type = size + (finder.ahead(size + 1).has(Cue::of) ? 2 : 1);
  return finder.ahead(type).is(Term::unit_type) ? type : size;
}

/// "6 dice", "turn 5" and "the big one" count nothing that an order can use.
bool is_idle_number(const Finder& finder, const Word& next) {
  const Item& before = finder.behind(1);
  const bool has_noun = next.gap < Gap::line && (next.senses.empty() || next.has(Cue::roll) ||
                                                 spelt_as(next, {"turn", "turns", "year", "season"}));
  const bool is_pronoun = finder.ahead(0).text == "one" && !next.has(cues::goods) &&
                          (before.has(Cue::the | Cue::negation | Cue::it) || before.is_unknown() ||
                           (before.names_something() && finder.behind(2).has(Cue::the)) || next.has(Cue::of));
  // The 4 of "(4 -> 5 CU)" says how things were.
  const bool is_start = before.has(Cue::open) && next.text == "->";
  return is_start || is_pronoun || (has_noun && !before.has(Cue::with | Cue::correct | Cue::goal)) ||
         spelt_as(before.word(), {"update", "rev", "revision", "amendment", "para", "version", "turn", "line",
                                  "year", "round", "level", "item", "worth", "page", "rule"});
}

}  // namespace

bool find_amount(Finder& finder) {
  const Word& word = finder.ahead(0);
  const bool is_article = word.has(Cue::a) && !word.is(Term::number);
  const bool is_pair = spelt_as(word, {"couple", "pair"});
  if (!is_article && !is_pair && !word.is(Term::number)) return find_unit(finder, 0, std::nullopt);
  Item item{.kind = Item::Kind::amount,
            .cues = word.cues & Cue::more,
            .count = word.value(Term::number).value_or(is_pair ? 2 : 1)};
  std::size_t size = is_pair && finder.ahead(1).has(Cue::of) ? 2 : 1;
  size = past_qualifiers(finder, size, item);
  const Word& noun = finder.ahead(size);
  if (noun.gap <= Gap::line && noun.is(Term::unit_type) && find_unit(finder, size, item.count)) return true;
  const auto measure = noun.gap <= Gap::line ? noun.value(Term::measure) : std::nullopt;
  if (measure) {
    item.measure = static_cast<Measure>(*measure);
    // "5 CU's"
    size += finder.ahead(size + 1).has(Cue::possessive) ? 2U : 1U;
  } else if (is_article ? !noun.has(Cue::pirates) : is_idle_number(finder, noun)) {
    return false;
  }
  return finder.add(std::move(item), size);
}

}  // namespace cursus::map_campaign::reader
