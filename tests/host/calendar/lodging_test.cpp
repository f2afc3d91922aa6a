#include "cursus/host/rewinds.hpp"
#include "host/calendar/calendar_club.hpp"

namespace cursus::testing {
namespace {

class Lodged : public CalendarClub {
 protected:
  Lodged() {
    found_250bc();
    calendars.lodge(seat("rome"), "250bc-spring", "Army-1 attacks Bruttium.\nArmy-9 holds.");
  }

  host::Acknowledgement sheet() { return host.sheet(seat("rome")); }
  void rewind_to_council() { host::rewind(host, umpire(), {.turn = "250bc-council", .reason = "A slip"}); }
};

TEST_F(Lodged, OrdersAreReadWhenTheirTurnOpensAndGetAReceipt) {
  EXPECT_EQ(sheet().revision, 0);
  EXPECT_THAT(mailed("Bruttium"), IsEmpty());
  run_until("2027-01-15");
  EXPECT_EQ(sheet().receipt.orders.at(0).order.at("to"), "bruttium");
  EXPECT_THAT(sheet().receipt.problems.at(0).message, HasSubstr("no Army-9"));
  EXPECT_THAT(host.view(umpire()).waiting_for, ::testing::Not(::testing::Contains("rome")));
  EXPECT_THAT(mailed("Army-1 attacks Bruttium."), ElementsAre("rome"));
}

TEST_F(Lodged, OnlyLaterTurnsTakeThemAndOnlyByThisWay) {
  EXPECT_THAT([&] { calendars.lodge(seat("rome"), "250bc-council", "No orders"); },
              is_refused(Cause::conflict, "being played now"));
  EXPECT_THAT([&] { calendars.lodge(seat("rome"), "spring", "No orders"); },
              is_refused(Cause::conflict, "250bc-spring"));
  EXPECT_THAT([&] { calendars.lodge(seat("rome"), "250bc-fall", std::string(65537, 'a')); },
              is_refused(Cause::too_large, "too long"));
  EXPECT_THAT([&] { host.submit(seat("rome"), {.turn = "250bc-spring", .orders = "No orders"}); },
              is_refused(Cause::conflict, "250bc-council"));
}

TEST_F(Lodged, TheyAreSecretAndCanBeWithdrawn) {
  EXPECT_FALSE(calendars.lodged(seat("gaul")).at(0).lodged_at);
  EXPECT_THAT([&] { calendars.lodged(umpire()); }, is_refused(Cause::forbidden, "sees nobody's"));
  calendars.lodge(seat("rome"), "250bc-spring", " \n");
  resolve();
  EXPECT_EQ(sheet().revision, 0);
}

TEST_F(Lodged, TheySurviveARewindUnlessTheirPlayerHadReplacedThem) {
  resolve();
  rewind_to_council();
  resolve();
  EXPECT_EQ(sheet().revision, 1);
  send("rome", "Army-1 holds.");
  rewind_to_council();
  EXPECT_FALSE(calendars.lodged(seat("rome")).at(0).lodged_at);
}

TEST_F(Lodged, TheyAndTheFeedLeaveWithTheirPlayer) {
  const std::string feed = calendars.view(seat("rome")).feed;
  const std::string name = feed.substr(feed.rfind('/') + 1);
  EXPECT_THAT(calendars.feed(seat("rome"), name), HasSubstr("BEGIN:VEVENT"));
  SQLite::Database(file, SQLite::OPEN_READWRITE).exec("UPDATE seats SET generation = 2 WHERE seat = 'rome'");
  EXPECT_THAT([&] { calendars.feed(seat("rome"), name); }, is_refused(Cause::not_found, "no calendar"));
  EXPECT_FALSE(calendars.lodged(seat("rome")).at(0).lodged_at);
  resolve();
  EXPECT_EQ(sheet().revision, 0);
}

}  // namespace
}  // namespace cursus::testing
