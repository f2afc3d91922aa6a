#include "games/map_campaign/odds/forecasts.hpp"

#include <functional>

#include "cursus/tabletop/hits.hpp"
#include "games/map_campaign/rules/forces.hpp"
#include "games/map_campaign/rules/odds.hpp"

namespace cursus::map_campaign {
namespace {

constexpr int seasons_shown = 4;

double exactly(const std::vector<double>& chances, int hits) {
  return chances[static_cast<std::size_t>(hits)];
}

/// Adds up the losses over every way in which a battle can end.
struct BattleTally {
  const Figures& figures;
  int attackers;
  int defenders;
  int militia;
  BattleForecast forecast;

  /// The loser loses a CU for each hit that it took, and the winner only for those that destroyed.
  void end(double chance, bool attacker_won, int on_attacker, int on_defender) {
    const double destroys = std::min((7.0 - figures.destroy_on) / (7.0 - figures.disrupt_on), 1.0);
    if (attacker_won) {
      forecast.attacker_losses += chance * on_attacker * destroys;
      forecast.defender_losses += chance * std::max(std::min(on_defender, defenders) - militia, 0);
      return;
    }
    forecast.attacker_losses += chance * std::min(on_attacker, attackers);
    std::vector<double> destroyed{1};
    for (int hit = 0; hit < on_defender; ++hit) {
      destroyed.push_back(0);
      for (std::size_t count = destroyed.size() - 1; count > 0; --count)
        destroyed[count] = destroyed[count] * (1 - destroys) + destroyed[count - 1] * destroys;
      destroyed[0] *= 1 - destroys;
    }
    for (int lost = militia; lost <= on_defender; ++lost)
      forecast.defender_losses += chance * exactly(destroyed, lost) * (lost - militia);
  }
};

/// A season's dice for a force of some size that has some way to go, and how far its hits leave it.
struct Ordeal {
  int score;
  std::function<int(int needed)> resistance;
  std::function<int(int needed, int hits)> still_needed;
};

/// Follows the chance of each size and each distance still to go, season by season, until none is left.
SiegeForecast endure(const Figures& figures, const Ordeal& ordeal, int cu, int needed) {
  constexpr double nothing_left = 1e-14;
  using Spread = std::map<std::pair<int, int>, double>;
  SiegeForecast forecast;
  Spread spread{{{cu, needed}, 1}};
  for (int season = 0; season < seasons_shown || !spread.empty(); ++season) {
    Spread next;
    for (const auto& [stage, chance] : spread) {
      const auto [left, to_go] = stage;
      const std::vector<double> ours = tabletop::hit_chances(left, ordeal.score);
      const std::vector<double> theirs = tabletop::hit_chances(ordeal.resistance(to_go), figures.resist_on);
      for (int kills = 0; kills < std::ssize(theirs); ++kills) {
        forecast.total_losses += chance * exactly(theirs, kills) * std::min(kills, left);
        for (int hits = 0; hits <= left; ++hits) {
          const int after = std::max(ordeal.still_needed(to_go, hits), 0);
          (after == 0 ? forecast.in_the_end : next[{left - kills, after}]) +=
              chance * exactly(theirs, kills) * exactly(ours, hits);
        }
      }
    }
    std::erase_if(next,
                  [&](const auto& entry) { return entry.first.first <= 0 || entry.second < nothing_left; });
    spread = std::move(next);
    if (season == 0) forecast.losses = forecast.total_losses;
    if (season < seasons_shown) forecast.by_season.push_back(forecast.in_the_end);
  }
  forecast.progress = chance_of_hits(cu, ordeal.score, needed);
  return forecast;
}

double expected_attrition(const Pack& pack, int cu, std::optional<int> modifier) {
  double lost = 0;
  for (int die = 1; modifier && die <= 6; ++die)
    lost += std::min(attrition_loss(pack, cu, die + *modifier), cu) / 6.0;
  return lost;
}

RollForecast chances_of(Test test) {
  return {.need = test.need,
          .passes = chance_at_most(test.need),
          .blunders = 1 - chance_at_most(test.blunder - 1)};
}

}  // namespace

BattleForecast forecast_battle(const Figures& figures, int attackers, int defenders, int militia) {
  BattleTally tally{figures, attackers, defenders, militia};
  // A tie takes as much from one side as from the other, so one number says how far the fight has gone.
  const int fewer = std::min(attackers, defenders);
  std::vector<double> reached(static_cast<std::size_t>(fewer) + 1);
  reached[0] = 1;
  for (int gone = 0; gone < fewer; ++gone) {
    const std::vector<double> ours = tabletop::hit_chances(attackers - gone, figures.disrupt_on);
    const std::vector<double> theirs = tabletop::hit_chances(defenders - gone, figures.disrupt_on);
    const double rounds = exactly(reached, gone) / (1 - ours[0] * theirs[0]);
    for (int given = 0; given < std::ssize(ours); ++given) {
      for (int taken = 0; taken < std::ssize(theirs); ++taken) {
        const double chance = rounds * exactly(ours, given) * exactly(theirs, taken);
        if (given != taken) tally.end(chance, given > taken, gone + taken, gone + given);
        if (given == taken && given > 0)
          reached[static_cast<std::size_t>(gone) + static_cast<std::size_t>(given)] += chance;
      }
    }
  }
  tally.end(reached.back(), attackers > defenders, fewer, fewer);
  tally.forecast.attacker_wins = chance_to_win(figures, attackers, defenders);
  return tally.forecast;
}

SiegeForecast forecast_siege(const Figures& figures, const Siege& siege) {
  const Ordeal ordeal{
      .score = siege.siege_train ? figures.siege_train_hit_on : figures.siege_hit_on,
      .resistance = [&](int needed) { return siege.by_points ? siege.level : needed; },
      .still_needed =
          [&](int needed, int hits) {
            return needed - (siege.by_points ? hits : std::min(hits / needed, figures.siege_most_levels));
          }};
  return endure(figures, ordeal, siege.cu, siege.level);
}

SiegeForecast forecast_subjugation(const Figures& figures, int cu, int needed) {
  return endure(figures,
                {.score = figures.subjugate_on, .resistance = std::identity(), .still_needed = std::minus()},
                cu, needed);
}

RollForecast forecast_march(const Pack& pack, int cu, std::optional<int> command, Going going) {
  RollForecast forecast = chances_of(activation_test(pack.figures, command, going));
  const auto lost = [&](bool blunder) {
    return expected_attrition(pack, cu, attrition_owed(pack.figures, going, command.has_value(), blunder));
  };
  forecast.losses = forecast.blunders * lost(true) + (1 - forecast.blunders) * lost(false);
  return forecast;
}

RollForecast forecast_voyage(const Pack& pack, int cu, Test test) {
  RollForecast forecast = chances_of(test);
  forecast.losses =
      forecast.blunders * cu + (1 - forecast.passes - forecast.blunders) * expected_attrition(pack, cu, 0);
  return forecast;
}

}  // namespace cursus::map_campaign
