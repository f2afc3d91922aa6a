// A mail amends what is lodged as it amends a sheet.

#include "cursus/host/calendar.hpp"
#include "support/mail_club.hpp"

namespace cursus::testing {
namespace {

class LodgedByMail : public MailClub {
 protected:
  void lodge(const std::string& body) { send(Post{.body = "Orders for Council, 249 BC:\n" + body}); }
  host::Lodging lodging() { return host::Calendars(host).lodged(seat("rome")).at(3); }
  std::string orders() {
    std::string all;
    for (const Reading& order : lodging().advice.orders) all += order.sentence;
    return all;
  }
};

TEST_F(LodgedByMail, NoFurtherOrdersLeavesWhatIsLodged) {
  lodge("Build a temple.");
  lodge("No further orders.");
  EXPECT_EQ(lodging().text, "Build a temple.");
  lodge("No orders.");
  EXPECT_EQ(lodging().text, "No orders.");
  lodge("Cancel all orders.");
  EXPECT_FALSE(lodging().lodged_at);
}

TEST_F(LodgedByMail, AnAdditionThatIsSentAgainDoesNotDouble) {
  lodge("Build a temple.");
  lodge("Also build a temple.");
  lodge("Ally with Gaul.");
  lodge("Also build a temple.");
  EXPECT_EQ(orders(), "Build a temple.Build a temple.Ally with Gaul.");
}

TEST_F(LodgedByMail, WhatCannotBeTakenYetIsKeptAndCanBeReplaced) {
  lodge("Build 2 CU for Army-9. Build 1 CU for Army-2.");
  lodge("Build 3 CU for Army-2.");
  lodge("Build 1 CU for Army-9.");
  EXPECT_EQ(lodging().text, "Build 1 CU for Army-9.\nBuild 3 CU for Army-2.\n");
}

TEST_F(LodgedByMail, AnOrderCanBeWithdrawnByItself) {
  lodge("Build a temple. Ally with Gaul.");
  lodge("Scrap the temple.");
  EXPECT_EQ(orders(), "Ally with Gaul.");
}

}  // namespace
}  // namespace cursus::testing
