#pragma once

#include "games/map_campaign/rules/check.hpp"

namespace cursus::map_campaign {

/// Takes a checked card from the hand and applies it, unless the gods turn it away.
void play_card(Turn& turn, FactionId player, const Play& order);
/// Before a card acts at once: a hand over the limit is cut, by the sheet's discards first.
void cut_hand_as_ordered(Turn& turn, FactionId player, CardId playing);
/// What the card does. `play_card` has dealt with the hand.
void apply_effect(Turn& turn, FactionId player, const Play& order);
/// The open battle that this card acts on at once, if it is such a card.
const Battle* battle_played_on(const Pack& pack, const State& state, const Play& order);

}  // namespace cursus::map_campaign
