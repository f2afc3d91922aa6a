#include "games/map_campaign/phases/cards.hpp"

#include <tuple>

#include "games/map_campaign/battle/battle.hpp"
#include "games/map_campaign/phases/phases.hpp"
#include "games/map_campaign/rules/deck.hpp"
#include "games/map_campaign/rules/marching.hpp"
#include "games/map_campaign/sheet/read_back.hpp"

// When cards are drawn, cut and played. card_targets.cpp checks them and card_effects.cpp applies them.
namespace cursus::map_campaign {
namespace {

/// A force on its way somewhere, as a condition sees it.
struct Advance {
  const Force* force;
  PlaceId to;
  bool attack;
};

std::vector<Advance> ordered_advances(const Turn& turn) {
  std::vector<Advance> advances;
  const auto add = [&](const Force& force, PlaceId to) {
    if (pinned(turn.state, force)) return;
    const bool attack = force.kind == ForceKind::fleet
                            ? hostile_force_in(turn.state, to, force.faction) != nullptr
                            : is_attack(turn.state, force.faction, to);
    advances.push_back({&force, to, attack});
  };
  for (const Force& force : turn.state.forces) {
    if (const auto to = destination_of(turn, force)) add(force, *to);
  }
  for (const Entry& entry : turn.entries) {
    const auto* merge = std::get_if<Merge>(&entry.order.deed);
    if (merge == nullptr || entry.struck || !applies(turn.state, entry)) continue;
    const Force* force = find_force(turn.state, merge->force);
    const Force* into = find_force(turn.state, merge->into);
    if (force != nullptr && into != nullptr && force->at != into->at && !destination_of(turn, *into))
      add(*force, into->at);
  }
  return advances;
}

std::vector<Advance> successful_advances(const Turn& turn) {
  std::vector<Advance> advances;
  for (const Move& move : turn.pending.moves) {
    if (move.goes) advances.push_back({move.force, move.to, move.attack});
  }
  return advances;
}

bool meets(const State& state, FactionId player, const Condition& condition, const Advance& advance) {
  const FactionId mover = advance.force->faction;
  if (condition.faction ? mover != condition.faction : !condition.force && mover == player) return false;
  if (condition.force && find_force(state, *condition.force) != advance.force) return false;
  if (condition.place && condition.place != advance.to) return false;
  if (!condition.any_move && !advance.attack) return false;
  const auto is_target = [&](const Force* force) { return force->faction == condition.against; };
  return !condition.against || state[advance.to].owner == condition.against ||
         std::ranges::any_of(forces_at(state, advance.to), is_target);
}

/// The faction that a card would harm.
std::optional<FactionId> victim_of(const Turn& turn, const Play& order) {
  const Effect effect = turn.pack[order.card].effect;
  if (harms_a_force(effect)) return order.force ? std::optional(order.force->faction) : std::nullopt;
  switch (effect) {
    case Effect::famine:
    case Effect::lower_stronghold:
    case Effect::revolt: return order.place ? turn.state[*order.place].owner : std::nullopt;
    case Effect::end_alliance: return order.faction;
    default: return std::nullopt;
  }
}

bool turned_away(Turn& turn, FactionId player, const Play& order) {
  const std::optional<FactionId> victim = victim_of(turn, order);
  if (turn.rehearsal || !victim || victim == player || turn.state[*victim].in_force.empty()) return false;
  std::vector<CardId>& wards = turn.state[*victim].in_force;
  turn.log.announce({*victim}, "card_cancelled", rule::cards,
                    fmt::format("{} was aimed at {}, and {} turned it away.", turn.pack[order.card].name,
                                turn.name(*victim), turn.pack[wards.front()].name));
  turn.state.discards.push_back(wards.front());
  wards.erase(wards.begin());
  return true;
}

void discard(Turn& turn, FactionId faction, CardId card) {
  take_from_hand(turn.state[faction], card);
  turn.state.discards.push_back(card);
  turn.log.confide(faction, "discarded", rule::cards, fmt::format("You discarded {}.", turn.pack[card].name));
}

void play_in_turn(Turn& turn, bool cancelling) {
  std::vector<Entry*> plays = turn.orders<Play>();
  std::erase_if(plays, [&](Entry* entry) {
    return (turn.pack[entry->as<Play>().card].effect == Effect::cancel_move) != cancelling;
  });
  if (plays.empty()) return;
  // By card and target, since the order of factions would show who played what.
  std::ranges::stable_sort(plays, {}, [&](Entry* entry) {
    const Play& order = entry->as<Play>();
    return std::tuple(turn.pack[order.card].effect, order.card, order.force, order.place, order.faction);
  });
  const bool conditional =
      std::ranges::any_of(plays, [](Entry* entry) { return entry->as<Play>().condition.has_value(); });
  const std::vector<Advance> advances =
      conditional ? (cancelling ? successful_advances : ordered_advances)(turn) : std::vector<Advance>{};
  for (Entry* entry : plays) {
    if (!admit(turn, *entry)) continue;
    const Play& order = entry->as<Play>();
    const auto is_met = [&](const Advance& advance) {
      return meets(turn.state, entry->faction, order.condition.value_or(Condition{}), advance);
    };
    if (order.condition && !turn.rehearsal && std::ranges::none_of(advances, is_met)) {
      turn.log.confide(
          entry->faction, "card_kept", rule::cards,
          fmt::format("Your condition was not met, so you keep {}.", turn.pack[order.card].name));
      continue;
    }
    play_card(turn, entry->faction, order);
  }
}

}  // namespace

void check(Check& c, Discard& order) { require_in_hand(c, order.card); }

void play_card(Turn& turn, FactionId player, const Play& order) {
  Court& court = turn.state[player];
  const bool stays = turn.pack[order.card].effect == Effect::ward;
  take_from_hand(court, order.card);
  (stays ? court.in_force : turn.state.discards).push_back(order.card);
  court.card_played = true;
  turn.log
      .confide(player, "card_played", rule::cards,
               fmt::format("You played {}.", card_and_target(turn.pack, player, order)))
      .facts["card"] = turn.pack[order.card].id;
  if (!turned_away(turn, player, order)) apply_effect(turn, player, order);
}

void cut_hand_as_ordered(Turn& turn, FactionId player, CardId playing) {
  const std::vector<CardId>& hand = turn.state[player].hand;
  for (Entry* entry : turn.orders<Discard>()) {
    const CardId card = entry->as<Discard>().card;
    const bool over = std::ssize(hand) > turn.pack.figures.hand_limit;
    if (entry->faction == player && over && std::ranges::count(hand, card) > (card == playing ? 1 : 0))
      discard(turn, player, card);
  }
  cut_hand(turn, player, playing);
}

void play_cards(Turn& turn) {
  for (Entry* entry : turn.orders<Discard>()) {
    if (admit(turn, *entry)) discard(turn, entry->faction, entry->as<Discard>().card);
  }
  std::map<FactionId, std::optional<CardId>> playing;
  for (Entry* entry : turn.orders<Play>()) playing[entry->faction] = entry->as<Play>().card;
  for (const FactionId faction : factions_in_play(turn.state)) cut_hand(turn, faction, playing[faction]);
  play_in_turn(turn, false);
  // A council has no moves to cancel. Checking such a card here says so.
  if (turn.state.season() == Season::council) play_in_turn(turn, true);

  for (Entry* entry : turn.orders<LetPass>()) {
    if (!admit(turn, *entry)) continue;
    const LetPass& order = entry->as<LetPass>();
    std::set<FactionId>& standing = turn.state[entry->faction].lets_pass;
    standing.erase(order.faction);
    if (!order.revoke) standing.insert(order.faction);
  }
}

void cancel_moves(Turn& turn) { play_in_turn(turn, true); }

void draw_cards(Turn& turn) {
  const int cards = turn.state.turn == 0 ? turn.pack.figures.first_draw : turn.pack.figures.yearly_draw;
  for (int round = 0; round < cards; ++round) {
    for (const FactionId faction : factions_in_play(turn.state)) draw_card(turn, faction, "card", "You drew");
  }
}

}  // namespace cursus::map_campaign
