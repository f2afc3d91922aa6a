#pragma once

#include "cursus/core/game.hpp"
#include "games/map_campaign/model/state.hpp"

namespace cursus::map_campaign {

struct Turn;

struct Opening {
  State state;
  Events events;
};

/// The state that a setup asks for, with everything that it leaves out mustered. `pack` is from pack_for().
Opening open_campaign(const Pack& pack, const Setup& setup, Dice& dice);

/// Numbers a faction's forces, and musters the generals and rosters that they lack.
void muster_faction(Turn& turn, FactionId faction);
/// The same for one force, which has its number.
void muster_missing(Turn& turn, Force& force);

}  // namespace cursus::map_campaign
