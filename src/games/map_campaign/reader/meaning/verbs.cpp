#include "games/map_campaign/reader/meaning/meaning.hpp"

// Many verbs mean what their object makes them mean: one sends an army or a gift, holds a line or games.
namespace cursus::map_campaign::reader {
namespace {

bool has_card(const Clause& clause, Role roles = role::direct) {
  return clause.has(roles, [](const Thing& thing) { return thing.card.has_value(); });
}

bool has_unit(const Clause& clause) {
  return clause.has(Noun::general) ||
         clause.has(role::any, [](const Thing& thing) { return thing.is_unit(); });
}

bool has_goods(const Clause& clause) {
  return clause.has(role::direct | role::on, [](const Thing& thing) {
    return thing.noun >= Noun::army && thing.noun <= Noun::siege_train && !thing.force;
  });
}

/// "Army-1 is attacked" orders nothing, though "Army-1 is disbanded" does.
bool is_suffered(const Clause& clause) {
  const bool hostile =
      clause.verb == Verb::attack || (clause.verb >= Verb::take && clause.verb <= Verb::support);
  return hostile &&
         (clause.has_force(role::subject) || (!clause.has_force(role::by) && !clause.has(Noun::games)));
}

Interpreter of_putting(const Clause& clause) {
  if (clause.has(Noun::siege)) return read_siege;
  if (clause.has(Noun::by_sea)) return read_travel;
  return clause.has(Noun::battle) ? read_put_off : nullptr;
}

Interpreter of_fortifying(const Clause& clause) {
  const bool new_walls =
      clause.has(role::with, [](const Thing& thing) { return thing.noun == Noun::stronghold; });
  return new_walls ? read_purchase : read_fortify;
}

Interpreter without_verb(const Clause& clause) {
  if (clause.has(Noun::stand_in)) return read_stand_in;
  if (clause.has(Noun::deputy)) return read_deputy;
  if (clause.has(Noun::alliance) || clause.has(Noun::nobody)) return read_alliance;
  const bool bound_for = clause.has_any(role::from) &&
                         clause.has(role::sake, [](const Thing& thing) { return thing.place.has_value(); });
  if (clause.has_force(role::subject) && (clause.has_any(role::to) || bound_for)) return read_travel;
  if (has_card(clause)) return clause.has_any(role::on) || clause.has(Noun::card) ? read_play : nullptr;
  if (has_goods(clause)) return read_purchase;
  if (clause.has(Noun::rp) && clause.has_any(role::to)) return read_gift;
  return clause.has(Noun::cu) && clause.has_force(role::sake) ? read_troops : nullptr;
}

Interpreter of_sending(const Clause& clause) {
  if (clause.has(Noun::alliance)) return read_alliance;
  return clause.has(Noun::rp) ? read_gift : read_travel;
}

Interpreter of_taking(const Clause& clause) {
  const bool garrison_only = clause.has_kind(ForceKind::garrison) && !clause.has_kind(ForceKind::fleet) &&
                             !clause.has_any(role::to) && clause.has_force(role::subject);
  if (clause.has(Noun::newer) || clause.has(Noun::honour)) return read_reward;
  return garrison_only ? read_merge : read_travel;
}

Interpreter of_ending(const Clause& clause) {
  if (clause.has(Noun::stand_in) || clause.has(Noun::battle)) return read_stand_in;
  return clause.has(Noun::passage) ? read_passage : read_renunciation;
}

Interpreter of_giving(const Clause& clause) {
  if (clause.has(Noun::passage)) return read_passage;
  if (clause.has(Noun::honour)) return read_reward;
  return clause.has(Noun::siege_train) ? read_purchase : read_gift;
}

Interpreter of_dropping(const Clause& clause) {
  if (has_card(clause)) return read_discard;
  if (clause.has(Noun::alliance)) return read_renunciation;
  if (clause.has(Noun::unreliable)) return read_reward;
  if (clause.has(Noun::cu) && clause.has_force(role::from) && !clause.has_force(role::subject))
    return read_disband;
  return clause.has_kind(ForceKind::fleet, role::subject) && clause.has_force(role::direct) ? read_travel
                                                                                            : nullptr;
}

Interpreter of_keeping(const Clause& clause) {
  if (clause.has(Noun::alliance)) return read_alliance;
  if (has_card(clause) || clause.has(Noun::card) || clause.has(Noun::rp)) return read_nothing;
  return clause.has_force(role::direct) ? read_hold : read_reward;
}

Interpreter of_holding(const Clause& clause) {
  if (clause.has(Noun::games)) return read_purchase;
  if (clause.has(Noun::vassal)) return read_vassalage;
  if (clause.has(Noun::alliance)) return read_alliance;
  return clause.has(Noun::result) ? read_confirm : read_hold;
}

Interpreter of_agreeing(const Clause& clause) {
  if (clause.has(Noun::alliance)) return read_alliance;
  if (clause.has(Noun::vassal)) return read_vassalage;
  const bool specific = clause.has(Noun::result) || clause.verb != Verb::accept;
  return specific ? read_confirm : nullptr;
}

Interpreter of_making(const Clause& clause) {
  if (clause.has(Noun::stand_in)) return read_stand_in;
  if (clause.has(Noun::deputy)) return read_deputy;
  if (clause.has(Noun::alliance) || clause.has(Noun::nobody)) return read_alliance;
  // "Army-7 reinforces Army-2"
  if (clause.verb == Verb::reinforce && clause.phrases.size() == 2 && clause.forces_named() == 2)
    return read_merge;
  return clause.verb == Verb::renew || clause.verb == Verb::appoint ? nullptr : read_purchase;
}

Interpreter of_playing(const Clause& clause) {
  if (clause.has(Noun::dice)) return read_dice;
  return clause.has(Noun::battle) && !has_card(clause) ? read_stand_in : read_play;
}

Interpreter of_choosing(const Clause& clause) {
  const bool reward = clause.has(Noun::newer) || clause.has(Noun::older) || clause.has(Noun::honour);
  return reward ? read_reward : read_repick;
}

}  // namespace

Interpreter interpreter_for(const Clause& clause) {
  if (!clause.verb) return without_verb(clause);
  if (clause.passive && is_suffered(clause)) return nullptr;
  switch (*clause.verb) {
    case Verb::move:
    case Verb::send: return of_sending(clause);
    case Verb::conquer: return read_conquest;
    case Verb::reduce: return clause.has_any(role::by) ? read_disband : nullptr;
    case Verb::attack: return has_card(clause, role::with) ? read_play : read_travel;
    case Verb::sail:
    case Verb::carry:
    case Verb::land:
    case Verb::board: return read_travel;
    case Verb::take: return of_taking(clause);
    case Verb::hold: return of_holding(clause);
    case Verb::besiege:
    case Verb::support: return read_siege;
    case Verb::fortify: return of_fortifying(clause);
    case Verb::convert: return read_fortify;
    case Verb::merge: return clause.has(Noun::alliance) ? read_alliance : read_merge;
    case Verb::absorb: return read_merge;
    case Verb::command: return nullptr;
    case Verb::split: return read_split;
    case Verb::evade: return read_evade;
    case Verb::retreat:
    case Verb::withdraw: return read_retreat;
    case Verb::let:
    case Verb::forbid: return clause.has(Noun::rp) && clause.verb == Verb::let ? read_gift : read_passage;
    case Verb::recruit:
    case Verb::build:
    case Verb::raise:
    case Verb::reinforce:
    case Verb::hire:
    case Verb::stage:
    case Verb::spend:
    case Verb::renew:
    case Verb::appoint: return of_making(clause);
    case Verb::disband: return clause.has(Noun::alliance) ? read_renunciation : read_disband;
    case Verb::repick: return of_choosing(clause);
    case Verb::ally: return read_alliance;
    case Verb::renounce: return of_ending(clause);
    case Verb::give: return of_giving(clause);
    case Verb::use:
    case Verb::play: return of_playing(clause);
    case Verb::discard: return read_discard;
    case Verb::drop: return of_dropping(clause);
    case Verb::roll: return has_unit(clause) ? read_reward : read_dice;
    case Verb::settle: return read_dice;
    case Verb::keep: return of_keeping(clause);
    case Verb::quit:
    case Verb::serve: return read_vassalage;
    case Verb::confirm:
    case Verb::accept:
    case Verb::uphold: return of_agreeing(clause);
    case Verb::put: return of_putting(clause);
    case Verb::put_off: return read_put_off;
    case Verb::concede: return read_concession;
    case Verb::fight:
    case Verb::reclaim:
    case Verb::stand_in: return read_stand_in;
    case Verb::judge: return read_deputy;
    case Verb::nothing: return clause.has_force() ? read_hold : read_nothing;
    case Verb::cancel:
    case Verb::finished:
    case Verb::needless: return read_nothing;
  }
  return nullptr;
}

}  // namespace cursus::map_campaign::reader
