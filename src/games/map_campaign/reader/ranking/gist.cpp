#include "games/map_campaign/reader/ranking/gist.hpp"

#include "cursus/text/english.hpp"
#include "games/map_campaign/model/queries.hpp"

namespace cursus::map_campaign::reader {
namespace {

constexpr Cues doing = cues::verbs | cues::acts | Cue::cancel | Cue::correct;
constexpr Cues passed_over =
    Cue::filler | Cue::please | Cue::more | Cue::change | Cue::negation | Cue::modal | Cue::all;

/// The first item from `at` on that is not one of `passed`.
const Item& next_but(Items items, std::size_t at, Cues passed) {
  while (at < items.size() && items[at].has(passed) && !items[at].has(doing) && !items[at].names_something())
    ++at;
  return item_at(items, at);
}

/// "Have Army-1 attack" and "I'll have a temple" order something, and "I have 12 RP" does not.
bool is_causative(Items items, std::size_t at) {
  if (items[at].word().text != "have") return false;
  // "Can the garrison have 1 CU"
  const Item& opening = next_but(items, 0, Cue::joint | Cue::filler | Cue::please);
  if (spelt_as(opening.word(), {"can", "could", "may", "might"}) ||
      (opening.has(Cue::joint) && item_at(items, at - 1).is(Item::Kind::own)))
    return true;
  while (at > 0 && items[at - 1].has(Cue::filler | Cue::please | Cue::more)) --at;
  const Item& before = item_at(items, at - 1);
  return before.has(cues::marks | Cue::joint | Cue::contrast | Cue::modal | Cue::polite | Cue::to) ||
         spelt_as(before.word(), {"i'll", "we'll", "let 's", "lets", "let us"}) ||
         (before.has(Cue::we) && item_at(items, at - 2).has(Cue::modal));
}

/// Whether "is" or "has" at `at` says how things are, and does not only help a verb.
bool states(const Gist& gist, std::size_t at) {
  const Items after = gist.items.subspan(at + 1);
  if (next_but(after, 0, passed_over | Cue::to | Cue::be).has(doing - Cue::ally)) return false;
  if (gist.verb != nullptr && !gist.own.empty() && gist.is_before_verb(*gist.own.front())) return false;
  if (gist.items[at].word().text == "be" &&
      (next_but(after, 0, passed_over).has(Cue::ally) || gist.has(Cue::leaving)))
    return false;
  // "All I want is a temple"
  if (item_at(gist.items, at - 1).has(Cue::wish) && gist.has(Cue::we)) return false;
  // "Forced March is my card"
  if (gist.has(Cue::my) && gist.has(Cue::card) && item_at(after, 0).is(Item::Kind::card)) return false;
  if (!gist.cards.empty() && item_at(after, 0).has(Cue::my) && item_at(after, 1).has(Cue::card)) return false;
  // "Army-1 is raring to attack"
  if (!gist.own.empty() && item_at(after, 0).is_unknown() &&
      item_at(after, 0).word().text.find("in") != std::string::npos && item_at(after, 1).has(Cue::to) &&
      item_at(after, 2).has(doing))
    return false;
  // "The plan is for Army-1 to attack"
  const auto force = std::ranges::find(after, Item::Kind::own, &Item::kind);
  return force == after.end() || !next_but(after, static_cast<std::size_t>(force - after.begin()) + 1,
                                           passed_over | Cue::to | Cue::the)
                                      .has(doing);
}

/// "A temple is to be built" and "I'd like Army-1 moved" are orders, and "Army-1 has moved" is none.
Cues participle_cues(const Gist& gist, std::size_t at) {
  const Item& item = gist.items[at];
  const bool is_passive =
      item_at(gist.items, at - 1).has(Cue::be) && !item_at(gist.items, at - 1).has(Cue::past);
  if (gist.verb != nullptr && !gist.verb->has(Cue::let | Cue::get | Cue::build) && !item.has(Cue::carry) &&
      !(is_passive && item.has(Cue::cancel)))
    return {};
  const bool is_wished = std::ranges::any_of(gist.items.first(at), [&](const Item& earlier) {
    return earlier.has(Cue::wish | Cue::polite | Cue::let) || earlier.word().text == "to be" ||
           spelt_as(earlier.word(), {"is", "are", "be", "gets"}) ||
           is_causative(gist.items, static_cast<std::size_t>(&earlier - gist.items.data()));
  });
  return is_wished || item_at(gist.items, at + 1).has(Cue::please) ? item.cues - Cue::past : item.cues;
}

void note_unknown(Gist& gist, const Item& item, const Scene& scene) {
  ++gist.unknown;
  const Word& word = item.word();
  const Item& before = gist.beside(item, gist.beside(item, -1).has(Cue::the) ? -2 : -1);
  const bool is_name = word.text.size() > 2 && word.text.front() >= 'a' &&
                       (!scene.in_lower_case(word) || !text::is_english(word.text));
  if (is_name && gist.stranger == nullptr &&
      before.has(cues::travel | Cue::siege | Cue::ally | Cue::play | Cue::to | Cue::in | Cue::with | Cue::on))
    gist.stranger = &item;
}

void note_word(Gist& gist, std::size_t at, const Scene& scene) {
  const Item& item = gist.items[at];
  Cues cues = item.cues;
  if (item.has(Cue::past) && item.has(doing)) cues = participle_cues(gist, at);
  if (item.has(Cue::be) && is_causative(gist.items, at)) cues = Cue::wish;
  if (cues.has(Cue::be) && !item.has(doing) && states(gist, at)) gist.is_statement = true;
  // "Put the battle off"
  if (item.word().text == "off" && gist.has(Cue::send) && gist.has(Cue::battle)) cues = Cue::put_off;
  if (gist.verb == nullptr && cues.has(doing)) gist.verb = &item;
  gist.cues |= cues;
  if (item.is_unknown()) note_unknown(gist, item, scene);
}

void note_name(Gist& gist, const Item& item, const Scene& scene) {
  if (item.faction && item.faction != scene.writer) gist.factions.push_back(&item);
  // In "Carthage builds a temple" the writer names itself, and no place.
  const bool is_writer =
      item.faction && item.faction == scene.writer && item.role.empty() && gist.verb == nullptr &&
      gist.own.empty() &&
      gist.beside(item, 1).has(cues::verbs | cues::acts | Cue::modal | Cue::wish | Cue::nothing) &&
      !gist.beside(item, 1).has(Cue::get);
  const bool is_an_ally = item.faction && gist.has(Cue::ally) &&
                          (item.role.has(Cue::ally) || (item.role.has(Cue::with) && scene.at_council()));
  if (item.place && !is_writer && !is_an_ally) gist.places.push_back(&item);
}

bool has_foreign_subject(const Gist& gist, const Scene& scene) {
  constexpr Cues leading =
      passed_over | cues::articles | Cue::joint | Cue::contrast | Cue::open | cues::stops;
  const Item& subject = next_but(gist.items, 0, leading);
  const bool is_rival = subject.is(Item::Kind::rival) ||
                        (subject.is(Item::Kind::name) && subject.faction && subject.faction != scene.writer);
  if (!is_rival || !scene.writer) return false;
  const Item& next = gist.beside(subject, 1);
  const bool is_ours = gist.has(Cue::my | Cue::us | Cue::we | Cue::stand_in) &&
                       gist.has(Cue::ally | Cue::stand_in | Cue::fight) &&
                       !gist.has(Cue::wish | Cue::renew) && gist.unknown == 0;
  // An order for two allies' forces is written by both.
  if (subject.is(Item::Kind::rival) && !gist.own.empty() && next.has(Cue::carry | Cue::merge) &&
      gist.unknown == 0)
    return false;
  // "Rome and Gaul ally"
  if (next.word().text == "ally" && gist.factions.size() == 1 && gist.unknown == 0 && !gist.has(Cue::with))
    return false;
  const bool receives = gist.has(Cue::get | Cue::wish) && gist.unknown == 0 && !gist.has(Cue::ally) &&
                        (!gist.cards.empty() || gist.amount({Measure::rp}) != nullptr) &&
                        !spelt_as(next.word(), {"wants", "needs"});
  const bool acts =
      next.has(cues::verbs | cues::acts | Cue::modal | Cue::be | Cue::wish | cues::stops | Cue::possessive) ||
      (next.is_unknown() && next.word().gap < Gap::line) || next.has(Cue::victory | Cue::defeat);
  return acts && !is_ours && !receives && !gist.has(Cue::appoint) && next.word().text != "alliance";
}

}  // namespace

const Item& Gist::beside(const Item& item, int step) const {
  const bool is_inside =
      std::less_equal{}(items.data(), &item) && std::less{}(&item, items.data() + items.size());
  return item_at(items, is_inside ? static_cast<std::size_t>(&item - items.data() + step) : items.size());
}

const Item* Gist::amount(std::initializer_list<Measure> measures) const {
  const auto found =
      std::ranges::find_if(amounts, [&](const Item* item) { return contains(measures, item->measure); });
  return found == amounts.end() ? nullptr : *found;
}

Gist gist_of(Items items, const Scene& scene) {
  Gist gist{items};
  for (std::size_t at = 0; at < items.size(); ++at) {
    const Item& item = items[at];
    switch (item.kind) {
      case Item::Kind::word: note_word(gist, at, scene); continue;
      case Item::Kind::turn: break;
      case Item::Kind::own: gist.own.push_back(&item); break;
      case Item::Kind::rival: gist.rivals.push_back(&item); break;
      case Item::Kind::name: note_name(gist, item, scene); break;
      case Item::Kind::card: gist.cards.push_back(&item); break;
      case Item::Kind::amount: gist.amounts.push_back(&item); break;
      case Item::Kind::unit: gist.units.push_back(&item); break;
      case Item::Kind::battle: gist.battles.push_back(&item); break;
    }
    gist.cues |= item.cues;
  }
  gist.is_foreign = has_foreign_subject(gist, scene);
  // "Gaul is my ally"
  if (gist.unknown == 0 && gist.has(Cue::ally | Cue::stand_in | Cue::appoint) && gist.has(Cue::my | Cue::we))
    gist.is_statement = false;
  if (gist.has(Cue::put_off)) {
    // "Until next turn" is part of the order, and "maybe" before it is not.
    gist.cues -= Cue::later | Cue::hedge;
    for (const Item& item : items)
      gist.cues |= gist.is_before_verb(item) ? item.cues & (Cue::later | Cue::hedge) : Cues{};
  }
  if (gist.has(Cue::repeat)) gist.cues -= Cue::past;
  return gist;
}

}  // namespace cursus::map_campaign::reader
