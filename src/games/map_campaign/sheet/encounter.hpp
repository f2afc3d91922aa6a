#pragma once

#include "games/map_campaign/rules/check.hpp"

// The battle that a march would bring on if the enemy stays, drawn up as the turn itself would draw it up.
namespace cursus::map_campaign {

struct Arrival {
  const Force* force = nullptr;
  int cu = 0;
};

struct Encounter {
  FactionId enemy;
  int enemy_cu = 0;
  bool enemy_militia = false;
  int support = 0;
  int enemy_support = 0;
  bool overrun = false;
  bool outnumbers = false;
  double chance = 0;  ///< to win by dice
};

/// For the faction of the first arrival. No secret counts, and nor do the writer's forces that are ordered
/// away.
std::optional<Encounter> encounter_in(const Check& c, PlaceId place, const std::vector<Arrival>& arrivals);

}  // namespace cursus::map_campaign
