#include "cursus/host/mailroom.hpp"
#include "host/calendar/calendar_club.hpp"

namespace cursus::testing {
namespace {

using Deadlines = CalendarClub;

TEST_F(Deadlines, In250BcOrdersAreDueAtMidnightOnTheSecondAndFourthThursday) {
  found_250bc({.options = {{"timezone", "America/New_York"}}});
  EXPECT_EQ(view().deadline, at("2027-01-15 05:00"));
  run_until("2027-01-15 04:59:59");
  EXPECT_EQ(turn(), "250bc-council");
  run_until("2027-01-15 05:00");
  EXPECT_EQ(turn(), "250bc-spring");
  EXPECT_EQ(host.view(seat("rome")).deadline, at("2027-01-29 05:00"));
}

TEST_F(Deadlines, OtherRulesAreByHandUnlessAsked) {
  found(toy_rules(), {});
  EXPECT_EQ(view().settings.at("deadline"), "By hand");
  change({.due = "2027-01-05"});
  run_until("2027-01-07");
  EXPECT_EQ(turn(), "turn-1");
}

TEST_F(Deadlines, ANewTurnGetsAFairTimeAndTheLastHasNoDeadline) {
  found_toy();
  run_until("2027-01-07 12:00");
  resolve();
  EXPECT_EQ(view().deadline, at("2027-01-10 12:00"));
  now += 1s;
  resolve();
  EXPECT_EQ(view().deadline, at("2027-01-17 12:00"));
  run_until("2027-01-25");
  EXPECT_TRUE(host.view(umpire()).over);
  EXPECT_FALSE(host.view(umpire()).deadline);
}

TEST_F(Deadlines, OnlyThoseWhoHaveNotWrittenAreRemindedAndOnce) {
  found_toy();
  send("red", "march");
  run_until("2027-01-08 11:59");
  EXPECT_THAT(mailed("no orders from you"), IsEmpty());
  run_until("2027-01-10 11:59");
  EXPECT_THAT(mailed("no orders from you"), ElementsAre("blue"));
}

TEST_F(Deadlines, LateOrdersCountInTheGracePeriod) {
  found_toy({{"grace", "2 hours"}});
  run_until("2027-01-10 13:59");
  send("red", "march");
  run_until("2027-01-10 14:00");
  EXPECT_THAT(host.report(umpire(), "turn-1").events.back().text, HasSubstr("march"));
}

TEST_F(Deadlines, ATurnEndsEarlyOnlyIfAskedAndLeavesTimeToMendASlip) {
  found_toy();
  send("red", "march");
  send("blue", "pass");
  run_until("2027-01-04 12:00");
  EXPECT_EQ(turn(), "turn-1");
  change({.settings = {{"early", "yes"}}});
  run_until("2027-01-04 12:10");
  send("blue", "march");
  run_until("2027-01-04 12:24");
  EXPECT_EQ(turn(), "turn-1");
  run_until("2027-01-04 12:25");
  EXPECT_EQ(turn(), "turn-2");

  send("red", "march");
  send("blue", "march");
  run_until("2027-01-04 12:30");
  send("blue", "a slip of which nothing stands");
  run_until("2027-01-05");
  EXPECT_EQ(turn(), "turn-2");
}

TEST_F(Deadlines, AnUnplayedBattleKeepsATurnFromEndingEarly) {
  found_250bc({.options = {{"early", "yes"}}, .position = Json::parse(R"({"turn": "250bc-spring", "armies": [
      {"faction": "rome", "name": "Army-1", "at": "bruttium", "cu": 5},
      {"faction": "carthage", "name": "Army-1", "at": "bruttium", "cu": 5}]})")});
  for (const std::string until : {"2027-01-04 12:00", "2027-01-05"}) {
    for (const Seat& name : host.view(umpire()).waiting_for) send(name, "No orders.");
    run_until(until);
    EXPECT_EQ(turn(), "250bc-summer");
  }
}

TEST_F(Deadlines, TurnsGoOnWhileABattleWaitsForItsDateAndItsPlayersAreMailed) {
  found_250bc({.options = {{"early", "yes"}, {"reminder", "none"}}, .position = Json::parse(R"({
      "turn": "250bc-spring", "battles": [{"at": "bruttium", "attacker": "carthage", "defender": "rome"}],
      "armies": [{"faction": "rome", "name": "Army-1", "at": "bruttium", "cu": 5},
                 {"faction": "carthage", "name": "Army-1", "at": "bruttium", "cu": 5}]})")});
  send("carthage", "Propose 7 January.");
  send("rome", "Accept the date.");
  for (const Seat& name : host.view(umpire()).waiting_for) send(name, "No orders.");
  run_until("2027-01-06 08:45");
  EXPECT_EQ(turn(), "250bc-summer");

  const auto is_news_mailed_by = [&](const std::string& time) {
    const std::string latest = "SELECT max(id) FROM outbox WHERE kind = 'news' AND seat = 'rome'";
    const std::string before = sql(latest);
    run_until(time);
    return sql(latest) != before;
  };
  EXPECT_TRUE(is_news_mailed_by("2027-01-06 09:00"));
  EXPECT_FALSE(is_news_mailed_by("2027-01-08 08:45"));
  EXPECT_TRUE(is_news_mailed_by("2027-01-08 09:00"));
}

TEST_F(Deadlines, TheCoordinatorIsAskedAndAskedAgain) {
  found_toy({{"at_deadline", "ask"}});
  run_until("2027-01-11 12:00");
  send("red", "march");
  run_until("2027-01-13 11:00");
  EXPECT_THAT(mailed("yours to resolve"), ElementsAre("coordinator"));
  run_until("2027-01-13 12:00");
  EXPECT_THAT(mailed("yours to resolve"), ElementsAre("coordinator", "coordinator"));
  EXPECT_THAT(view().status, HasSubstr("waits for the coordinator"));
  change({.settings = {{"at_deadline", "resolve"}}});
  run_until("2027-01-13 12:01");
  EXPECT_EQ(turn(), "turn-2");
}

TEST_F(Deadlines, ATurnWaitsForTheGameAndThenGoesOn) {
  found_toy();
  run_until("2027-01-10 11:30");
  send("red", "claim");
  run_until("2027-01-10 12:29");
  EXPECT_EQ(turn(), "turn-1");
  EXPECT_THAT(mailed("A claim is open."), UnorderedElementsAre("red", "blue", "coordinator"));
  run_until("2027-01-10 12:30");
  EXPECT_EQ(turn(), "turn-2");
}

TEST_F(Deadlines, NoReasonToWaitHoldsATurnForMoreThanAWeek) {
  found_toy();
  run_until("2027-01-10 11:30");
  send("red", "claim");
  run_until("2027-01-10 12:00");
  now = at("2027-01-17 11:30");
  send("red", "claim");
  run_until("2027-01-17 11:59");
  EXPECT_EQ(turn(), "turn-1");
  run_until("2027-01-17 12:00");
  EXPECT_EQ(turn(), "turn-2");
}

TEST_F(Deadlines, TheMailboxIsReadFirstHoweverLongThatTakes) {
  found_toy();
  store.write([&](store::Writer& writer) {
    host::use_way(writer, host::Way::in, true);
    host::note_fetch(writer, at("2027-01-10 11:59"));
  });
  run_until("2027-01-12");
  EXPECT_EQ(turn(), "turn-1");
  EXPECT_THAT(mailed("waits for the mailbox"), ElementsAre("coordinator"));
  store.write([&](store::Writer& writer) { host::note_fetch(writer, now); });
  run_until("2027-01-12");
  EXPECT_EQ(turn(), "turn-2");
}

TEST_F(Deadlines, AfterMonthsOfDowntimePlayersGetADayAndOneTurnIsResolved) {
  found_toy();
  now = at("2027-04-06 08:20");
  run_until("2027-04-07 08:59");
  EXPECT_EQ(turn(), "turn-1");
  EXPECT_THAT(host.news(seat("red")).events.back().text, HasSubstr("09:00 on Wednesday 7 April 2027"));
  run_until("2027-04-08");
  EXPECT_EQ(turn(), "turn-2");
  EXPECT_EQ(view().deadline, at("2027-04-11 12:00"));
}

TEST_F(Deadlines, DowntimeHoldsUpNoTurnForWhichAllHadWritten) {
  found_toy();
  send("red", "march");
  send("blue", "march");
  now = at("2027-04-06 08:20");
  run_until("2027-04-07");
  EXPECT_EQ(turn(), "turn-2");
}

TEST_F(Deadlines, AServerThatComesBackJustBeforeTheDeadlineGivesADayToo) {
  found_toy();
  app::Ticker ticker(host);
  for (const std::string time : {"2027-01-04 09:05", "2027-01-10 11:55", "2027-01-10 12:00"})
    ticker.tick(now = at(time));
  EXPECT_EQ(turn(), "turn-1");
  EXPECT_EQ(view().deadline, at("2027-01-11 12:00"));
}

TEST_F(Deadlines, TheGamesOwnLimitsWaitAsLongAsTheServerWasDown) {
  found_toy();
  app::Ticker ticker(host);
  send("red", "claim");
  for (const std::string time : {"2027-01-04 09:05", "2027-01-04 12:05"}) ticker.tick(now = at(time));
  run_until("2027-01-04 15:04");
  send("blue", "march");
  EXPECT_TRUE(host.situation(umpire()).reason_to_wait);
  run_until("2027-01-04 15:05");
  EXPECT_FALSE(host.situation(umpire()).reason_to_wait);
}

TEST_F(Deadlines, BotsAreReadyButByThemselvesEndNoTurnEarly) {
  std::vector<Seat> bots{"hispania", "carthage", "macedonia",     "ptolemy",
                         "seleucus", "gaul",     "indo-egyptians"};
  const cursus::Setup early{.options = {{"early", "yes"}, {"battles", "dice"}}};
  found(ancient.rule_set, {.pack = ancient.pack, .setup = early, .seed = 1, .bots = bots});
  send("rome", "No orders.");
  run_until("2027-01-04 12:00");
  EXPECT_EQ(turn(), "250bc-spring");

  bots.emplace_back("rome");
  found(ancient.rule_set, {.pack = ancient.pack, .setup = early, .seed = 1, .bots = bots});
  run_until("2027-01-05");
  EXPECT_EQ(turn(), "250bc-council");
}

TEST_F(Deadlines, AServerThatIsSeldomOnStillGetsThroughItsTurns) {
  found_toy();
  for (int week = 1; week <= 4; ++week) {
    EXPECT_EQ(turn(), "turn-1");
    app::Ticker(host).tick(now += 7 * 24h);
  }
  EXPECT_EQ(turn(), "turn-2");
}

TEST_F(Deadlines, ATurnThatCannotBeResolvedStopsNoOther) {
  found_toy();
  send("red", "crash");
  const std::string broken = founded.campaign;
  found_toy();
  now = at("2027-01-10 12:00");
  app::Ticker(host).tick(now);
  EXPECT_EQ(turn(), "turn-2");
  EXPECT_THAT(host.campaigns_due(), ElementsAre(broken));
}

}  // namespace
}  // namespace cursus::testing
