#include <fmt/core.h>

#include "games/map_campaign/model/queries.hpp"
#include "games/map_campaign/reader/meaning/meaning.hpp"
#include "games/map_campaign/reader/words/vocabulary.hpp"

namespace cursus::map_campaign::reader {
namespace {

constexpr Role aimed =
    role::on | role::in | role::sake | role::to | role::direct | role::of | role::with | role::from;

std::vector<CardId> take_cards(Frame& frame) {
  frame.take(Noun::card);
  std::vector<CardId> cards;
  for (const Phrase& phrase :
       frame.take(role::direct | role::with, [](const Thing& thing) { return thing.card.has_value(); })) {
    cards.push_back(phrase.thing.card.value_or(CardId{}));
  }
  if (cards.empty()) frame.lacks("which card");
  return cards;
}

/// A rival's Army-1 and the writer's own are both "Army-1", so a card that does harm must say whose.
std::optional<ForceRef> take_target(Frame& frame, const Card& card) {
  std::vector<ForceRef> targets;
  for (const Phrase& phrase :
       frame.take(aimed | role::subject, [](const Thing& thing) { return thing.force || thing.whose; })) {
    Mention mention = phrase.thing.whose.value_or(phrase.thing.force.value_or(Mention{}));
    if (!mention.owner) mention.owner = frame.faction(role::on | role::direct | role::of);
    if (!mention.at) mention.at = frame.place(role::in);
    mention.hostile = mention.hostile || (harms_a_force(card.effect) && !mention.owner);
    if (mention.hostile && !mention.owner && !mention.at && mention.number) {
      frame.refuse(fmt::format("This does not say whose force.{}",
                               advice("Play " + card.name + " on <faction>'s Army-1")));
    }
    for (const ForceRef& force : frame.resolve(mention)) {
      targets.push_back(force);
      const bool elsewhere = mention.at && frame.whereabouts(force).value_or(*mention.at) != mention.at;
      if (elsewhere)
        frame.refuse("That force is somewhere else. Leave the place out, or name the force that is there.");
    }
  }
  for (const Phrase& phrase :
       frame.take(aimed, [](const Thing& thing) { return thing.noun == Noun::general && thing.owner; })) {
    const Mention army{.owner = phrase.thing.owner, .kind = ForceKind::army, .at = frame.place(role::in)};
    if (targets.empty()) targets = frame.resolve(army);
  }
  frame.take(Noun::general);
  // "Army-1 attacks Bruttium and plays Forced March"
  const bool implied = aim_of(card.effect) == Aim::own_army && !frame.meant().orders.empty() &&
                       frame.clause().phrases.size() == 1;
  if (targets.empty() && (frame.take(Noun::it, aimed) || implied)) targets = frame.memory().actors;
  return frame.single(targets, "force");
}

/// "Born Leader on g1" aims at the army that he leads.
std::optional<ForceRef> take_led_army(Frame& frame) {
  const auto id = frame.clause().has(aimed, [](const Thing& thing) { return thing.unit_id.starts_with('g'); })
                      ? take_unit_id(frame, aimed)
                      : std::nullopt;
  for (const Force* force : forces_of(frame.state(), frame.writer())) {
    if (force->general && force->general->id == id) return force->ref();
  }
  if (id) frame.refuse(fmt::format("No army of yours is led by {}. Name the army.", *id));
  return std::nullopt;
}

void aim_at_unit(Frame& frame, Play& play) {
  std::vector<std::string> units;
  for (const Phrase& phrase : frame.clause().phrases) {
    if (phrase.thing.whose) play.force = frame.single(frame.resolve(*phrase.thing.whose), "force");
  }
  for (const Pick& pick : frame.units(aimed)) {
    if (pick.count != 1) frame.refuse("This card is for one unit. Name it by its id, as in \"u3\".");
    units.push_back(pick.unit);
  }
  play.unit = frame.single(units, "unit").value_or("");
  if (!play.force) play.force = frame.single(frame.forces(aimed), "force");
}

void aim(Frame& frame, Play& play) {
  const Card& card = frame.pack()[play.card];
  const bool on_battle =
      frame.clause().has(Noun::battle) ||
      frame.clause().has(role::any, [](const Thing& thing) { return !thing.battle.empty(); });
  if (on_battle) play.battle = take_battle(frame);
  switch (aim_of(card.effect)) {
    case Aim::nothing:
      frame.take(aimed, [&](const Thing& thing) {
        return thing.noun == Noun::us || thing.noun == Noun::myself || thing.faction == frame.writer() ||
               (thing.noun == Noun::rp && thing.count == card.amount);
      });
      break;
    case Aim::faction:
      frame.take(Noun::alliance);
      play.faction = frame.faction(aimed);
      break;
    case Aim::territory:
    case Aim::sea:
      frame.take(Noun::stronghold);
      frame.take(Noun::siege);
      play.place = frame.place(aimed);
      break;
    case Aim::own_unit: aim_at_unit(frame, play); break;
    case Aim::land_force:
    case Aim::army:
    case Aim::own_army:
      play.force = take_target(frame, card);
      if (!play.force) play.force = take_led_army(frame);
      if (!play.force && !on_battle) play.place = frame.place(aimed);
      break;
  }
}

void take_mover(Frame& frame, const Thing& who, const Play& play, Condition& condition) {
  if (who.force && !(who.force->hostile && !who.force->number)) {
    Mention mention = *who.force;
    // In "on Gaul's Army-1 if Army-1 attacks", both are Gaul's.
    if (!mention.owner && play.force) mention.owner = play.force->faction;
    if (mention.extent == Extent::one) condition.force = frame.single(frame.resolve(mention), "force");
    if (mention.extent != Extent::one) frame.refuse("Name one force in the condition, or just the faction.");
  } else if (who.noun == Noun::it && play.force) {
    condition.force = play.force;
  } else if (!who.faction && who.noun != Noun::nobody && !who.force) {
    frame.refuse(
        "It is not clear whose move the card waits for. Write it like \"if <faction> attacks <territory>\".");
  }
  condition.faction = condition.force ? std::optional(condition.force->faction) : who.faction;
}

Condition take_condition(Frame& frame, const Proviso& proviso, const Play& play) {
  Condition condition{.against = proviso.against, .any_move = proviso.any_move};
  const std::string unclear =
      "A card can wait only for an attack or a move. Write it like \"Play <card> on <target> if <faction> "
      "attacks <territory>\".";
  if (proviso.outcome || !proviso.who) frame.refuse(unclear);
  if (proviso.who) take_mover(frame, *proviso.who, play, condition);
  if (!proviso.where) return condition;
  const Thing& where = *proviso.where;
  condition.place = where.place;
  if (!where.place) condition.against = where.noun == Noun::us ? frame.writer() : where.faction;
  if (!condition.place && !condition.against) frame.refuse(unclear);
  return condition;
}

}  // namespace

void read_play(Frame& frame) {
  frame.set_example(example_of(Verb::play));
  const std::vector<CardId> cards = take_cards(frame);
  if (cards.size() != 1) return frame.refuse("A faction plays one card a turn. Name just one.");
  Play play{cards.front()};
  aim(frame, play);
  if (const auto& proviso = frame.clause().proviso) play.condition = take_condition(frame, *proviso, play);
  frame.emit(std::move(play));
}

void read_discard(Frame& frame) {
  frame.set_example(example_of(Verb::discard));
  for (const CardId card : take_cards(frame)) frame.emit(Discard{card});
}

}  // namespace cursus::map_campaign::reader
