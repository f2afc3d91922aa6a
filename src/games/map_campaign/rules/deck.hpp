#pragma once

#include "games/map_campaign/rules/check.hpp"

// Where the cards are. The deck has no order: each draw is a lot among the cards that are nowhere else.
namespace cursus::map_campaign {

int copies_in_deck(const Pack& pack, const State& state, CardId card);
/// What follows "You drew".
std::string card_as_drawn(const Card& card);
/// `occasion` goes into the lot's key, and `how` opens the sentence: "You drew".
void draw_card(Turn& turn, FactionId faction, std::string_view occasion, std::string_view how);
void take_from_hand(Court& court, CardId card);
/// The refusal lists the hand.
void require_in_hand(const Check& c, CardId card);
/// Cuts a hand to the limit by its oldest cards, sparing the one that is being played.
void cut_hand(Turn& turn, FactionId faction, std::optional<CardId> playing);
std::string card_names(const Pack& pack, const std::vector<CardId>& cards);

}  // namespace cursus::map_campaign
