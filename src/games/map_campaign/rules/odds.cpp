#include "games/map_campaign/rules/odds.hpp"

#include <algorithm>
#include <cstdlib>
#include <numeric>

#include "cursus/tabletop/hits.hpp"

namespace cursus::map_campaign {

double chance_at_most(int score) {
  int ways = 0;
  for (int sum = 2; sum <= std::min(score, 12); ++sum) ways += 6 - std::abs(sum - 7);
  return ways / 36.0;
}

double chance_of_hits(int dice, int score, int hits) {
  if (hits > dice) return 0;
  if (hits <= 0) return 1;
  const std::vector<double> chances = tabletop::hit_chances(dice, score);
  return std::accumulate(chances.begin() + hits, chances.end(), 0.0);
}

double chance_to_win(const Figures& figures, int attackers, int defenders) {
  return tabletop::chance_of_more_hits(figures.disrupt_on, attackers, defenders);
}

}  // namespace cursus::map_campaign
