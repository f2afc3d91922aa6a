#include "host/calendar/calendar_club.hpp"

namespace cursus::testing {
namespace {

using Silence = CalendarClub;

TEST_F(Silence, APlayerWithOnlyOrdersThatLastIsRemindedAndDoesNotKeepTheCampaignGoing) {
  found_250bc({.options = {{"deadline", "Sundays at noon"}}, .position = {{"turn", "250bc-spring"}}});
  const Json evades{{"verb", "evade"}, {"force", "Fleet-1"}, {"always", true}};
  host.submit(seat("rome"), {.turn = turn(), .orders = std::vector<Json>{evades}});
  run_until("2027-01-25");
  EXPECT_EQ(turn(), "250bc-winter");
  EXPECT_TRUE(view().paused);
  EXPECT_THAT(mailed("We have no orders from you yet"), ElementsAre("rome", "rome"));
  EXPECT_EQ(host.sheet(seat("rome")).receipt.orders.at(0).order, evades);
}

}  // namespace
}  // namespace cursus::testing
