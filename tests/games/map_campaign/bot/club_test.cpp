#include <gmock/gmock.h>

#include "cursus/core/study.hpp"
#include "cursus/games/map_campaign.hpp"
#include "cursus/packs/built_in.hpp"
#include "games/map_campaign/rules/turn.hpp"
#include "support/random_play/random_game.hpp"
#include "support/random_play/trials.hpp"

// Whether `club` gives a club its battles, and how the bot allies and sails.
namespace cursus::map_campaign {
namespace {

using ::testing::HasSubstr;
using ::testing::IsEmpty;
using ::testing::Not;

cursus::Setup club_for(int players) {
  return {.preset = "club", .options = {{"players", std::to_string(players)}}};
}

std::shared_ptr<const Rules> club_rules() {
  static const auto rules = rule_set().read_pack(rule_set().built_in_pack());
  return rules;
}

/// Plays `games` of each built-in pack, for each of these sizes that it has the factions for.
void for_each_study(std::initializer_list<int> sizes, int games,
                    const std::function<void(const Study&)>& check) {
  const std::vector<RuleSet> engines{rule_set()};
  const std::vector<packs::BuiltIn> built_in = packs::built_in_packs(engines);
  ASSERT_EQ(built_in.size(), 3U);
  for (const packs::BuiltIn& pack : built_in) {
    const auto rules = pack.engine->read_pack(*pack.files);
    for (const int players : sizes) {
      if (players > std::ssize(rules->prospectus().factions)) continue;
      SCOPED_TRACE(pack.id + " for " + std::to_string(players));
      check(run_study({.rules = rules, .setup = club_for(players)},
                      {.games = games, .seed = 7, .most_turns = 100}, [](int /*played*/) { return true; }));
    }
  }
}

void expect_early_and_even_battles(const Study& study) {
  for (const Banner& faction : study.factions)
    EXPECT_LE(study.first_battle(faction.seat).value_or(99), 7) << faction.seat;
  EXPECT_GE(study.even_battles().value_or(Estimate{}).value, 0.55);
}

TEST(Club, TheOtherSizesMeetEarlyInEvenBattles) {
  for_each_study({2, 3, 5, 7}, 60, expect_early_and_even_battles);
}

/// The bounds are wider than docs/designer/simulation.md's figures, as these games are fewer.
TEST(Club, FourSixAndEightAlsoShareTheWins) {
  for_each_study({4, 6, 8}, 400, [](const Study& study) {
    expect_early_and_even_battles(study);
    for (const Banner& faction : study.factions) {
      const double part = study.share(faction.seat).value * static_cast<double>(study.factions.size());
      EXPECT_TRUE(part >= 0.5 && part <= 1.6) << faction.seat << " has " << part << " of its fair share";
    }
  });
}

TEST(Club, AStudyCanBeStopped) {
  const Study study = run_study({.rules = club_rules(), .setup = club_for(2)}, {.games = 50, .most_turns = 2},
                                [](int played) { return played < 3; });
  EXPECT_EQ(study.games.size(), 3U);
}

TEST(Club, TheBotsSentencesInASetUpGiveTheSameFirstBattles) {
  const Match match{.setup = club_for(4), .seed = 3, .most_turns = 12};
  const Playout written = play_by_advice(*club_rules(), match);
  const Playout typed = play_out(*club_rules(), match);
  EXPECT_THAT(written.refused, IsEmpty());
  EXPECT_EQ(written.first_battle.size(), 4U);
  EXPECT_EQ(std::tie(typed.first_battle, typed.battles), std::tie(written.first_battle, written.battles));
}

/// Of one spring in which Rome attacks an army in Gaul's Cisalpina.
Playout after_an_attack(int romans, int gauls) {
  const Pack& pack = *RandomGame::pack();
  Json position = Json::parse(R"({"turn": "250bc-spring", "territories": {"cisalpina": {"owner": "gaul"}},
      "armies": [{"faction": "rome", "at": "etruria", "general": {"command": 10}}, {"faction": "gaul", "at": "cisalpina"}]})");
  position["armies"][0]["cu"] = romans;
  position["armies"][1]["cu"] = gauls;
  const Match match{.setup = {.preset = "club", .position = position}, .seed = 1, .most_turns = 1};
  return bot::Simulation(pack, match).play_out([&](const State& /*state*/, FactionId faction) {
    if (pack[faction].id != "rome") return std::vector<Order>{};
    return std::vector<Order>{{March{.force = {.faction = faction, .number = 1},
                                     .to = find_id(pack.places, "cisalpina").value_or(PlaceId{}),
                                     .attack = true}}};
  });
}

TEST(Club, AnEvenBattleCountsMilitiaAndAnOverrunNeverReachesTheTable) {
  const auto counts = [](int romans, int gauls) {
    const Playout playout = after_an_attack(romans, gauls);
    return std::array{playout.battles, playout.table_battles, playout.even_battles};
  };
  EXPECT_EQ(counts(5, 4), (std::array{1, 1, 1}));
  EXPECT_EQ(counts(9, 5), (std::array{1, 1, 1}));
  EXPECT_EQ(counts(10, 5), (std::array{1, 1, 0}));
  EXPECT_EQ(counts(4, 4), (std::array{1, 1, 0}));
  EXPECT_EQ(counts(9, 2), (std::array{1, 0, 0}));
}

TEST(Club, ARomeThatPutsItsMoneyIntoGamesDoesNotDominate) {
  for (const cursus::Setup& setup : {cursus::Setup{.preset = "club"}, club_for(8)}) {
    int wins = 0;
    for (std::uint64_t seed = 0; seed < 30; ++seed) wins += rome_wins_by_games(setup, seed) ? 1 : 0;
    EXPECT_LT(wins, 15) << "where an even share is under 4";
  }
}

std::string advice_in(const char* seat, const Json& position) {
  return club_rules()
      ->start({.preset = "club", .position = position}, throw_away_dice())
      .game->advice(seat)
      .value_or("");
}

Json gaul_leads() {
  Json position{{"turn", "248bc-council"}};
  for (const char* land : {"aquitania", "belgica", "massilia", "west-alps", "cisalpina"})
    position["territories"][land]["owner"] = "gaul";
  position["territories"]["bruttium"]["owner"] = "rome";
  position["territories"]["syracuse"]["owner"] = "carthage";
  return position;
}

TEST(BotAlliances, NeighboursWhoAreLosingNameEachOther) {
  EXPECT_THAT(advice_in("rome", gaul_leads()), HasSubstr("Ally with Carthage."));
  EXPECT_THAT(advice_in("carthage", gaul_leads()), HasSubstr("Ally with Rome."));
  EXPECT_THAT(advice_in("gaul", gaul_leads()), Not(HasSubstr("Ally")));
  EXPECT_THAT(advice_in("rome", {{"turn", "248bc-council"}}), Not(HasSubstr("Ally")));
}

TEST(BotAlliances, ItDropsAnAllyWhoIsRunningAwayWithTheGame) {
  Json position = gaul_leads();
  position["factions"]["rome"]["allies"] = {"gaul"};
  EXPECT_THAT(advice_in("rome", position), Not(HasSubstr("Ally with Gaul")));
}

TEST(BotAtSea, AFleetSailsSeveralSeasToFetchAStrandedArmy) {
  EXPECT_THAT(
      advice_in("rome",
                Json::parse(R"({"turn": "250bc-spring", "territories": {"sardinia": {"owner": "rome"}},
      "armies": [{"faction": "rome", "at": "sardinia", "cu": 5}],
      "fleets": [{"faction": "rome", "at": "lower-adriatic-sea", "cu": 5}]})")),
      HasSubstr("to the Ionian Sea."));
}

}  // namespace
}  // namespace cursus::map_campaign
