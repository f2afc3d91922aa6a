#pragma once

#include "games/map_campaign/game/tabletop/tabletop.hpp"

namespace cursus::map_campaign {

/// A way to get units.
struct Levy {
  std::string id;
  std::string words;         ///< on its button
  std::string title;         ///< of its page
  Force force;               ///< as it is before the purchase
  Deed order;                ///< with no CU or units as yet
  std::string listed_under;  ///< the id of the force whose card offers it, if any
  int least = 1;
  int most = 1;
  int counted_in = 0;  ///< CU that its sentence counts and does not buy: a garrison taken in
  int general = 0;     ///< the points set aside for him
  bool fills = false;  ///< points left over are spent for the player
  bool fixed = false;  ///< its size cannot be chosen
};

/// Those that the rules allow this turn.
std::vector<Levy> levies_of(const Pack& pack, const State& state, FactionId faction);

}  // namespace cursus::map_campaign
