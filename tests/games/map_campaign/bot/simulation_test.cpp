#include <gmock/gmock.h>

#include "cursus/games/map_campaign.hpp"
#include "support/random_play/random_game.hpp"
#include "support/random_play/trials.hpp"

// Short, seeded runs of the trials. docs/contributor/bot.md has the commands for the full ones.
namespace cursus::map_campaign {
namespace {

int wins_in(std::uint64_t games_a_faction, Rivals rivals) {
  int wins = 0;
  for (const FactionId faction : RandomGame::pack()->factions.ids()) {
    for (std::uint64_t game = 0; game < games_a_faction; ++game)
      wins += bot_wins(faction, rivals, 700000 + 1000 * faction.index + game) ? 1 : 0;
  }
  return wins;
}

TEST(Simulation, HasTheHistoryOfAGameThatIsWrittenAndRead) {
  const Pack& pack = *RandomGame::pack();
  const Pack bare = bot::without_army_lists(pack);
  const auto rules = rule_set().read_pack(rule_set().built_in_pack());
  const bot::Bot player(pack);
  const auto sheet = [&](const State& state, FactionId faction) {
    return player.sheet(bot::outlook_of(pack, state, faction));
  };
  for (std::uint64_t seed = 0; seed < 6; ++seed) {
    SCOPED_TRACE(seed);
    std::unique_ptr<Game> written;
    const Playout slow = play_by_advice(*rules, trial_match(seed), &written);
    EXPECT_THAT(slow.refused, ::testing::IsEmpty());

    bot::Simulation typed(pack, trial_match(seed));
    typed.play_out(sheet);
    EXPECT_EQ(Json::diff(MapCampaign(RandomGame::pack(), typed.state()).save(), written->save()),
              Json::array());

    bot::Simulation unread(bare, trial_match(seed), true);
    unread.play_out(sheet);
    EXPECT_EQ(Json::diff(MapCampaign(RandomGame::pack(), unread.state()).view(spectator_seat),
                         written->view(spectator_seat)),
              Json::array());

    const Playout fast = play_out(*rules, trial_match(seed));
    EXPECT_EQ(std::tie(fast.finished, fast.turns, fast.battles, fast.winners),
              std::tie(slow.finished, slow.turns, slow.battles, slow.winners));
  }
}

TEST(Simulation, StopsAGameThatDoesNotEnd) {
  const Playout playout =
      bot::bots_for(RandomGame::pack())->play({.setup = {.options = {{"victory", "60"}}}, .most_turns = 12});
  EXPECT_FALSE(playout.finished);
  EXPECT_EQ(std::pair(playout.turns, playout.seasons), std::pair(12, 9));
  EXPECT_THAT(playout.winners, ::testing::IsEmpty());
}

TEST(Trials, NoOrderOfTheBotsIsRefused) {
  for (std::uint64_t seed = 100; seed < 130; ++seed) {
    for (const Problem& problem : refusals_in_game(seed))
      ADD_FAILURE() << seed << ": " << problem.message << '\n' << problem.source;
  }
}

TEST(Trials, TheBotBeatsRandomPlayers) { EXPECT_GE(wins_in(3, Rivals::random_players), 22); }

/// Of 2,000 games an even share is 250, with a standard deviation of 14.8. A bot that broke even on its
/// fleets would fall three deviations short once in 700 tries.
TEST(Trials, TheBotIsNoWorseForSailing) { EXPECT_GE(wins_in(250, Rivals::landlubbers), 206); }

}  // namespace
}  // namespace cursus::map_campaign
