#pragma once

#include <vector>

#include "games/map_campaign/rules/marching.hpp"

// What the dice are expected to do, worked out exactly from the figures that the engine rolls by.
namespace cursus::map_campaign {

struct BattleForecast {
  double attacker_wins = 0;
  double attacker_losses = 0;
  double defender_losses = 0;
};

/// `militia` of the defenders are militia, whose loss costs nothing.
BattleForecast forecast_battle(const Figures& figures, int attackers, int defenders, int militia);

/// A siege or a subjugation that is kept up, unrelieved, until it succeeds or the force is gone.
struct SiegeForecast {
  double progress = 0;            ///< that the first season lowers the stronghold, or takes the territory
  double losses = 0;              ///< in the first season
  std::vector<double> by_season;  ///< that it is over within one season, two, and so on
  double in_the_end = 0;
  double total_losses = 0;
};

struct Siege {
  int cu = 0;
  int level = 0;
  bool siege_train = false;
  bool by_points = false;
};

SiegeForecast forecast_siege(const Figures& figures, const Siege& siege);
/// `needed` is the territory's RP, less the points already earned.
SiegeForecast forecast_subjugation(const Figures& figures, int cu, int needed);

struct RollForecast {
  int need = 0;
  double passes = 0;
  double blunders = 0;
  double losses = 0;
};

/// `command` is the general's, for an attack.
RollForecast forecast_march(const Pack& pack, int cu, std::optional<int> command, Going going);
RollForecast forecast_voyage(const Pack& pack, int cu, Test test);

}  // namespace cursus::map_campaign
