#pragma once

#include "games/map_campaign/rules/marching.hpp"

namespace cursus::map_campaign {

void check_voyage(Check& c, const Force& fleet, March& order);

struct Voyage {
  bool passed = false;
  bool blunder = false;
  int lost = 0;  ///< what the fleet's failure costs any cargo too
};

/// A fleet's command roll for a move or a transport, and what a failure does to it.
Voyage roll_voyage(Turn& turn, Force& fleet, std::string_view rule);
/// A hostile fleet that this one has to fight this season.
const Force* enemy_at_sea(const Turn& turn, const Force& fleet);

}  // namespace cursus::map_campaign
