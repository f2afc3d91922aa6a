#include "games/map_campaign/battle/battle.hpp"
#include "games/map_campaign/phases/cards.hpp"
#include "games/map_campaign/phases/sieges.hpp"
#include "games/map_campaign/rules/forces.hpp"
#include "games/map_campaign/rules/honours.hpp"
#include "games/map_campaign/rules/rosters.hpp"

namespace cursus::map_campaign {
namespace {

/// One card taking effect. Everyone sees the effect, and its words never say who played it unless the card
/// does.
struct Playing {
  Turn& turn;
  FactionId player;
  const Play& order;
  const Card& card = turn.pack[order.card];
  State& state = turn.state;

  [[nodiscard]] Force& force() const { return *find_force(state, order.force.value_or(ForceRef{})); }
  [[nodiscard]] PlaceId place() const { return order.place.value_or(PlaceId{}); }
  [[nodiscard]] int amount_for(FactionId target) const { return card.amount_for(turn.pack[target]); }

  Event& mark(Event& event) const {
    event.text = card.name + ": " + event.text;
    event.facts["card"] = card.id;
    return event;
  }
  Event& tell(const Force& target, const std::string& text) const {
    return mark(turn.announce(target, "card", rule::cards, text));
  }
  Event& tell(const std::vector<FactionId>& about, const std::string& text) const {
    return mark(turn.log.announce(about, "card", rule::cards, text));
  }
  Event& tell(PlaceId where, const std::string& text) const {
    const auto owner = state[where].owner;
    return mark(turn.announce(where, owner ? std::vector{*owner} : std::vector<FactionId>{}, "card",
                              rule::cards, text));
  }

  void end_alliance() const {
    const FactionId ally = order.faction.value_or(player);
    state[player].allies.erase(ally);
    state[ally].allies.erase(player);
    tell({player, ally},
         fmt::format("{} broke the formal alliance with {}.", turn.name(player), turn.name(ally)));
  }

  void free_vassal() const {
    const FactionId overlord = std::exchange(state[player].vassal_of, std::nullopt).value_or(player);
    tell({player, overlord},
         fmt::format("{} rose against {}, and is a vassal no more.", turn.name(player), turn.name(overlord)));
    for (const PlaceId territory : territories_of(state, player)) {
      if (turn.rehearsal || turn.pack[territory].home_of == player) continue;
      const int die = turn.log.roll_die(fmt::format("{}/{}", card.id, turn.pack[territory].id));
      const bool follows = die >= amount_for(player);
      if (!follows) hand_over(state, territory, overlord);
      tell(territory,
           fmt::format("{} needed {}+ to follow, and rolled {}: it is {}.", turn.name(territory),
                       amount_for(player), die, possessive(turn.pack, follows ? player : overlord)));
    }
  }

  void gain_rp() const {
    state[player].rp += amount_for(player);
    tell(std::vector{player}, fmt::format("{} gained {} RP.", turn.name(player), amount_for(player)))
        .facts["rp"] = std::to_string(amount_for(player));
  }

  void reinforce() const {
    Force& army = force();
    const int cu = std::min(amount_for(army.faction), turn.pack.figures.army_most_cu - army.cu);
    tell(army, fmt::format("{} gained {} CU, and has {}.", turn.name(army), cu, army.cu + cu))
        .facts["gained"] = std::to_string(cu);
    enlist(turn, army, cu, purchase_for(turn.pack, state, army, cu, {}));
    if (const Battle* battle = find_battle(state, order.battle)) send_battle_sheet(turn, *battle);
  }

  void honour() const {
    const Member member = find_member(state, player, order.unit);
    tell(*member.force, fmt::format("a unit of {} rolled for a Battle Honour.", turn.name(*member.force)));
    roll_for_honour(turn, holder_of(turn.pack, player, member), "for " + card.name);
  }

  void ability() const {
    Force& army = force();
    tell(army, fmt::format("the general of {} rolled for a Commander Ability.", turn.name(army)));
    if (army.general)
      roll_for_honour(turn, holder_of(turn.pack, army.faction, *army.general), "for " + card.name);
  }

  void assassinate() const {
    Force& army = force();
    const int die = turn.log.roll_die(turn.key(card.id, army));
    const bool dies = die >= amount_for(army.faction);
    tell(army, fmt::format("the general of {} dies on {}+, and the roll was {}: {}.", turn.name(army),
                           amount_for(army.faction), die,
                           dies ? "he is dead, and his army is a garrison" : "he lives"));
    if (dies) lose_general(army);
    gather_garrisons(turn);
  }

  void revolt() const {
    const int needed = amount_for(state[place()].owner.value_or(player));
    const int die = turn.log.roll_die(fmt::format("{}/{}", card.id, turn.pack[place()].id));
    tell(place(), fmt::format("{} needed {}+ to break away, and rolled {}: it {}.", turn.name(place()),
                              needed, die, die >= needed ? "is neutral" : "stays loyal"));
    if (die >= needed) hand_over(state, place(), std::nullopt);
  }

  void cancel_move() const {
    if (const Battle* battle = find_battle(state, order.battle)) {
      tell(battle->at, fmt::format("the attack on {} was called off.", turn.name(battle->at)));
      send_attacker_back(turn, *battle);
      return;
    }
    const Force& army = force();
    bool marching = false;
    for (Move& move : turn.pending.moves) {
      if (move.force == &army || move.follows == &army)
        marching = std::exchange(move.goes, false) || marching;
    }
    tell(army,
         fmt::format("{} {} in {}.", turn.name(army),
                     marching ? "gave up its march, and stayed" : "was staying anyway", turn.name(army.at)));
  }

  /// The effects whose outcome is certain, which a sheet's other orders may count on.
  void apply_certain() const {
    switch (card.effect) {
      case Effect::end_alliance: return end_alliance();
      case Effect::free_vassal: return free_vassal();
      case Effect::gain_rp: return gain_rp();
      case Effect::reinforce: return reinforce();
      case Effect::siege_train:
        force().siege_train = true;
        tell(force(), fmt::format("{} gained a siege train.", turn.name(force())));
        return;
      case Effect::forced_march:
        turn.pending.forced_marches.push_back(&force());
        tell(force(), fmt::format("{} needs no activation roll this season.", turn.name(force())));
        return;
      case Effect::storm:
        turn.pending.storms[place()] += card.amount;
        tell(place(), fmt::format("fleets in {} have CV -{} this season.", turn.name(place()), card.amount));
        return;
      case Effect::famine:
        state[place()].famine = true;
        tell(place(), fmt::format("{} will yield nothing at the next income.", turn.name(place())));
        return;
      case Effect::lower_stronghold: tell(place(), lower_stronghold(turn, place(), card.amount)); return;
      default: return;
    }
  }

  void apply_chancy() const {
    switch (card.effect) {
      case Effect::honour: return honour();
      case Effect::ability: return ability();
      case Effect::assassinate: return assassinate();
      case Effect::revolt: return revolt();
      case Effect::cancel_move: return cancel_move();
      case Effect::attrition:
        roll_attrition(turn, force(), amount_for(force().faction), "from " + card.name, rule::cards, card.id);
        return;
      default: return;
    }
  }
};

}  // namespace

void apply_effect(Turn& turn, FactionId player, const Play& order) {
  const Playing playing{.turn = turn, .player = player, .order = order};
  playing.apply_certain();
  if (!turn.rehearsal) playing.apply_chancy();
}

}  // namespace cursus::map_campaign
