#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

#include "cursus/core/game_page.hpp"
#include "cursus/tabletop/forms.hpp"
#include "cursus/tabletop/tools.hpp"
#include "support/refusals.hpp"

namespace cursus::tabletop {
namespace {

using testing::is_refused;

Score game(int units, Casualties rome, Casualties gaul) {
  return score_of({Army{"Rome", units, std::move(rome)}, Army{"Gaul", 20, std::move(gaul)}});
}

TEST(Scorer, HalvesGoUpToAMultipleOfFive) {
  for (const auto& [points, half] : {std::pair{35, 20}, {40, 20}, {45, 25}, {60, 30}, {61, 35}})
    EXPECT_EQ(half_points(points), half);
}

TEST(Scorer, AnArmyBreaksAtHalfItsUnitsRoundedUp) {
  EXPECT_EQ(game(7, {}, {}).sides[0].break_point, 4);
  EXPECT_FALSE(game(7, {.destroyed = {60, 60, 60}, .one_stand = {60}}, {}).sides[0].withdrew);
  EXPECT_TRUE(game(7, {.destroyed = {60, 60, 60}, .one_stand = {60, 60}}, {}).sides[0].withdrew);
  EXPECT_TRUE(game(6, {.destroyed = {60, 60, 60}}, {}).sides[0].withdrew);
  EXPECT_FALSE(game(2, {.characters = {80, 80}}, {}).sides[0].withdrew);
}

TEST(Scorer, MoreVictoryPointsWin) {
  EXPECT_EQ(game(9, {.destroyed = {35}}, {.destroyed = {60}, .one_stand = {35}, .characters = {80}}).words,
            "Rome wins by 160 victory points to 35.");
}

TEST(Scorer, ASideThatWithdrewDrawsAtBest) {
  const Score ahead = game(9, {.characters = {125}, .general_slain = true}, {.destroyed = {250}});
  EXPECT_EQ(
      ahead.words,
      "A draw, at 125 victory points each. Rome withdraws, as its general fell, which cuts its 250 points.");
  EXPECT_EQ(ahead.winner, std::nullopt);
  EXPECT_EQ(game(2, {.destroyed = {90}}, {.destroyed = {35}}).words,
            "Gaul wins by 90 victory points to 35. Rome withdraws, at its break point of 1.");
}

TEST(Scorer, RefusesMoreUnitsLostThanFielded) {
  EXPECT_THAT([] { game(2, {.destroyed = {60, 60}, .one_stand = {60}}, {}); },
              is_refused(Cause::impossible, "Rome fielded 2 units"));
}

TEST(Scorer, ReadsPointsAsPeopleListThem) {
  const auto destroyed = [](const char* typed) {
    return casualties_in({{"destroyed", typed}}, "", "Rome").destroyed;
  };
  for (const char* typed : {"60, 60, 35", " 60 60;35 ", "2x60 + 35", "2 × 60 and 35", "2*60,35"})
    EXPECT_THAT(destroyed(typed), ::testing::ElementsAre(60, 60, 35)) << typed;
  for (const char* typed : {"lots", "-60", "60.5", "2x", "x60", "100x60", "123456"})
    EXPECT_THAT([&] { destroyed(typed); }, is_refused(Cause::impossible, "list each unit's points")) << typed;
}

TEST(Scorer, AnswersAProgram) {
  const Json question =
      Json::parse(R"({"sides": [{"units": 3, "destroyed": [60], "one_stand": [35]}, {"units": 8}]})");
  const Json answer = scorer().answer(Input(question, "The request"));
  EXPECT_EQ(answer["winner"], 1);
  EXPECT_EQ(
      answer["sides"][0],
      Json::parse(
          R"({"break_point": 2, "units_lost": 1.5, "withdrew": false, "earned": 0, "victory_points": 0})"));
  EXPECT_EQ(answer["sides"][1]["victory_points"], 80);
}

}  // namespace
}  // namespace cursus::tabletop
