#include "games/map_campaign/rules/deck.hpp"

namespace cursus::map_campaign {
namespace {

bool deck_is_empty(const Pack& pack, const State& state) {
  return std::ranges::none_of(pack.cards.ids(),
                              [&](CardId card) { return copies_in_deck(pack, state, card) > 0; });
}

}  // namespace

int copies_in_deck(const Pack& pack, const State& state, CardId card) {
  auto out = std::ranges::count(state.discards, card);
  for (const Court& court : state.courts)
    out += std::ranges::count(court.hand, card) + std::ranges::count(court.in_force, card);
  return pack[card].copies - static_cast<int>(out);
}

std::string card_as_drawn(const Card& card) {
  return fmt::format("{}, to play when you choose. The card says: \"{}\"", card.name, card.text);
}

void draw_card(Turn& turn, FactionId faction, std::string_view occasion, std::string_view how) {
  if (deck_is_empty(turn.pack, turn.state)) turn.state.discards.clear();
  if (deck_is_empty(turn.pack, turn.state)) {
    turn.log.confide(faction, "card_drawn", rule::cards, "There was no card left for you to draw.");
    return;
  }
  // The lot is among all the copies there are, so that it does not show how many are in rivals' hands.
  std::vector<std::pair<CardId, int>> copies;
  for (const CardId card : turn.pack.cards.ids()) {
    for (int copy = 0; copy < turn.pack[card].copies; ++copy) copies.emplace_back(card, copy);
  }
  for (const int lot :
       turn.log.draw_lots(fmt::format("{}/{}", occasion, turn.pack[faction].id), copies.size())) {
    const auto [card, copy] = copies[static_cast<std::size_t>(lot)];
    if (copy >= copies_in_deck(turn.pack, turn.state, card)) continue;
    turn.state[faction].hand.push_back(card);
    if (turn.log.muted()) return;
    Event& event = turn.log.confide(faction, "card_drawn", rule::cards,
                                    fmt::format("{} {}", how, card_as_drawn(turn.pack[card])));
    event.facts["card"] = turn.pack[card].id;
    // The copies that were passed over are in someone's hand, so the player must not see the lot.
    if (!event.lots.empty()) event.lots.back().dice.clear();
    return;
  }
}

void take_from_hand(Court& court, CardId card) { court.hand.erase(std::ranges::find(court.hand, card)); }

void require_in_hand(const Check& c, CardId card) {
  const std::vector<CardId>& hand = c.state[c.faction].hand;
  if (!contains(hand, card))
    refuse("{} is not in your hand. You hold {}.", c.pack[card].name, card_names(c.pack, hand));
}

void cut_hand(Turn& turn, FactionId faction, std::optional<CardId> playing) {
  std::vector<CardId>& hand = turn.state[faction].hand;
  while (std::ssize(hand) > turn.pack.figures.hand_limit) {
    const bool spared =
        hand.size() > 1 && hand.front() == playing && std::ranges::count(hand, hand.front()) == 1;
    const auto oldest = hand.begin() + (spared ? 1 : 0);
    turn.log.confide(faction, "discarded", rule::cards,
                     fmt::format("Your hand was over {}, so {} was discarded.",
                                 counted(turn.pack.figures.hand_limit, "card"), turn.pack[*oldest].name));
    turn.state.discards.push_back(*oldest);
    hand.erase(oldest);
  }
}

std::string card_names(const Pack& pack, const std::vector<CardId>& cards) {
  std::vector<std::string> names;
  names.reserve(cards.size());
  for (const CardId card : cards) names.push_back(pack[card].name);
  return names.empty() ? "no cards" : listed(names);
}

}  // namespace cursus::map_campaign
