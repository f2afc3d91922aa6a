#include <gmock/gmock.h>

#include "app/rule_sets.hpp"
#include "cursus/host/bots.hpp"
#include "cursus/host/powers.hpp"
#include "support/club.hpp"
#include "support/refusals.hpp"

namespace cursus::app {
namespace {

class SoloGames : public ::testing::Test, public testing::Club {
 protected:
  SoloGames() : Club(rule_sets()) {}

  host::Caller found(const std::string& visitor = "") {
    return {
        host::found_solo_game(host, host.rule_sets().front(), {.preset = "club"}, "rome", visitor).campaign,
        "rome"};
  }
};

TEST_F(SoloGames, ATurnIsPlayedOnceWhenThePlayerSays) {
  const host::Caller rome = found();
  EXPECT_FALSE(host.situation(rome).deadline);
  EXPECT_THAT(host.view(rome).waiting_for, ::testing::ElementsAre("rome"));
  EXPECT_EQ(host::play_solo_turn(host, rome, "250bc-council"), "250bc-spring");
  EXPECT_EQ(host::play_solo_turn(host, rome, "250bc-council"), "250bc-spring");
  EXPECT_THAT(host.view(rome).waiting_for, ::testing::ElementsAre("rome"));
  EXPECT_THAT([&] { host::play_solo_turn(host, rome, "250bc-fall"); },
              testing::is_refused(Cause::conflict, "250bc-spring"));
}

TEST_F(SoloGames, KeepOnlyTheLatestRevisionsOfASheet) {
  const host::Caller rome = found();
  // They are pruned at every eighth.
  for (int revision = 1; revision <= 112; ++revision)
    EXPECT_EQ(host.submit(rome, {.turn = "250bc-council", .orders = "No orders"}).revision, revision);
  EXPECT_EQ(count_rows("sheets WHERE seat = 'rome'"), 100);
}

TEST_F(SoloGames, OnlyAnIdleOneMakesRoomAndLeavesNothing) {
  host::set_solo_limit(host, 2);
  const host::Caller played = found();
  const host::Caller idle = found();
  host::play_solo_turn(host, idle, "250bc-council");
  EXPECT_THAT([&] { found(); }, testing::is_refused(Cause::too_fast, "keeps 2 games"));
  EXPECT_EQ(count_rows("campaigns"), 2);

  now += std::chrono::hours(25);
  host::play_solo_turn(host, played, "250bc-council");
  found();
  EXPECT_THAT([&] { host.view(idle); }, testing::is_refused(Cause::not_found, "no campaign"));
  EXPECT_EQ(host.view(played).turn, "250bc-spring");
  EXPECT_EQ(count_rows("campaigns"), 2);
  EXPECT_EQ(count_rows("turns"), 3);
  EXPECT_EQ(count_rows("snapshots"), count_rows("journal"));
  EXPECT_EQ(count_rows("pragma_foreign_key_check"), 0);

  host::set_solo_limit(host, 0);
  EXPECT_THAT([&] { found(); }, testing::is_refused(Cause::forbidden, "does not offer"));
}

TEST_F(SoloGames, OneVisitorHasOnlyAShareOfThem) {
  const host::Caller others = found("192.0.2.9");
  now += std::chrono::hours(1);
  const host::Caller first = found("192.0.2.1");
  now += std::chrono::hours(1);
  for (int game = 2; game <= 5; ++game) found("192.0.2.1");
  EXPECT_THAT([&] { found("192.0.2.1"); }, testing::is_refused(Cause::too_fast, "from your network"));
  found("192.0.2.2");
  EXPECT_EQ(count_rows("campaigns"), 7);
  EXPECT_EQ(count_rows("settings WHERE value LIKE '%192.0.2%'"), 0);

  now += std::chrono::hours(25);
  found("192.0.2.1");
  EXPECT_THAT([&] { host.view(first); }, testing::is_refused(Cause::not_found, "no campaign"));
  EXPECT_EQ(host.view(others).turn, "250bc-council");
  EXPECT_EQ(count_rows("campaigns"), 7);
}

TEST_F(SoloGames, OneThatIsDeletedOrFinishedDoesNotCount) {
  const host::Caller deleted = found("192.0.2.1");
  const host::Caller finished = found("192.0.2.1");
  for (int game = 3; game <= 5; ++game) found("192.0.2.1");
  host::delete_solo_game(host, deleted);
  EXPECT_THAT([&] { host.view(deleted); }, testing::is_refused(Cause::not_found, "no campaign"));
  EXPECT_EQ(count_rows("pragma_foreign_key_check"), 0);
  found("192.0.2.1");
  host::end_campaign(host, {finished.campaign, Seat(coordinator_seat)}, {.reason = "Enough"});
  found("192.0.2.1");
  EXPECT_TRUE(host.situation(finished).over);
  EXPECT_THAT([&] { found("192.0.2.1"); }, testing::is_refused(Cause::too_fast, "from your network"));

  host::set_solo_limit(host, 6);
  found("192.0.2.2");
  EXPECT_THAT([&] { host.view(finished); }, testing::is_refused(Cause::not_found, "no campaign"));
}

TEST_F(SoloGames, AClubsCampaignCannotBeDeleted) {
  const RuleSet& rules = host.rule_sets().front();
  founded = Club::found(rules, {.pack = rules.built_in_pack()});
  EXPECT_THAT([&] { host::delete_solo_game(host, seat("rome")); },
              testing::is_refused(Cause::forbidden, "against the bots"));
}

}  // namespace
}  // namespace cursus::app
