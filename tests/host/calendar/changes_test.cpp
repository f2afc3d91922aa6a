#include "host/calendar/calendar_club.hpp"

namespace cursus::testing {
namespace {

using Changes = CalendarClub;

TEST_F(Changes, ASkippedDateMovesTheDeadlineAndCanComeBack) {
  found_toy();
  change({.skip = {"next", "2027-01-17"}});
  EXPECT_EQ(view().deadline, at("2027-01-24 12:00"));
  change({.unskip = {"2027-01-10"}});
  EXPECT_EQ(view().deadline, at("2027-01-10 12:00"));
  run_until("2027-01-11");
  EXPECT_EQ(view().deadline, at("2027-01-24 12:00"));
  EXPECT_THAT([&] { change({.skip = {"2027-01-18"}}); },
              is_refused(Cause::impossible, "The next is 2027-01-17"));
}

TEST_F(Changes, AnExtensionKeepsTheHourAndIsToldWithItsReason) {
  now = at("2027-03-01");
  found_toy({{"deadline", "2nd Thursday"}, {"timezone", "America/New_York"}});
  change({.extend = "a week", .reason = "Half of us are at a show"});
  EXPECT_EQ(view().deadline, at("2027-03-19 04:00"));
  EXPECT_EQ(host.news(seat("blue")).events.back().text,
            "The deadline for turn-1 is midnight at the end of Thursday 18 March 2027 (America/New_York). "
            "Reason: Half of us are at a show.");
}

TEST_F(Changes, WhatChangesNothingIsToldToNobody) {
  found_toy();
  change({.settings = view().settings, .paused = false, .due = "2027-01-10 12:00"});
  EXPECT_EQ(host.news(seat("red")).events.back().kind, "started");
}

TEST_F(Changes, APauseStopsDeadlinesRemindersAndTheGamesOwnLimits) {
  found_toy();
  send("red", "claim");
  change({.paused = true});
  run_until("2027-01-22 12:00");
  send("blue", "march");
  EXPECT_FALSE(view().deadline);
  EXPECT_THAT(mailed("no orders from you"), IsEmpty());
  EXPECT_THAT([&] { change({.extend = "1 day"}); }, is_refused(Cause::conflict, "paused"));

  change({.paused = false});
  EXPECT_EQ(view().deadline, at("2027-01-31 12:00"));
  run_until("2027-01-24 11:59");
  EXPECT_TRUE(host.situation(umpire()).reason_to_wait);
  run_until("2027-01-24 12:00");
  EXPECT_FALSE(host.situation(umpire()).reason_to_wait);
}

TEST_F(Changes, APauseMadeByMistakeLeavesTheDeadline) {
  found_toy();
  run_until("2027-01-09 12:00");
  change({.paused = true});
  now += 5min;
  change({.paused = false});
  EXPECT_EQ(view().deadline, at("2027-01-10 12:00"));
}

TEST_F(Changes, AMistakeInOnePartChangesNothing) {
  found_toy();
  EXPECT_THAT([&] { change({.settings = {{"grace", "1 hour"}}, .due = "2026-01-01"}); },
              is_refused(Cause::impossible, "already passed"));
  EXPECT_THAT([&] { change({.settings = {{"grase", "1 hour"}}}); },
              is_refused(Cause::impossible, "Did you mean \"grace\""));
  EXPECT_THAT([&] { change({.extend = "3"}); }, is_refused(Cause::impossible, "3 days"));
  EXPECT_THAT([&] { change({.extend = "1 day", .turn = "turn-0"}); }, is_refused(Cause::conflict, "turn-1"));
  EXPECT_THAT([&] { calendars.change(seat("red"), {.paused = true}); },
              is_refused(Cause::forbidden, "coordinator"));
  EXPECT_EQ(view().settings.at("grace"), "none");
  EXPECT_EQ(view().deadline, at("2027-01-10 12:00"));
}

TEST_F(Changes, TheHostsOptionsAreSpelledForTheCoordinatorAndKeptFromTheGame) {
  EXPECT_THAT([&] { found_250bc({.options = {{"dedline", "weekly"}}}); },
              is_refused(Cause::impossible, "Did you mean \"deadline\""));
  EXPECT_THAT([&] { found_250bc({.options = {{"year", "3"}}}); },
              is_refused(Cause::impossible, "Did you mean \"years\""));
  EXPECT_THAT([&] { found_250bc({.options = {{"reminder", "soon"}}}); },
              is_refused(Cause::impossible, "reminder must be"));
  found_250bc({.options = {{"deadline", "weekly"}, {"digest", "club@example.org"}, {"years", "3"}}});
  EXPECT_EQ(view().settings.at("deadline"), "Midnight every Monday");
}

}  // namespace
}  // namespace cursus::testing
