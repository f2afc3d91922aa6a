// A clock that is wrong, and a club that has left.

#include "cursus/host/archive.hpp"
#include "cursus/host/outbox.hpp"
#include "cursus/store/bots.hpp"
#include "cursus/store/inbox.hpp"
#include "host/calendar/calendar_club.hpp"

namespace cursus::testing {
namespace {

class WrongClock : public CalendarClub {
 protected:
  void SetUp() override { ticker.tick(now += 5min); }

  /// The ticker acts on the wrong time, as it does when the server starts with it.
  void jump_and_return(std::chrono::seconds by) {
    const Time truth = now;
    ticker.tick(now += by);
    ticker.tick(now = truth + 3s);
  }

  app::Ticker ticker{host};
};

constexpr std::chrono::days a_year{365};

TEST_F(WrongClock, AJumpOfAFewSecondsChangesNothingAndOneThatLastsIsBelieved) {
  found_toy();
  send("red", "march");
  send("blue", "march");
  const Time truth = now;
  for (const auto second : {0s, 1s, 2s}) ticker.tick_warily(now = truth + a_year + second);
  for (auto second = 3s; second < 10s; ++second) ticker.tick_warily(now = truth + second);
  EXPECT_EQ(turn(), "turn-1");
  EXPECT_EQ(view().deadline, at("2027-01-10 12:00"));
  EXPECT_THAT(mailed("deadline-moved"), IsEmpty());
  for (auto second = 0s; second < 10s; ++second) ticker.tick_warily(now = truth + a_year + second);
  EXPECT_EQ(turn(), "turn-2");
}

TEST_F(WrongClock, AnExtendedDeadlineAndASkippedDayComeBack) {
  found_toy();
  change({.skip = {"2027-01-17"}, .extend = "2 days"});
  jump_and_return(a_year);
  EXPECT_EQ(view().deadline, at("2027-01-12 12:00"));
  EXPECT_THAT(mailed("clock was wrong"), UnorderedElementsAre("red", "blue"));
  EXPECT_EQ(host::Outbox(host).due(100).size(), host::Outbox(host).unsent().size());
  run_until("2027-01-12 12:00");
  EXPECT_EQ(turn(), "turn-2");
  EXPECT_EQ(view().deadline, at("2027-01-24 12:00"));
}

TEST_F(WrongClock, ATurnThatItOpenedGetsATrueDeadlineAndTakesMail) {
  found_toy();
  send("red", "march");
  send("blue", "march");
  jump_and_return(a_year);
  EXPECT_EQ(turn(), "turn-2");
  EXPECT_EQ(view().deadline, at("2027-01-10 12:00"));
  store.read([&](const store::Reader& reader) {
    EXPECT_EQ(store::opening_time(reader, reader.head(founded.campaign).value()), now);
  });
}

TEST_F(WrongClock, ACoordinatorWhoWasAskedTooSoonIsAskedAgainOnTime) {
  found_toy({{"at_deadline", "ask"}});
  send("red", "march");
  send("blue", "march");
  jump_and_return(a_year);
  run_until("2027-01-10 12:00");
  EXPECT_THAT(mailed("yours to resolve"), ElementsAre("coordinator", "coordinator"));
}

TEST_F(WrongClock, OneThatFallsBehindMovesNothingHoweverOften) {
  found_toy();
  for (int time = 0; time < 2; ++time) jump_and_return(-a_year);
  EXPECT_EQ(view().deadline, at("2027-01-10 12:00"));
  EXPECT_THAT(mailed("deadline-moved"), IsEmpty());
}

class Deserted : public CalendarClub {
 protected:
  void found_with(std::vector<Seat> bots = {}) {
    found(ancient.rule_set, {.pack = ancient.pack,
                             .setup = {.options = {{"battles", "dice"}}},
                             .players = {{"rome", "rome@example.org"}, {"coordinator", "umpire@example.org"}},
                             .seed = 1,
                             .bots = std::move(bots)});
  }

  /// Whether the campaign is paused after so many deadlines.
  bool pauses_after(int deadlines) {
    for (; deadlines > 0; --deadlines) {
      now = view().deadline.value();
      host.catch_up(founded.campaign);
    }
    return view().paused;
  }
};

TEST_F(Deserted, TwoSilentTurnsInARowPauseItAndAllAreTold) {
  found_with();
  EXPECT_FALSE(pauses_after(1));
  send("rome", "No orders.");
  EXPECT_FALSE(pauses_after(2));
  EXPECT_TRUE(pauses_after(1));
  EXPECT_THAT(mailed("for two turns"), UnorderedElementsAre("rome", "coordinator"));
  EXPECT_THAT(host.campaigns_due(), IsEmpty());
  change({.paused = false});
  EXPECT_FALSE(pauses_after(1));
  EXPECT_TRUE(pauses_after(1));
}

TEST_F(Deserted, BotsAndStandInsAreNotPeople) {
  found_with({"gaul"});
  store.write([&](store::Writer& writer) { store::set_stand_in_after(writer, founded.campaign, 0); });
  EXPECT_TRUE(pauses_after(2));
}

TEST_F(Deserted, TurnsThatEndByTheGamesOwnTimeLimitsCountToo) {
  const app::ChosenRules rules = app::choose_rules("rome-expands");
  host::Host other(store, {rules.rule_set}, [this] { return now; });
  founded.campaign = other
                         .found(host::draft_campaign(rules.rule_set,
                                                     {.name = "Friday Night", .pack = rules.pack, .seed = 1}))
                         .campaign;
  other.resolve(umpire(), {.turn = other.view(umpire()).turn});  // which starts the game's clock
  for (int day = 0; day < 200; ++day) {
    now += 25h;
    for (const std::string& due : other.campaigns_due()) other.catch_up(due);
  }
  EXPECT_TRUE(host::Calendars(other).view(umpire()).paused);
  EXPECT_EQ(host::Archive(other).steps(umpire()).size(), 4U);
}

TEST_F(Deserted, LodgedOrdersAndACoordinatorWhoResolvesKeepItGoing) {
  found_with();
  resolve();
  resolve();
  calendars.lodge(seat("rome"), calendars.lodged(seat("rome")).at(2).turn, "No orders.");
  EXPECT_FALSE(pauses_after(5));
  EXPECT_TRUE(pauses_after(1));
}

}  // namespace
}  // namespace cursus::testing
