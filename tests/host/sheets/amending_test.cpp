// What a mail does to a sheet, and to which turn.

#include "support/mail_club.hpp"

namespace cursus::testing {
namespace {

class Amending : public MailClub {
 protected:
  /// Opening the order page and saving it must change nothing.
  void expect_editable() {
    const std::string before = sheet();
    const std::string text = host.sheet(seat("rome")).as_text();
    host.submit(seat("rome"), {host.view(seat("rome")).turn, text});
    EXPECT_EQ(sheet(), before) << text;
  }
};

TEST_F(Amending, AnOrderReplacesThatForcesEarlierOneAndTheReceiptShowsTheWhole) {
  host.submit(seat("rome"),
              {"250bc-spring", "Army-1 attacks Bruttium with 7 CU. Army-2 holds. Play Good Harvest."});
  EXPECT_EQ(send("Army-2 recruits 1 CU\nArmy-3 besieges Pontus"), "taken");
  EXPECT_EQ(sheet(), "attack Army-1 bruttium 7; recruit Army-2 - 1; play good-harvest; besiege Army-3");
  EXPECT_EQ(host.sheet(seat("rome")).revision, 2);
  EXPECT_THAT(answer, HasSubstr("Army-1 attacks Bruttium"));
  send("Play Plague on Carthage's Army-1.");
  EXPECT_EQ(sheet(), "attack Army-1 bruttium 7; recruit Army-2 - 1; play plague; besiege Army-3");
  expect_editable();
}

TEST_F(Amending, ATransportEndsWithANewOrderForEitherForce) {
  send("Fleet-3 transports Army-4 with 6 CU from West Sicily to Carthage. Army-2 holds.");
  send("Army-4 holds.");
  EXPECT_EQ(sheet(), "hold Army-4; hold Army-2");
  EXPECT_THAT(answer, HasSubstr("Replaced: Fleet-3 transports"));
}

TEST_F(Amending, ASentenceOfSeveralOrdersOrUnderAHeadingIsWrittenOutAgain) {
  send("Army-1:\nattack Bruttium\n\nArmies 2 and 7 recruit 1 CU each. All other forces hold.");
  send("Army-7 merges with Army-2. Army-3 besieges Pontus.");
  EXPECT_EQ(sheet(),
            "attack Army-1 bruttium 9; recruit Army-2 - 1; merge Army-7; besiege Army-3; hold Army-4; hold "
            "Army-6; hold Fleet-3; hold Fleet-5");
  expect_editable();
}

TEST_F(Amending, EveryKindOfOrderCanBePartedFromTheSentenceThatItShared) {
  for (const char* order :
       {"Fleet-3 transports Army-4 from West Sicily to Carthage",
        "Army-1 attacks Bruttium leaving 3 CU behind", "Army-2 recruits two Legions",
        "Army-2 fortifies by 1 level", "Army-7 joins Army-2 and takes command", "Fleet-3 splits off 2 CU",
        "play Plague on Carthage's Army-1", "hire 2 pirates in the Upper Adriatic Sea"}) {
    for (const std::string& text :
         {fmt::format("{} and Army-6 holds.", order), fmt::format("Army-6 holds, and {}.", order)}) {
      const Receipt both = host.submit(seat("rome"), {"250bc-spring", text}).receipt;
      ASSERT_EQ(both.orders.size(), 2U) << text;
      send("Army-6 subjugates Thrace.");
      EXPECT_EQ(host.sheet(seat("rome")).receipt.orders.size(), 2U) << text;
      expect_editable();
    }
  }
}

TEST_F(Amending, ASheetThatCameAsJsonIsAmendedToo) {
  host.submit(seat("rome"),
              {"250bc-spring", std::vector<Json>(1, Json{{"verb", "hold"}, {"force", "Army-2"}})});
  send("Army-1 holds.");
  EXPECT_EQ(sheet(), "hold Army-2; hold Army-1");
  expect_editable();
}

TEST_F(Amending, AnOrderMayRestOnOneSentBefore) {
  game = found("positions/council.json");
  send("Raise an army of 5 CU in Italia, taking in the garrison. Ally with Gaul.");
  send("Disband 1 CU from the garrison of Italia.");
  const Receipt receipt = host.sheet(seat("rome")).receipt;
  EXPECT_EQ(receipt.orders.size(), 3U) << sheet();
  expect_editable();
}

TEST_F(Amending, OnlyAnOrderOrACancellationChangesTheSheet) {
  send("Army-1 holds. Army-2 holds.");
  for (const char* text : {"Army-9 holds.", "Army-1 attacks Atlantis.", "Army-1 holds. Army-1 recruits.",
                           "Thanks!", "No builds.", "No more orders."}) {
    send(text);
    EXPECT_EQ(sheet(), "hold Army-1; hold Army-2") << text;
    EXPECT_EQ(answers.size(), 1U) << text;
  }
  send("Army-9 holds.");
  EXPECT_THAT(answer, HasSubstr("You have no Army-9"));
  EXPECT_EQ(host.sheet(seat("rome")).revision, 1);
  send("Cancel all orders. Army-3 holds.");
  EXPECT_EQ(sheet(), "hold Army-3");
  send("Cancel all orders");
  EXPECT_EQ(sheet(), "");
  send("Army-3 holds.");
  send("No orders.");
  EXPECT_EQ(sheet(), "");
  EXPECT_THAT(host.view(seat("rome")).waiting_for, Not(::testing::Contains("rome")));
}

TEST_F(Amending, OneForcesOrderCanBeCancelled) {
  for (const char* text : {"Cancel Army-2's order.", "Please cancel the order for army 2",
                           "Scratch Army-2’s orders.", "Cancel my earlier order to Army-2."}) {
    host.submit(seat("rome"), {"250bc-spring", "Army-1 holds. Army-2 recruits 1 CU. Play Good Harvest."});
    EXPECT_EQ(send(text), "taken");
    EXPECT_EQ(sheet(), "hold Army-1; play good-harvest") << text;
    EXPECT_THAT(answer, HasSubstr("Removed: Army-2 recruits")) << text;
  }
  expect_editable();
  send("Army-3 holds. Cancel Army-1's order. Army-2 holds.");
  EXPECT_EQ(sheet(), "play good-harvest; hold Army-3; hold Army-2");
  send("Cancel Army-3's order. Army-3 besieges Pontus.");
  EXPECT_EQ(sheet(), "play good-harvest; hold Army-2; besiege Army-3");
  send("Cancel the orders for Army-2 and Army-3.");
  EXPECT_EQ(sheet(), "play good-harvest");
}

TEST_F(Amending, CancellingTheLastOrderLeavesAnEmptySheetThatCountsAsSent) {
  send("Fleet-3 transports Army-4 with 6 CU from West Sicily to Carthage.");
  send("Cancel Army-4's order.");
  EXPECT_EQ(sheet(), "");
  EXPECT_THAT(host.view(seat("rome")).waiting_for, Not(::testing::Contains("rome")));
  expect_editable();
}

TEST_F(Amending, OnlyAPlainCancellationCancels) {
  send("Army-1 holds. Army-2 holds.");
  for (const char* text :
       {"Don't cancel Army-1's order.", "Cancel Army-1's order?", "Cancel Gaul's Army-1's order.",
        "Cancel Army-1's order if Gaul attacks.", "Cancel Army-12's order.", "Cancel Army-3's order."}) {
    send(text);
    EXPECT_EQ(sheet(), "hold Army-1; hold Army-2") << text;
  }
  EXPECT_THAT(answer, HasSubstr("Nothing was cancelled"));
}

TEST_F(Amending, ABattleIsReportedAndConfirmedByMailAndTheSheetStands) {
  game = found("positions/battle.json");
  send("Army-2 holds. If Army-1 wins, it holds.");
  send("If Army-1 wins, it subjugates Syracuse.");
  const std::string standing = sheet();
  EXPECT_EQ(standing, "hold Army-2; besiege Army-1");
  expect_editable();
  EXPECT_EQ(send("Battle of Syracuse: Rome won. Carthage lost two Infantry."), "taken");
  EXPECT_EQ(send_as("carthage", {.body = "Confirm the result at Syracuse."}), "taken");
  EXPECT_TRUE(host.view(seat("rome")).state.at("battles").empty());
  EXPECT_EQ(sheet(), standing);
  EXPECT_EQ(host.sheet(seat("carthage")).revision, 0);
}

TEST_F(Amending, TheCoordinatorRulesAndAnnouncesByMail) {
  game = found("positions/battle.json");
  send("Battle of Syracuse: Rome won. Carthage lost two Infantry.");
  send_as("carthage", {.body = "Dispute the result at Syracuse: they lived."});
  Post post{.body = "Uphold the result at Syracuse.",
            .from = "umpire@example.org",
            .to = inbox.private_address(seat("coordinator"))};
  EXPECT_EQ(send(post), "taken");
  EXPECT_TRUE(host.view(seat("rome")).state.at("battles").empty());
  post.subject = "Announcement";
  send(post);
  EXPECT_THAT(mail_to("carthage@example.org").subject, HasSubstr("Announcement from the coordinator"));
}

TEST_F(Amending, AReplyToAnOldTurnsMailIsRefusedAndSaysSo) {
  send("Army-2 holds.");
  const render::Mail spring = answers.at(0);
  resolve();
  const render::Mail summer = mail_to("rome@example.org");
  for (const std::string& subject :
       {"Re: " + spring.subject, std::string("AW: [Mare Nostrum] Spring 250 BC"),
        std::string("250 BC spring"), std::string("spring orders"),
        std::string("=?utf-8?q?Spring=C2=A0250?="), std::string("Winter 251 BC")}) {
    EXPECT_EQ(send({.body = "Army-2 holds.", .subject = subject}), "late") << subject;
    EXPECT_THAT(answer, HasSubstr("the turn being played is Summer, 250 BC"));
  }
  EXPECT_EQ(
      send({.body = "Army-2 holds.", .headers = "In-Reply-To: <" + mail::message_id_of(spring) + ">\n"}),
      "late");
  EXPECT_EQ(deliver(message({.body = "Army-2 holds."}), {.arrived = now - std::chrono::hours(1)}), "late");
  EXPECT_EQ(sheet(), "");
  EXPECT_EQ(send({.body = "Army-2 holds.", .subject = "Re: " + summer.subject}), "taken");
  EXPECT_EQ(deliver(message({.body = "Army-7 holds."}), {.arrived = now - std::chrono::minutes(10)}),
            "taken");
  EXPECT_EQ(sheet(), "hold Army-2; hold Army-7");
}

TEST_F(Amending, ATurnInTheCampaignsNameIsNotTheMails) {
  game = found("samples/position.json", "Winter 251 BC and after");
  EXPECT_EQ(send({.body = "Army-2 holds.", .subject = "Re: [Winter 251 BC and after] Spring 250 BC"}),
            "taken");
}

TEST_F(Amending, OrdersForLaterTurnsAreLodged) {
  send({.body = "Army-2 holds.\n\nOrders for Summer 250 BC:\nArmy-7 holds.\n"});
  send({.body = "Army-1 holds.", .subject = "Autumn 250 BC"});
  EXPECT_THAT(answer, HasSubstr("lodged for Fall, 250 BC"));
  EXPECT_EQ(sheet(), "hold Army-2");
  resolve();
  EXPECT_EQ(sheet(), "hold Army-7");
  resolve();
  EXPECT_EQ(sheet(), "hold Army-1");
}

TEST_F(Amending, RequestsAreAnsweredWhateverTheTurn) {
  send("Army-2 holds.");
  send({.body = "Status?\n\nThanks,\nRome", .subject = "Re: Winter 251 BC"});
  EXPECT_EQ(answers.size(), 1U);
  EXPECT_THAT(answer, HasSubstr("Army-2 holds"));
  send({.subject = "HELP"});
  EXPECT_THAT(answer, HasSubstr("A mail amends your sheet"));
  send("Army-7 holds. Please send my link.");
  EXPECT_EQ(sheet(), "hold Army-2; hold Army-7");
  EXPECT_EQ(host.identify(answer.substr(answer.find("join/") + 5, 48)).value().seat, "rome");
}

TEST_F(Amending, AskingForOnesOrdersShowsThem) {
  send("Army-4 holds.");
  EXPECT_EQ(send("What are my orders?"), "taken");
  EXPECT_THAT(answer, HasSubstr("Army-4 holds"));
}

}  // namespace
}  // namespace cursus::testing
