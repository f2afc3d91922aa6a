#include "games/map_campaign/model/queries.hpp"
#include "games/map_campaign/reader/sheet/desk.hpp"

namespace cursus::map_campaign::reader {
namespace {

constexpr Cues of_a_force = cues::travel | Cue::siege | Cue::go_on | Cue::hold | Cue::recruit | Cue::fortify |
                            Cue::merge | Cue::absorb | Cue::split | Cue::evade | Cue::retreat | Cue::repick |
                            Cue::repeat;

bool helps_a_force(const Card& card) {
  const Aim aim = aim_of(card.effect);
  return aim == Aim::own_army ||
         ((aim == Aim::army || aim == Aim::land_force) && !harms_a_force(card.effect));
}

bool wants_force(const Gist& gist, const Scene& scene) {
  if (!gist.cards.empty())
    return helps_a_force(scene.pack[gist.cards.front()->card]) && gist.rivals.empty() &&
           gist.places.empty() && gist.units.empty() && !gist.has(Cue::battle);
  if (gist.has(Cue::train | Cue::disband)) return true;
  if (gist.has((cues::goods - Cue::stronghold) | Cue::ally) || gist.amount({Measure::rp}) != nullptr)
    return false;
  if (scene.at_council() && !gist.has(cues::weighty - Cue::recruit - Cue::stronghold))
    return gist.places.empty() && gist.factions.empty() && !gist.has(Cue::stronghold) &&
           gist.amount({Measure::ships}) == nullptr && (!gist.amounts.empty() || !gist.units.empty());
  return gist.has(of_a_force | Cue::build) || (gist.has(Cue::leaving) && gist.has(Cue::it)) ||
         (!gist.places.empty() && gist.unknown == 0);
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
  for (const Item* place : gist.places) {
    if (places.size() == 3) places.pop_front();
    places.push_back(*place);
    is_place_fresh = true;
  }
  if (!gist.factions.empty()) faction = *gist.factions.back();
  if (!gist.cards.empty()) card = *gist.cards.back();
}

void Context::borrow(Named& slot, Item item, Cues role) {
  item.role = role;
  item.is_listed = false;
  slot.insert(slot.begin(), &borrowed.emplace_back(std::move(item)));
}

void Context::fill_in_verb(Gist& gist, const Clause& clause) const {
  if (!gist.names_something() || gist.has(cues::deeds) || gist.unknown > 0) return;
  gist.cues |= list_verb;
  if (!last_order) return;
  const bool is_another_ally = last_order->has(Cue::ally) && !gist.factions.empty() && gist.own.empty() &&
                               gist.amounts.empty() && !gist.is_statement;
  const bool is_another_place = gist.has(Cue::more | Cue::joint) && gist.own.empty() &&
                                gist.amounts.empty() && last_order->has(Cue::games | Cue::stronghold);
  if (is_another_ally || is_another_place) {
    gist.cues |= last_order->cues & (Cue::ally | Cue::renounce | cues::goods);
  } else if (gist.has(Cue::likewise) ||
             (gist.has(Cue::more) && gist.amounts.empty() && gist.places.empty())) {
    gist.cues |= last_order->cues & cues::deeds;
    if (gist.places.empty() && !last_order->has(Cue::siege | Cue::hold | Cue::recruit | Cue::fortify))
      gist.places = last_order->places;
    if (gist.amounts.empty() && !last_order->has(cues::travel)) gist.amounts = last_order->amounts;
  } else if (clause.opener == Break::soft && !gist.amounts.empty()) {
    gist.cues |=
        last_order->cues & (Cue::disband | Cue::pirates | (gist.factions.empty() ? Cues{} : Cue::give));
  }
}

void Context::fill_in_force(Gist& gist, const Clause& clause, const Scene& scene, bool is_changing) {
  const bool follows = is_actor_fresh || is_headed || is_changing ||
                       gist.has(Cue::it | Cue::evade | Cue::retreat) || clause.condition != nullptr;
  const bool has_own_subject = !gist.places.empty() && gist.places.front()->role.empty() &&
                               gist.beside(*gist.places.front(), 1).has(Cue::colon | Cue::open | Cue::dash);
  if (!actor || !follows || has_own_subject || gist.has(Cue::others)) return;
  if (gist.own.empty()
          ? wants_force(gist, scene)
          : has_only_its_object(gist) && is_actor_fresh && gist.own.front()->forces != actor->forces)
    borrow(gist.own, *actor, {});
}

void Context::fill_in_place(Gist& gist, const Scene& scene) {
  const bool attacks = gist.has(Cue::attack | Cue::take) && gist.rivals.empty() && gist.verb != nullptr;
  const bool is_for_a_card = gist.has(Cue::it) && !gist.cards.empty() && gist.own.empty() &&
                             gist.rivals.empty() && gist.factions.empty();
  const bool points = gist.has(Cue::there) || is_for_a_card ||
                      (attacks && (gist.beside(*gist.verb, 1).has(Cue::it | Cue::stop)));
  if (places.empty() || !gist.places.empty() || !points ||
      !gist.has(cues::travel | cues::goods | Cue::play | Cue::fortify | Cue::build | Cue::card))
    return;
  const bool goes = gist.has(cues::travel) && !gist.has(cues::goods) && gist.cards.empty();
  const Force* force =
      goes && gist.names_one_force() ? find_force(scene.state, gist.own.front()->forces.front()) : nullptr;
  const auto is_in_reach = [&](const Item& place) {
    return force != nullptr && contains(neighbours_of(scene.pack, force->at), place.place);
  };
  const auto near = std::find_if(places.rbegin(), places.rend(), is_in_reach);
  // With no pronoun, "attacks" takes only a place that its own sentence has named.
  if (!gist.has(Cue::there | Cue::it) && (near == places.rend() || !is_place_fresh)) return;
  borrow(gist.places, near == places.rend() ? places.back() : *near,
         gist.has(Cue::take) ? Cue::take
         : goes              ? Cue::to
                             : Cue::in);
}

std::optional<Gist> Context::filled_in(const Clause& clause, const Scene& scene, bool is_changing) {
  Gist gist = clause.gist;
  const std::size_t before = borrowed.size();
  fill_in_verb(gist, clause);
  if (card && gist.cards.empty() && gist.has(Cue::it | Cue::card) && gist.has(Cue::play | Cue::discard) &&
      !gist.has(cues::weighty - Cue::discard))
    borrow(gist.cards, *card, {});
  fill_in_force(gist, clause, scene, is_changing);
  fill_in_place(gist, scene);
  const bool wants_faction =
      gist.has(Cue::ally | Cue::renew | Cue::renounce) || gist.amount({Measure::rp}) != nullptr ||
      (!gist.cards.empty() && aim_of(scene.pack[gist.cards.front()->card].effect) == Aim::faction);
  const bool is_on_theirs =
      !gist.cards.empty() && gist.rivals.size() == 1 && gist.rivals.front()->forces.size() > 1;
  if (faction && gist.factions.empty() && gist.has(Cue::he) && (wants_faction || is_on_theirs))
    borrow(gist.factions, *faction, Cue::with);
  if (borrowed.size() == before && gist.cues == clause.gist.cues) return std::nullopt;
  return gist;
}

}  // namespace cursus::map_campaign::reader
