#include <algorithm>
#include <cmath>
#include <limits>

#include "cursus/core/study.hpp"

namespace cursus {
namespace {

constexpr double z_of_95_percent = 1.959964;
constexpr double false_alarms = 0.05;

/// One sum over another, with the interval that the games' scatter about it gives.
template <class Below>
Estimate ratio_over(const std::vector<GameRecord>& games, int GameRecord::* above, Below below) {
  double top = 0;
  double bottom = 0;
  for (const GameRecord& game : games) {
    top += game.*above;
    bottom += below(game);
  }
  if (bottom == 0) return {};
  const double ratio = top / bottom;
  double squares = 0;
  for (const GameRecord& game : games) squares += std::pow(game.*above - ratio * below(game), 2);
  const auto count = static_cast<double>(games.size());
  const double margin = z_of_95_percent * std::sqrt(squares * count / std::max(count - 1, 1.0)) / bottom;
  return {ratio, std::max(ratio - margin, 0.0), ratio + margin};
}

/// If the variants were alike, each pair's difference would as likely have had the other sign. For wins this
/// is McNemar's test.
template <class Gap>
double chance_of_such_gaps(std::size_t games, Gap gap) {
  double sum = 0;
  double squares = 0;
  for (std::size_t game = 0; game < games; ++game) {
    const double apart = gap(game);
    sum += apart;
    squares += apart * apart;
  }
  return squares == 0 ? 1 : std::erfc(std::abs(sum) / std::sqrt(2 * squares));
}

}  // namespace

long Study::total(int GameRecord::* count) const {
  long sum = 0;
  for (const GameRecord& game : games) sum += game.*count;
  return sum;
}

int Study::games_with(bool GameRecord::* flag) const {
  return static_cast<int>(std::ranges::count(games, true, flag));
}

bool Study::won(std::size_t game, std::string_view seat) const {
  const std::optional<std::size_t>& winner = games[game].winner;
  return winner && factions[*winner].seat == seat;
}

int Study::wins(std::string_view seat) const {
  int count = 0;
  for (std::size_t game = 0; game < games.size(); ++game) count += won(game, seat) ? 1 : 0;
  return count;
}

/// Wilson's interval, which holds near none and all too.
Estimate Study::share(std::string_view seat) const {
  const auto count = static_cast<double>(games.size());
  const double seen = wins(seat) / count;
  const double pull = z_of_95_percent * z_of_95_percent / count;
  const double centre = (seen + pull / 2) / (1 + pull);
  const double margin = std::sqrt(pull * (seen * (1 - seen) + pull / 4)) / (1 + pull);
  return {seen, std::clamp(centre - margin, 0.0, seen), std::clamp(centre + margin, seen, 1.0)};
}

Estimate Study::turns_a_game() const {
  return ratio_over(games, &GameRecord::turns, [](const GameRecord& /*game*/) { return 1; });
}

Estimate Study::battles_a_season() const {
  return ratio_over(games, &GameRecord::battles, [](const GameRecord& game) { return game.seasons; });
}

std::optional<double> Study::first_battle(std::string_view seat) const {
  constexpr int never = std::numeric_limits<int>::max();
  const auto faction =
      static_cast<std::size_t>(std::ranges::find(factions, seat, &Banner::seat) - factions.begin());
  std::vector<int> turns;
  turns.reserve(games.size());
  for (const GameRecord& game : games)
    turns.push_back(game.first_battle.at(faction) == 0 ? never : game.first_battle[faction]);
  std::ranges::sort(turns);
  if (turns.empty() || turns[turns.size() / 2] == never) return std::nullopt;
  return (turns[(turns.size() - 1) / 2] + turns[turns.size() / 2]) / 2.0;
}

std::optional<Estimate> Study::even_battles() const {
  if (total(&GameRecord::table_battles) == 0) return std::nullopt;
  Estimate share =
      ratio_over(games, &GameRecord::even_battles, [](const GameRecord& game) { return game.table_battles; });
  share.high = std::min(share.high, 1.0);
  return share;
}

std::vector<Difference> differences(const Study& first, const Study& second) {
  std::vector<Difference> found;
  std::vector<double> chances;
  const auto add = [&](Difference difference, auto measure) {
    found.push_back(std::move(difference));
    chances.push_back(chance_of_such_gaps(first.games.size(), [&](std::size_t game) {
      return static_cast<double>(measure(second, game)) - static_cast<double>(measure(first, game));
    }));
  };
  for (const Banner& faction : first.factions) {
    if (std::ranges::count(second.factions, faction.seat, &Banner::seat) == 0) continue;
    add({"wins/" + faction.seat, faction.name + " wins", true, first.share(faction.seat).value,
         second.share(faction.seat).value},
        [&](const Study& study, std::size_t game) { return study.won(game, faction.seat); });
  }
  const auto finished = [](const Study& study) {
    return study.games_with(&GameRecord::finished) / static_cast<double>(study.games.size());
  };
  add({"finished", "Games finished", true, finished(first), finished(second)},
      [](const Study& study, std::size_t game) { return study.games[game].finished; });
  add({"turns_a_game", "Turns a game", false, first.turns_a_game().value, second.turns_a_game().value},
      [](const Study& study, std::size_t game) { return study.games[game].turns; });
  add({"battles_a_season", "Battles a season", false, first.battles_a_season().value,
       second.battles_a_season().value},
      [](const Study& study, std::size_t game) { return study.games[game].battle_rate(); });
  // Among a dozen measures one would often pass by luck, so they share the 5% between them.
  for (std::size_t row = 0; row < found.size(); ++row)
    found[row].beyond_chance = chances[row] < false_alarms / static_cast<double>(found.size());
  return found;
}

}  // namespace cursus
