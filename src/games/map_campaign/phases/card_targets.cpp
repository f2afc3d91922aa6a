#include "games/map_campaign/battle/battle.hpp"
#include "games/map_campaign/phases/cards.hpp"
#include "games/map_campaign/rules/deck.hpp"
#include "games/map_campaign/rules/honours.hpp"

// What each card can be played on.
namespace cursus::map_campaign {
namespace {

const Force& army_aimed_at(const Check& c, const Card& card, const Play& order) {
  const Aim aim = aim_of(card.effect);
  if (!order.force) {
    refuse("Say whom it is for, as in \"Play {} on {}Army-1\".", card.name,
           harms_a_force(card.effect) ? "(a faction)'s " : "");
  }
  const Force& force = c.force(*order.force);
  if (aim == Aim::own_army && force.faction != c.faction)
    refuse("{} is for one of your own armies.", card.name);
  if (force.kind == ForceKind::fleet || (aim != Aim::land_force && !force.general)) {
    refuse("{} is played on {}, and {} is not one.", card.name,
           aim == Aim::land_force ? "an army or a garrison" : "an army", c.name(force));
  }
  if (order.place && order.place != force.at)
    refuse("{} is in {}, not {}.", c.name(force), c.name(force.at), c.name(*order.place));
  return force;
}

/// Of a type, the most experienced unit that has no honour yet.
std::string unit_aimed_at(const Check& c, const Card& card, const Play& order) {
  if (order.force) static_cast<void>(c.own(*order.force));
  std::vector<SeenMember> troops = members_of(c.state, c.faction);
  std::erase_if(troops, [&](const SeenMember& member) {
    return member.unit == nullptr || c.pack[c.faction].list.at(member.unit->type).is_character() ||
           (order.force && member.force != find_force(c.state, *order.force)) ||
           (!order.unit.empty() && member.unit->id != order.unit && member.unit->type != order.unit);
  });
  if (troops.empty() || (order.unit.empty() && !order.force)) {
    refuse(
        "{0} is for one of your own units of troops. Name it by its id from your roster, as in \"Play {0} on "
        "u1\".",
        card.name);
  }
  const auto merit = [](const SeenMember& member) {
    return std::tuple(member.record().honour.empty(), member.record().xp, member.unit->points);
  };
  return std::ranges::max_element(troops, {}, merit)->id();
}

PlaceId place_aimed_at(const Check& c, const Card& card, const Play& order) {
  const bool sea = aim_of(card.effect) == Aim::sea;
  if (order.place) {
    (c.*(sea ? &Check::require_open_sea : &Check::require_territory))(*order.place);
    return *order.place;
  }
  if (sea && order.force && order.force->kind == ForceKind::fleet) return c.force(*order.force).at;
  refuse("Say where, as in \"Play {} on\" and the name of a {}.", card.name, sea ? "sea" : "territory");
}

FactionId ally_aimed_at(const Check& c, const Card& card, const Play& order) {
  const std::set<FactionId>& allies = c.state[c.faction].allies;
  if (allies.empty()) refuse("{} ends a formal alliance, and you have none.", card.name);
  if (order.faction ? !allies.contains(*order.faction) : allies.size() > 1) {
    refuse("{} ends one of your formal alliances. Name one of your allies: {}.", card.name,
           faction_names(c.pack, {allies.begin(), allies.end()}));
  }
  return order.faction.value_or(*allies.begin());
}

void check_territory_card(const Check& c, const Card& card, PlaceId place) {
  const Territory& territory = c.state[place];
  const std::vector<const Force*> forces = forces_at(c.state, place);
  if (card.effect == Effect::lower_stronghold) {
    const bool there =
        std::ranges::any_of(forces, [&](const Force* force) { return force->faction == c.faction; });
    if (territory.stronghold == 0) refuse("{} has no stronghold.", c.name(place));
    if (!there || friendly_land(c.state, c.faction, place))
      refuse("You are not besieging {}: that takes a force of yours on hostile ground.", c.name(place));
    c.require_unoccupied(place, "you are not besieging it");
  }
  if (card.effect != Effect::revolt) return;
  if (!territory.owner) refuse("{} is neutral already.", c.name(place));
  if (const auto home = c.pack[place].home_of; home && c.state[*home].status != Status::left_out) {
    refuse("{} is a home of {}, and homes never revolt.", c.name(place), c.name(*home));
  }
  if (!forces.empty())
    refuse("{} stands in {}, so it cannot revolt.", c.name(*forces.front()), c.name(place));
}

void check_army_card(const Check& c, const Card& card, const Force& army) {
  if (card.effect == Effect::reinforce && army.cu >= c.pack.figures.army_most_cu) {
    refuse("{} has {} CU, which is all that an army holds.", c.name(army), army.cu);
  }
  // A rival's siege train is a secret, so only one's own is a reason to refuse.
  if (card.effect == Effect::siege_train && army.faction == c.faction && army.siege_train) {
    refuse("{} has a siege train already.", c.name(army));
  }
}

/// Settles which army a card on an open battle is for.
void check_battle_card(const Check& c, const Card& card, const Battle& battle, Play& order) {
  if (card.effect != Effect::reinforce && card.effect != Effect::cancel_move) {
    refuse("{} cannot be played on a battle. Leave the battle out, and it is played with your orders.",
           card.name);
  }
  if (c.pack[battle.at].is_sea) refuse("{} cannot be played on a battle at sea.", card.name);
  if (battle.filing)
    refuse("A result of the battle of {} is in, so no card can be played on it.", c.pack[battle.at].name);
  if (order.condition) refuse("A card on an open battle acts at once, so it can have no condition.");
  order.battle = battle.id;
  const bool omens = card.effect == Effect::cancel_move;
  const auto armies = forces_where(c.state, [&](const Force& force) {
    const bool meant = omens ? contains(battle.attacker.factions, force.faction) : force.general.has_value();
    return force.at == battle.at && force.engaged && meant &&
           (order.force ? force.ref() == order.force : omens || force.faction == c.faction);
  });
  if (armies.empty() || (armies.size() > 1 && !omens)) {
    refuse(
        "Name {} in the battle of {}.",
        omens ? "the attacker, or only the battle. It is the attacker who goes back" : "one army that fights",
        c.pack[battle.at].name);
  }
  order.force = armies.front()->ref();
  order.place.reset();
  if (!omens) check_army_card(c, card, *armies.front());
  for (const Force* force :
       omens ? forces_of_side(c.state, battle, battle.attacker) : std::vector<const Force*>{}) {
    if (!line_of_retreat(c.pack, c.state, battle, *force, Leaving::unbeaten))
      refuse("{} has nowhere to go back to.", c.name(*force));
  }
}

void require_service(const Check& c, const Card& card) {
  if (!c.state[c.faction].vassal_of) refuse("Only a vassal can play {}.", card.name);
  if (c.turn.pending.new_vassals.contains(c.faction))
    refuse("A vassal serves a whole turn before it can play {}. Keep it for the next.", card.name);
}

void check_occasion(const Check& c, const Card& card, const Play& order) {
  const bool for_moves = card.effect == Effect::storm || card.effect == Effect::forced_march ||
                         card.effect == Effect::cancel_move;
  if (c.state.season() == Season::council && (for_moves || order.condition)) {
    refuse("Nothing moves at a council, so {} must wait for a season.",
           for_moves ? card.name : "a card with a condition");
  }
  if (!order.condition) return;
  if (order.condition->force && c.turn.rehearsal) static_cast<void>(c.force(*order.condition->force));
  if (order.condition->faction && !in_play(c.state, *order.condition->faction))
    c.require_rival(*order.condition->faction);
}

}  // namespace

const Battle* battle_played_on(const Pack& pack, const State& state, const Play& order) {
  if (!order.battle.empty()) return find_battle(state, order.battle);
  const Force* army = order.force ? find_force(state, *order.force) : nullptr;
  if (army == nullptr || !army->engaged || order.condition || pack[order.card].effect != Effect::reinforce)
    return nullptr;
  const Battle* battle = battle_at(state, army->at);
  return battle == nullptr || battle->filing ? nullptr : battle;
}

void check(Check& c, Play& order) {
  const Card& card = c.pack[order.card];
  require_in_hand(c, order.card);
  if (c.state[c.faction].card_played)
    refuse("You have played a card this turn, and a faction plays one a turn.");
  if (!order.battle.empty()) {
    check_battle_card(c, card, open_battle_named(c.pack, c.state, order.battle), order);
    return;
  }
  check_occasion(c, card, order);
  Play aimed{.card = order.card, .condition = order.condition};
  switch (aim_of(card.effect)) {
    case Aim::nothing:
      if (order.force ||
          (order.faction && order.faction != c.faction && card.effect != Effect::free_vassal)) {
        refuse("{0} is for your own faction. Write \"Play {0}\".", card.name);
      }
      if (card.effect == Effect::free_vassal) require_service(c, card);
      break;
    case Aim::faction: aimed.faction = ally_aimed_at(c, card, order); break;
    case Aim::territory:
    case Aim::sea:
      aimed.place = place_aimed_at(c, card, order);
      check_territory_card(c, card, *aimed.place);
      break;
    case Aim::land_force:
    case Aim::army:
    case Aim::own_army:
      check_army_card(c, card, army_aimed_at(c, card, order));
      aimed.force = order.force;
      break;
    case Aim::own_unit: aimed.unit = unit_aimed_at(c, card, order); break;
  }
  order = std::move(aimed);
}

}  // namespace cursus::map_campaign
