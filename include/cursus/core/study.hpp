#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "cursus/core/bots.hpp"

// Many campaigns of bots, and what can be said of them.
namespace cursus {

/// A rule pack under one set of options.
struct Variant {
  std::string label;
  std::shared_ptr<const Rules> rules;
  Setup setup;
};

struct StudyPlan {
  int games = 0;
  std::uint64_t seed = 0;
  int most_turns = 0;
  unsigned threads = 1;
};

struct GameRecord {
  bool finished = false;
  int turns = 0;
  int seasons = 0;
  int battles = 0;
  int table_battles = 0;
  int even_battles = 0;
  int refused = 0;
  bool shared = false;
  /// A shared victory goes by lot to one of its winners, so that the wins add up to the games.
  std::optional<std::size_t> winner;
  std::vector<int> first_battle;  ///< a turn for each of the study's factions, or 0 if it fought none

  [[nodiscard]] double battle_rate() const { return seasons == 0 ? 0 : 1.0 * battles / seasons; }
};

/// A share or a mean, with its 95% confidence interval.
struct Estimate {
  double value = 0;
  double low = 0;
  double high = 0;
};

struct Study {
  std::string label;
  std::vector<Banner> factions;
  std::vector<GameRecord> games;

  [[nodiscard]] long total(int GameRecord::* count) const;
  [[nodiscard]] int games_with(bool GameRecord::* flag) const;
  [[nodiscard]] int wins(std::string_view seat) const;
  [[nodiscard]] bool won(std::size_t game, std::string_view seat) const;
  /// Of all the games, finished or not.
  [[nodiscard]] Estimate share(std::string_view seat) const;
  [[nodiscard]] Estimate turns_a_game() const;
  [[nodiscard]] Estimate battles_a_season() const;
  /// The median turn of a faction's first battle. A game in which it fought none counts as later than any, so
  /// there is no median if half the games were such.
  [[nodiscard]] std::optional<double> first_battle(std::string_view seat) const;
  /// Their share of the land battles that would go to the table. Nothing if there were none of those.
  [[nodiscard]] std::optional<Estimate> even_battles() const;
};

/// Gets the number of games played so far. If it answers false, no further game is begun.
using Progress = std::function<bool(int played)>;

/// The result depends on the plan's seed, and not on its threads. `progress` is called after each game, by
/// one thread at a time. Throws a Refusal for a bad setup or a rule set with no bot.
Study run_study(const Variant& variant, const StudyPlan& plan, const Progress& progress);
/// Throws the same Refusals, and plays nothing.
std::vector<Banner> factions_of(const Variant& variant);

/// One measure under two variants that were played with the same seeds.
struct Difference {
  std::string key;
  std::string words;
  bool is_share = false;
  double first = 0;
  double second = 0;
  bool beyond_chance = false;
};

/// The chance that any difference between two equal variants is called beyond chance is at most 5%.
std::vector<Difference> differences(const Study& first, const Study& second);

}  // namespace cursus
