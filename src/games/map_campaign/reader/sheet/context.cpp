#include "games/map_campaign/model/queries.hpp"
#include "games/map_campaign/reader/sheet/desk.hpp"

namespace cursus::map_campaign::reader {
namespace {

constexpr Cues of_a_force = cues::travel | Cue::siege | Cue::go_on | Cue::hold | Cue::recruit | Cue::fortify |
                            Cue::merge | Cue::absorb | Cue::split | Cue::evade | Cue::retreat | Cue::repick |
                            Cue::repeat;

bool wants_force(const Gist& gist, const Scene& scene) {
  if (!gist.cards.empty())
    return aim_of(scene.pack[gist.cards.front()->card].effect) == Aim::own_army && gist.places.empty() &&
           gist.units.empty() && !gist.has(Cue::battle);
  if (gist.has(Cue::train | Cue::disband)) return true;
  if (gist.has((cues::goods - Cue::stronghold) | Cue::ally) || gist.amount({Measure::rp}) != nullptr)
    return false;
  if (scene.at_council() && !gist.has(cues::weighty - Cue::recruit - Cue::stronghold))
    return gist.places.empty() && gist.factions.empty() && !gist.has(Cue::stronghold) &&
           gist.amount({Measure::ships}) == nullptr && (!gist.amounts.empty() || !gist.units.empty());
  return gist.has(of_a_force | Cue::build) || (!gist.places.empty() && gist.unknown == 0);
}

/// "(Army-3 moves to Athens) and joins Army-2"
bool has_only_its_object(const Gist& gist) {
  return gist.own.size() == 1 && gist.has(Cue::merge | Cue::absorb | Cue::carry) && gist.verb != nullptr &&
         !gist.is_before_verb(*gist.own.front());
}

}  // namespace

void Context::remember(const Clause& clause) {
  const Gist& gist = clause.gist;
  if (!gist.own.empty() && !clause.is_aside &&
      (!clause.is_condition || gist.has(Cue::victory | Cue::defeat))) {
    // After a transport, it is the cargo that goes on.
    const auto ashore = std::ranges::find_if(gist.own, [](const Item* own) {
      return !own->forces.empty() && own->forces.front().kind != ForceKind::fleet;
    });
    const Item& named = gist.has(Cue::carry) && ashore != gist.own.end() ? **ashore : *gist.own.front();
    is_headed = is_headed && actor && actor->forces == named.forces;
    if (!has_only_its_object(gist) || !is_actor_fresh) actor = named;
    is_actor_fresh = true;
  }
  if (!gist.places.empty()) place = *gist.places.back();
  if (!gist.factions.empty()) faction = *gist.factions.back();
  if (!gist.cards.empty()) card = *gist.cards.back();
}

std::optional<Gist> Context::filled_in(const Clause& clause, const Scene& scene, bool is_changing) {
  Gist gist = clause.gist;
  const auto borrow = [&](Named& slot, Item item, Cues role) {
    item.role = role;
    item.is_listed = false;
    slot.insert(slot.begin(), &borrowed.emplace_back(std::move(item)));
  };
  const std::size_t before = borrowed.size();
  const Cues cues = gist.cues;
  if (gist.names_something() && !gist.has(cues::deeds) && gist.unknown == 0) gist.cues |= list_verb;
  const bool echoes =
      last_order && !gist.has(cues::deeds) && gist.unknown == 0 && gist.names_something() &&
      (gist.has(Cue::likewise) || (gist.has(Cue::more) && gist.amounts.empty() && gist.places.empty()));
  if (echoes) {
    gist.cues |= last_order->cues & cues::deeds;
    if (gist.places.empty() && !last_order->has(Cue::siege | Cue::hold | Cue::recruit | Cue::fortify))
      gist.places = last_order->places;
    if (gist.amounts.empty() && !last_order->has(cues::travel)) gist.amounts = last_order->amounts;
  } else if (last_order && clause.opener == Break::soft && !gist.has(cues::deeds) && gist.unknown == 0 &&
             !gist.amounts.empty()) {
    gist.cues |=
        last_order->cues & (Cue::disband | Cue::pirates | (gist.factions.empty() ? Cues{} : Cue::give));
  }
  const bool has_pronoun = gist.has(Cue::it);
  if (card && gist.cards.empty() && has_pronoun && gist.has(Cue::play | Cue::discard) &&
      !gist.has(cues::weighty - Cue::discard))
    borrow(gist.cards, *card, {});
  const bool follows = is_actor_fresh || is_headed || has_pronoun || is_changing ||
                       gist.has(Cue::evade | Cue::retreat) || clause.condition != nullptr;
  const bool has_own_subject = !gist.places.empty() &&
                               gist.beside(*gist.places.front(), 1).has(Cue::colon | Cue::open | Cue::dash) &&
                               gist.places.front()->role.empty();
  if (actor && follows && !has_own_subject &&
      ((gist.own.empty() && wants_force(gist, scene)) ||
       (has_only_its_object(gist) && is_actor_fresh && gist.own.front()->forces != actor->forces)))
    borrow(gist.own, *actor, {});
  const bool points = gist.has(Cue::there) ||
                      (has_pronoun && gist.has(Cue::attack | Cue::take) && gist.rivals.empty() &&
                       gist.verb != nullptr && gist.beside(*gist.verb, 1).has(Cue::it)) ||
                      (has_pronoun && !gist.cards.empty() && gist.own.empty() && gist.rivals.empty() &&
                       gist.factions.empty());
  if (!gist.cards.empty() && gist.has(Cue::there) && gist.own.empty() && !place && actor && is_actor_fresh)
    borrow(gist.own, *actor, {});
  if (place && gist.places.empty() && points &&
      gist.has(cues::travel | cues::goods | Cue::play | Cue::fortify | Cue::build))
    borrow(gist.places, *place,
           gist.has(Cue::take)                                ? Cue::take
           : gist.has(cues::travel) && !gist.has(cues::goods) ? Cue::to
                                                              : Cue::in);
  if (faction && gist.factions.empty() && gist.has(Cue::he) &&
      (gist.has(Cue::ally | Cue::renew | Cue::renounce) ||
       (!gist.cards.empty() && aim_of(scene.pack[gist.cards.front()->card].effect) == Aim::faction) ||
       gist.amount({Measure::rp}) != nullptr))
    borrow(gist.factions, *faction, Cue::with);
  if (borrowed.size() == before && gist.cues == cues) return std::nullopt;
  return gist;
}

}  // namespace cursus::map_campaign::reader
