#include "cursus/core/study.hpp"

#include <random>

#include <gmock/gmock.h>

namespace cursus {
namespace {

/// Red wins this many games in a hundred, by a generator of its own.
Study study_of(int games, unsigned red_percent, unsigned seed) {
  std::mt19937 random(seed);
  Study study{.factions = {{.seat = "red", .name = "Red"}, {.seat = "blue", .name = "Blue"}}};
  for (int game = 0; game < games; ++game) {
    study.games.push_back({.finished = true,
                           .turns = 20 + static_cast<int>(random() % 11),
                           .seasons = 20,
                           .battles = static_cast<int>(random() % 41),
                           .winner = random() % 100 < red_percent ? 0U : 1U});
  }
  return study;
}

TEST(Study, GivesWilsonsInterval) {
  const Study study = study_of(10, 0, 1);
  EXPECT_EQ(study.share("red").low, 0);
  EXPECT_NEAR(study.share("red").high, 0.2775, 0.0001);
  EXPECT_NEAR(study.share("blue").low, 0.7225, 0.0001);
}

TEST(Study, ItsIntervalsHoldTheTruthNineteenTimesInTwenty) {
  std::array<int, 3> held{};
  const auto holds = [](const Estimate& estimate, double truth) {
    return estimate.low <= truth && truth <= estimate.high ? 1 : 0;
  };
  for (unsigned seed = 0; seed < 1000; ++seed) {
    const Study study = study_of(100, 30, seed);
    held[0] += holds(study.share("red"), 0.3);
    held[1] += holds(study.turns_a_game(), 25);
    held[2] += holds(study.battles_a_season(), 1);
  }
  EXPECT_THAT(held, ::testing::Each(::testing::AllOf(::testing::Gt(925), ::testing::Lt(975))));
}

TEST(Study, AGameWithNoBattleCountsAsLaterThanAny) {
  Study study{.factions = {{.seat = "red"}, {.seat = "blue"}}};
  for (const std::vector<int>& turns : {std::vector{2, 0}, {0, 3}, {9, 0}, {4, 5}})
    study.games.push_back({.first_battle = turns});
  EXPECT_EQ(study.first_battle("red"), 6.5);
  EXPECT_EQ(study.first_battle("blue"), std::nullopt);
}

TEST(Study, EvenBattlesAreAShareOfAllGamesBattlesTogether) {
  Study study{.games = {{}}};
  EXPECT_FALSE(study.even_battles());
  study.games = {{.table_battles = 1, .even_battles = 1}, {.table_battles = 9, .even_battles = 4}};
  EXPECT_EQ(study.even_battles().value_or(Estimate{}).value, 0.5);
}

TEST(Study, SeldomCallsLuckADifference) {
  int alarms = 0;
  for (unsigned seed = 0; seed < 400; ++seed) {
    const std::vector<Difference> found =
        differences(study_of(100, 30, seed), study_of(100, 30, seed + 1000));
    alarms += std::ranges::any_of(found, &Difference::beyond_chance) ? 1 : 0;
  }
  EXPECT_LE(alarms, 20);
}

TEST(Study, FindsADifferenceThatIsThere) {
  for (const Difference& difference : differences(study_of(400, 30, 1), study_of(400, 50, 2)))
    EXPECT_EQ(difference.beyond_chance, difference.key.starts_with("wins/")) << difference.key;
}

}  // namespace
}  // namespace cursus
