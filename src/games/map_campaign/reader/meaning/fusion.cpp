#include "games/map_campaign/reader/meaning/meaning.hpp"

namespace cursus::map_campaign::reader {
namespace {

bool travels(std::optional<Verb> verb) { return verb >= Verb::move && verb <= Verb::take; }

bool same_proviso(const Clause& first, const Clause& second) {
  return !first.proviso || (second.proviso && first.proviso->words.data() == second.proviso->words.data());
}

/// Whether the second clause is about the first one's force.
bool shares_subject(const Clause& first, const Clause& second) {
  const bool own_subject =
      second.has(role::subject, [](const Thing& thing) { return thing.noun != Noun::it; });
  const bool ferried =
      first.has_kind(ForceKind::fleet) && second.has_kind(ForceKind::army, role::direct) &&
      (second.verb == Verb::carry || second.verb == Verb::land || second.verb == Verb::absorb);
  const bool joins = second.verb == Verb::merge || second.verb == Verb::absorb || second.verb == Verb::board;
  const bool second_object = second.has_force(role::direct | role::with) && !joins && !ferried;
  return !own_subject && (!second_object || first.verb == Verb::use) && same_proviso(first, second);
}

/// "boards Fleet-3 and lands at Carthage", "moves to Etruria and joins Army-2".
std::optional<Verb> verb_of_journey(const Clause& first, const Clause& second) {
  const bool loads = first.verb == Verb::absorb && first.has_kind(ForceKind::fleet) &&
                     first.has_force(role::direct) && !first.has_kind(ForceKind::fleet, role::direct);
  if ((!travels(first.verb) && !loads) || first.has(Noun::rp)) return std::nullopt;
  if (second.verb == Verb::merge) return Verb::merge;
  if (second.verb == Verb::conquer || (second.verb == Verb::take && !loads && !second.has_any(role::to)))
    return Verb::attack;
  // "moves to Etruria to defend it"
  if (second.verb == Verb::hold && second.dependent && !loads) return first.verb;
  if (!travels(second.verb) || second.has(Noun::rp)) return std::nullopt;
  return second.verb == Verb::move && !loads ? first.verb : second.verb;
}

/// The verb of the one order that two clauses make, if they make one.
std::optional<Verb> common_verb(const Clause& first, const Clause& second) {
  if (first.verb == Verb::spend || (first.verb == Verb::use && first.has_force())) return second.verb;
  if (second.verb == Verb::spend && second.phrases.size() == 1) return first.verb;
  if (first.verb == Verb::merge && second.verb == Verb::command) return Verb::merge;
  if (first.verb == Verb::hold && !first.has(Noun::games)) {
    const bool stays = second.verb == Verb::hold || second.verb == Verb::besiege ||
                       second.verb == Verb::fortify || second.verb == Verb::recruit ||
                       second.verb == Verb::convert || second.verb == Verb::nothing;
    return stays && !second.has(Noun::games) ? second.verb : std::nullopt;
  }
  const auto fortifies = [](const Clause& clause) {
    return clause.verb == Verb::convert || clause.verb == Verb::fortify;
  };
  if (fortifies(first) && fortifies(second)) return Verb::fortify;
  if (first.verb == Verb::let && !first.has(Noun::passage) && !first.has_force() &&
      second.verb >= Verb::renounce)
    return second.verb;
  if (first.verb == Verb::support && second.verb == Verb::besiege) return Verb::besiege;
  if (first.has(Noun::army) && second.verb == Verb::absorb && !second.has_kind(ForceKind::army))
    return first.verb;
  return verb_of_journey(first, second);
}

void absorb_clause(Clause& first, Clause second, Verb verb) {
  const Verb first_verb = first.verb.value_or(verb);
  const bool by_sea = first_verb >= Verb::sail && first_verb <= Verb::board && travels(verb);
  for (Phrase& phrase : first.phrases) {
    const bool object = phrase.role == role::direct;
    const bool starts_there =
        first_verb == Verb::hold || first_verb == Verb::absorb || first_verb == Verb::board;
    if (phrase.thing.place && starts_there && (object || phrase.role == role::in)) phrase.role = role::from;
    if (phrase.thing.place && verb == Verb::merge && object) phrase.role = role::to;
    if (first_verb == Verb::support && object) phrase.role = role::sake;
    const bool ordered = first_verb == Verb::use || (verb == Verb::merge && first_verb != Verb::merge);
    if (phrase.thing.force && object && ordered) phrase.role = role::subject;
  }
  std::erase_if(second.phrases, [](const Phrase& phrase) { return phrase.thing.noun == Noun::it; });
  if (by_sea) first.phrases.push_back({role::by, {.noun = Noun::by_sea}});
  if (second.verb == Verb::command) first.phrases.push_back({role::under, {.noun = Noun::myself}});
  if (second.verb == Verb::command)
    std::erase_if(second.phrases, [](const Phrase& phrase) { return phrase.thing.noun == Noun::general; });
  std::ranges::move(second.phrases, std::back_inserter(first.phrases));
  first.verb = verb;
  first.proviso = std::move(second.proviso);
}

/// "Army-2 joins Army-1, and Army-2's general takes command."
bool names_commander(Clause& first, const Clause& second) {
  if (first.verb != Verb::merge || second.verb != Verb::command || second.phrases.size() != 1) return false;
  if (second.proviso || second.phrases.front().thing.noun == Noun::it) return false;
  first.phrases.push_back(second.phrases.front());
  first.phrases.back().role = role::under;
  return true;
}

}  // namespace

std::vector<Clause> fused(std::vector<Clause> clauses) {
  std::vector<Clause> whole;
  for (Clause& next : clauses) {
    if (!whole.empty() && names_commander(whole.back(), next)) continue;
    const bool related = !whole.empty() && shares_subject(whole.back(), next);
    if (const auto verb = related ? common_verb(whole.back(), next) : std::nullopt) {
      absorb_clause(whole.back(), std::move(next), *verb);
    } else {
      whole.push_back(std::move(next));
    }
  }
  return whole;
}

}  // namespace cursus::map_campaign::reader
