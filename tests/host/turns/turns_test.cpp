#include "cursus/core/keyed_dice.hpp"
#include "support/hosted.hpp"
#include "support/refusals.hpp"

namespace cursus::testing {
namespace {

using namespace std::chrono_literals;
using ::testing::ElementsAre;
using ::testing::IsEmpty;
using Turns = Hosted;

TEST_F(Turns, ARepeatAnswersTheSameAndChangesNothingEvenAfterVictory) {
  for (int turn = 0; turn < 3; ++turn) resolve(red.campaign);
  EXPECT_EQ(host.resolve(coordinator, {.turn = "turn-1", .attempt = 1}).next, "turn-2");
  EXPECT_EQ(host.resolve(coordinator, {.turn = "turn-3"}).next, "turn-4");
  EXPECT_EQ(sql("SELECT count(*) FROM journal"), "4");
  EXPECT_THAT([&] { resolve(red.campaign); }, is_refused(Cause::conflict, "over"));
  EXPECT_THAT([&] { send(red, "march"); }, is_refused(Cause::conflict, "over"));
  EXPECT_THAT(host.view(red).waiting_for, IsEmpty());
}

TEST_F(Turns, OnlyTheCurrentTurnAndAttemptCanBeResolved) {
  EXPECT_THAT([&] { host.resolve(coordinator, {.turn = "turn-2"}); },
              is_refused(Cause::conflict, "is turn-1"));
  EXPECT_THAT(([&] { host.resolve(coordinator, {.turn = "turn-1", .attempt = 2}); }),
              is_refused(Cause::conflict, "attempt 1"));
  EXPECT_THAT([&] { host.resolve(red, {.turn = "turn-1"}); }, is_refused(Cause::forbidden, "coordinator"));
  EXPECT_THAT([&] { host.report(red, "turn-1"); }, is_refused(Cause::not_found, "no report"));
}

TEST_F(Turns, AReasonToWaitHoldsUnlessItIsForced) {
  send(red, "claim");
  EXPECT_THAT([&] { resolve(red.campaign); }, is_refused(Cause::conflict, "A claim is open."));
  EXPECT_EQ(host.resolve(coordinator, {.turn = "turn-1", .force = true}).next, "turn-2");
}

TEST_F(Turns, ATimeLimitFallsDueAtItsSecond) {
  send(red, "claim");
  now += 1h - 1s;
  EXPECT_THAT(host.campaigns_due(), IsEmpty());
  now += 1s;
  EXPECT_THAT(host.campaigns_due(), ElementsAre(red.campaign));
  host.catch_up(red.campaign);
  host.catch_up(red.campaign);
  EXPECT_THAT(host.campaigns_due(), IsEmpty());
  EXPECT_THAT(kinds(host.news(blue).events), ElementsAre("started", "claim", "claim-stands"));
}

TEST_F(Turns, EveryChangeCatchesUpFirst) {
  send(red, "claim");
  now += 2h;
  EXPECT_THAT(host.check(blue, {.turn = "turn-1", .orders = "claim"}).receipt.problems, IsEmpty());
  EXPECT_THAT(send(blue, "claim").receipt.problems, IsEmpty());
  now += 2h;
  resolve(red.campaign);
  EXPECT_THAT(kinds(host.report(red, "turn-1").events),
              ElementsAre("started", "claim", "claim-stands", "claim", "claim-stands", "resolved"));
}

TEST_F(Turns, AGameThatThrowsChangesNothing) {
  send(red, "crash");
  EXPECT_THROW(resolve(red.campaign), std::logic_error);
  EXPECT_EQ(host.view(red).state.at("round"), 1);
  send(red, "march");
  EXPECT_EQ(resolve(red.campaign).next, "turn-2");
}

TEST_F(Turns, AChangeByAnotherProcessIsSeenAtOnce) {
  ASSERT_EQ(host.view(red).turn, "turn-1");
  store::Store other_store(file, {});
  host::Host(other_store, {toy_rules()}, [&] { return now; }).resolve(coordinator, {.turn = "turn-1"});
  EXPECT_EQ(host.view(red).state.at("round"), 2);
  EXPECT_EQ(sql("SELECT group_concat(cu) FROM forces"), "2");
}

TEST_F(Turns, AReportRevealsTheSecretThatWasPromised) {
  const std::string promised = host.view(red).dice.turn;
  EXPECT_EQ(host.news(red).secret, std::nullopt);
  resolve(red.campaign);
  const host::Report report = host.report(red, "turn-1");
  const Secret secret = digest_from_hex(report.secret.value()).value();
  EXPECT_EQ(commitment_to(secret), promised);
  EXPECT_EQ(KeyedDice(secret, {}).roll({}, "turn-1/luck", 20), report.events.back().rolls.at(0).dice);
  EXPECT_NE(host.view(red).dice.turn, promised);
}

TEST_F(Turns, TheHiddenSecretAndTheSeedWaitForTheEnd) {
  const host::Caller player{found({.seed = 7}).campaign, "red"};
  for (int turn = 0; turn < 3; ++turn) {
    const host::Commitments dice = host.view(player).dice;
    EXPECT_TRUE(dice.seeded);
    EXPECT_FALSE(dice.seed || dice.hidden_secret);
    resolve(player.campaign);
  }
  const host::Commitments dice = host.view(player).dice;
  EXPECT_EQ(dice.seed, 7U);
  EXPECT_EQ(commitment_to(digest_from_hex(dice.hidden_secret.value()).value()), dice.hidden);
}

TEST_F(Turns, OnlyASeedMakesDiceRepeat) {
  const auto secrets = [&](std::optional<std::uint64_t> seed) {
    const host::Commitments dice = host.view({found({.seed = seed}).campaign, "red"}).dice;
    return std::pair(dice.turn, dice.hidden);
  };
  EXPECT_EQ(secrets(0), secrets(0));
  EXPECT_NE(secrets(0), secrets(1));
  EXPECT_NE(secrets(std::nullopt), secrets(std::nullopt));
}

}  // namespace
}  // namespace cursus::testing
