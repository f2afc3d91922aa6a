// One sheet, changed by mail, API and page in turn.

#include <SQLiteCpp/Database.h>

#include "cursus/host/bots.hpp"
#include "cursus/host/calendar.hpp"
#include "cursus/host/rewinds.hpp"
#include "cursus/host/sessions.hpp"
#include "support/mail_club.hpp"
#include "support/refusals.hpp"

namespace cursus::testing {
namespace {

using ::testing::Contains;
using ::testing::IsEmpty;
using namespace std::chrono_literals;

class OneSheet : public MailClub {
 protected:
  host::Acknowledgement patch(const std::string& text, bool on_page = false) {
    return host.submit(
        seat("rome"),
        {.turn = host.view(seat("rome")).turn, .orders = text, .amends = true, .on_page = on_page});
  }
  host::Acknowledgement tap(const std::string& text) { return patch(text, true); }
  host::Acknowledgement standing() { return host.sheet(seat("rome")); }
  std::string id_of(std::size_t order) { return standing().receipt.orders.at(order).id; }
  bool is_waited_for() { return std::ranges::count(host.view(seat("gaul")).waiting_for, "rome") > 0; }

  void send_dated(const std::string& body, Time written, const std::string& headers = "") {
    send({.body = body, .headers = date_header(written) + headers});
  }
};

TEST_F(OneSheet, TheRestAreTheForcesWithNoOrderOnTheSheet) {
  send("Army-1 attacks Bruttium. Army-3 besieges Pontus.");
  send("All other forces hold.");
  EXPECT_EQ(sheet(),
            "attack Army-1 bruttium 9; besiege Army-3; hold Army-2; hold Army-4; hold Army-6; hold Army-7; "
            "hold Fleet-3; hold Fleet-5");
  send("Cancel all orders. Army-2 recruits 1 CU. All other armies hold.");
  EXPECT_EQ(sheet(), "recruit Army-2 - 1; hold Army-1; hold Army-3; hold Army-4; hold Army-6; hold Army-7");
}

TEST_F(OneSheet, AnOrderOnAnotherMatterIsAdded) {
  game = found("positions/council.json");
  for (const char* text : {"Build 2 CU for Army-1", "Also buy a siege train for Army-1", "Ally with Gaul",
                           "Also ally with Carthage", "Build a temple"})
    send(text);
  EXPECT_EQ(sheet(), "build Army-1 - 2; siege_train Army-1; ally gaul; ally carthage; temple");
  send("Build 1 CU for Army-1. End the alliance with Gaul.");
  EXPECT_THAT(sheet(), ::testing::StartsWith("build Army-1 - 1; siege_train Army-1; "));
  EXPECT_THAT(sheet(), Not(HasSubstr("ally gaul")));
}

TEST_F(OneSheet, SendingAnOrderAgainDoesNotDoubleIt) {
  game = found("positions/council.json");
  send("Build a temple and hold games in Italia. Also discard Storm.");
  const std::string first = id_of(0);
  send("Build a temple and hold games in Italia. Also discard Storm.");
  EXPECT_EQ(sheet(), "temple; games italia; discard storm");
  EXPECT_EQ(id_of(0), first);
  EXPECT_THAT(answer, HasSubstr("On your sheet already: Build a temple."));
  send("Build another temple.");
  EXPECT_EQ(sheet(), "temple; games italia; discard storm; temple");
}

TEST_F(OneSheet, TheReceiptOpensWithWhatChangedAndHasOnlyThisMailsProblems) {
  send("Army-1 holds. Army-2 holds. Army-9 holds.");
  send("Army-1 attacks Bruttium. Army-3 holds. Cancel Army-2's order.");
  EXPECT_THAT(answer, Not(HasSubstr("Army-9")));
  const std::size_t added = answer.find("Added: Army-3 holds.");
  const std::size_t replaced_at = answer.find("Replaced: Army-1 holds. Now: Army-1 attacks Bruttium.");
  const std::size_t removed = answer.find("Removed: Army-2 holds.");
  EXPECT_LT(added, replaced_at);
  EXPECT_LT(replaced_at, removed);
  EXPECT_LT(removed, answer.find("Your sheet as it stands"));
}

TEST_F(OneSheet, AMailThatChangesNothingLeavesItsProblems) {
  send("Army-1 holds.");
  send("Army-1 attacks Atlantis.");
  EXPECT_EQ(sheet(), "hold Army-1");
  EXPECT_EQ(standing().revision, 1);
  EXPECT_EQ(standing().receipt.problems.at(0).source, "Army-1 attacks Atlantis.");
  send("Army-2 holds.");
  EXPECT_THAT(standing().receipt.problems, IsEmpty());
}

TEST_F(OneSheet, ACorrectionThatArrivesFirstStands) {
  send_dated("Army-1 holds.", now - 1min);
  send_dated("Army-1 attacks Bruttium. Army-2 holds.", now - 1h);
  EXPECT_EQ(sheet(), "hold Army-1; hold Army-2");
  EXPECT_LT(answer.find("Not applied: \"Army-1 attacks Bruttium.\""), answer.find("Added: Army-2 holds."));
  send_dated("Cancel all orders.", now - 2h);
  EXPECT_EQ(sheet(), "hold Army-1; hold Army-2");
}

TEST_F(OneSheet, ACancellationThatArrivesFirstKeepsTheOrderOut) {
  send_dated("Cancel Army-1's order.", now - 1min);
  send_dated("Army-1 attacks Bruttium. Army-2 holds.", now - 1h);
  EXPECT_EQ(sheet(), "hold Army-2");
  send_dated("Cancel all orders. Army-3 holds.", now - 1min);
  send_dated("Army-7 holds.", now - 1h);
  EXPECT_EQ(sheet(), "hold Army-3");
}

TEST_F(OneSheet, AReplyToTheReceiptWinsWhateverItsClockSays) {
  send_dated("Army-1 holds.", now);
  send_dated("Army-1 attacks Bruttium.", now - 3h,
             "In-Reply-To: <" + mail::message_id_of(answers.at(0)) + ">\n");
  EXPECT_EQ(sheet(), "attack Army-1 bruttium 9");
}

TEST_F(OneSheet, ArrivalDecidesWhereTheDatesCannot) {
  const Time same = now;
  send_dated("Army-1 holds.", same);
  send_dated("Army-1 attacks Bruttium.", same);
  EXPECT_EQ(sheet(), "attack Army-1 bruttium 9");
  send_dated("Army-1 recruits 1 CU.", now + 24h);
  send_dated("Army-1 holds.", now + 1min);
  EXPECT_EQ(sheet(), "hold Army-1");
  send("Army-1 recruits 1 CU.");
  EXPECT_EQ(sheet(), "recruit Army-1 - 1");
  tap("Army-1 holds.");
  send_dated("Army-1 attacks Bruttium.", same - 1h);
  EXPECT_EQ(sheet(), "attack Army-1 bruttium 9");
}

TEST_F(OneSheet, WhatActedAtOnceIsNotOnTheSheetToBeReadAgain) {
  game = found("positions/battle.json");
  patch("Army-2:\n- moves to Etruria\n\nPut off the battle.");
  const std::string text = standing().as_text();
  EXPECT_EQ(text, "Army-2 moves to Etruria.\n");
  host.submit(seat("rome"), {.turn = "250bc-summer", .orders = text});
  EXPECT_EQ(sheet(), "move Army-2 etruria 4");
}

TEST_F(OneSheet, OneOrderOfASentenceIsRemovedAndUndone) {
  game = found("positions/council.json");
  patch("Build 2 CU in Italia and a temple in Etruria.");
  const std::string both = sheet();
  const std::string temple = id_of(1);
  const auto removed = host.remove_order(seat("rome"), {}, temple);
  EXPECT_EQ(removed.receipt.orders.size(), 1U);
  EXPECT_THAT([&] { host.remove_order(seat("rome"), {}, temple); }, is_refused(Cause::not_found, temple));
  EXPECT_THAT([&] { host.undo_edit(seat("rome"), {.revision = 1}); },
              is_refused(Cause::conflict, "revision 2"));
  host.undo_edit(seat("rome"), {.revision = 2});
  EXPECT_EQ(sheet(), both);
  EXPECT_EQ(id_of(1), temple);
  EXPECT_FALSE(host.undo_edit(seat("rome"), {}).sent);
  EXPECT_THAT([&] { host.undo_edit(seat("rome"), {}); }, is_refused(Cause::conflict, "nothing more"));
}

TEST_F(OneSheet, AnOrderThatAnEditSpoilsStaysWithAWarning) {
  game = found("positions/council.json");
  patch("Build 2 CU for Army-1. Discard Storm.");
  const auto after = patch("Disband Army-1.");
  EXPECT_THAT(sheet(), HasSubstr("discard storm"));
  EXPECT_THAT(sheet(), HasSubstr("build Army-1"));
  EXPECT_THAT(after.receipt.warnings,
              Contains(::testing::Field(&Problem::message, HasSubstr("As things stand"))));
}

TEST_F(OneSheet, AnIdOfAnEarlierTurnNamesNothing) {
  patch("Army-2 holds.");
  const std::string spring = id_of(0);
  resolve();
  patch("Army-2 holds.");
  EXPECT_THAT([&] { host.remove_order(seat("rome"), {}, spring); }, is_refused(Cause::not_found, spring));
}

TEST_F(OneSheet, APageClearsReadyAndAMailSetsIt) {
  tap("Army-1 attacks Bruttium.");
  EXPECT_TRUE(is_waited_for());
  host.set_ready(seat("rome"), {}, true);
  EXPECT_FALSE(is_waited_for());
  host.remove_order(seat("rome"), {.on_page = true}, id_of(0));
  EXPECT_TRUE(is_waited_for());
  send("Army-9 holds.");
  EXPECT_TRUE(is_waited_for());
  send("Army-2 holds.");
  EXPECT_FALSE(is_waited_for());
}

TEST_F(OneSheet, ASheetRunsReadyOrNotAndTheBotLeavesItAlone) {
  host::change_bots(host, seat("coordinator"), {.sets_stand_in = true, .stand_in_after = 0});
  tap("Play Good Harvest.");
  resolve();
  EXPECT_EQ(host.view(seat("rome")).state.at("factions").at("rome").at("rp"), 9);
}

TEST_F(OneSheet, LodgedOrdersAreReadBackAtOnceAndAMailAmendsThem) {
  host::Calendars calendars(host);
  calendars.lodge(seat("rome"), "249bc-council", "Build a temple.\nArmy-9 attacks Atlantis.");
  const Receipt advice = calendars.lodged(seat("rome")).at(3).advice;
  EXPECT_EQ(advice.orders.at(0).sentence, "Build a temple.");
  EXPECT_EQ(advice.problems.at(0).source, "Army-9 attacks Atlantis.");

  send({.body = "Army-1 holds. Army-2 holds.", .subject = "Summer 250 BC"});
  send({.body = "Army-2 recruits 1 CU. Army-9 holds.", .subject = "Summer 250 BC"});
  EXPECT_THAT(answer, HasSubstr("You have no Army-9"));
  resolve();
  EXPECT_EQ(sheet(), "hold Army-1; recruit Army-2 - 1");
}

TEST_F(OneSheet, ALaterMailThatOnlyAddedDoesNotKeepOutTheEarlier) {
  send_dated("All other forces hold.", now - 1min);
  send_dated("Army-1 attacks Bruttium.", now - 1h);
  EXPECT_THAT(sheet(), ::testing::StartsWith("attack Army-1 bruttium 9; hold Army-2"));
  game = found("positions/council.json");
  send_dated("Build another temple.", now - 1min);
  send_dated("Build a temple.", now - 1h);
  EXPECT_EQ(sheet(), "temple; temple");
}

TEST_F(OneSheet, LodgedOrdersGoByTheMailsDatesToo) {
  send_dated("Orders for Summer 250 BC:\nArmy-1 holds.\n\nOrders for Fall 250 BC:\nCancel all orders.",
             now - 1min);
  send_dated(
      "Orders for Summer 250 BC:\nArmy-1 attacks Bruttium. Army-2 holds.\n\nOrders for Fall 250 BC:\nArmy-2 "
      "holds.",
      now - 1h);
  EXPECT_THAT(answer, HasSubstr("arrived first"));
  resolve();
  EXPECT_EQ(sheet(), "hold Army-1; hold Army-2");
  resolve();
  EXPECT_EQ(sheet(), "");
}

TEST_F(OneSheet, WhatIsLodgedAfterAnUndoTakesThePlaceOfTheSheetThatWasKept) {
  host::Calendars calendars(host);
  for (const auto& [text, stands] : {std::pair{"Army-1 holds.", "hold Army-1"}, std::pair{"", ""}}) {
    game = found();
    resolve();
    patch("Army-2 holds.");
    host::undo(host, seat("coordinator"), host::last_entry(host, seat("coordinator")).value().name,
               "Too soon");
    EXPECT_EQ(calendars.lodged(seat("rome")).at(0).text, "Army-2 holds.\n");
    calendars.lodge(seat("rome"), "250bc-summer", text);
    resolve();
    EXPECT_EQ(sheet(), stands);
  }
}

TEST_F(OneSheet, ARewindKeepsLodgedOrdersThatWereOnlyAddedTo) {
  for (const auto& [text, stands] :
       {std::pair{"Army-2 holds.", "hold Army-1"}, std::pair{"Army-1 recruits 1 CU.", ""}}) {
    game = found();
    host::Calendars(host).lodge(seat("rome"), "250bc-summer", "Army-1 holds.");
    resolve();
    patch(text);
    host::rewind(host, seat("coordinator"), {.turn = "250bc-spring", .reason = "To play it again"});
    resolve();
    EXPECT_EQ(sheet(), stands);
  }
}

TEST_F(OneSheet, TheStandInsOrdersAreNotThePlayersAfterARewind) {
  host::change_bots(host, seat("coordinator"), {.sets_stand_in = true, .stand_in_after = 0});
  resolve();
  host::rewind(host, seat("coordinator"), {.turn = "250bc-spring", .reason = "To play it again"});
  EXPECT_EQ(sheet(), "");
  EXPECT_TRUE(is_waited_for());
}

TEST_F(OneSheet, RepeatingAnOrderOnAPageLeavesItReady) {
  send("Army-1 holds.");
  EXPECT_TRUE(tap("Army-1 holds.").ready);
}

TEST_F(OneSheet, TheDeskCannotOpenAMailPlayersSeatUnseen) {
  host::Sessions sessions(host);
  const auto invitation = [&](const std::string& faction) {
    const auto places = sessions.places(seat("coordinator"));
    return std::ranges::find(places, faction, &host::Place::seat)->invitation;
  };
  const std::string romes = invitation("rome").value();
  send("Army-1 holds.");
  EXPECT_FALSE(invitation("rome"));
  EXPECT_THAT([&] { return sessions.sign_in("", romes); }, is_refused(Cause::forbidden, "taken"));
  EXPECT_NE(sessions.sign_in("", invitation("carthage").value()), "");
  read_answers();
  EXPECT_THAT(mail_to("carthage@example.org").subject, HasSubstr("invitation was used"));
}

TEST_F(OneSheet, AnOfferIsTakenByItsNumberOrByYes) {
  for (const char* reply : {"1", "Hi,\n\nYes please\n\nCheers"}) {
    game = found();
    send("Army-1 attacks Atlantis.");
    const Suggestion offer = standing().receipt.problems.at(0).suggestions.at(0);
    EXPECT_THAT(answer, HasSubstr("Reply 1 for \"" + offer.sentence));
    send({.body = reply, .headers = "In-Reply-To: <" + mail::message_id_of(answers.at(0)) + ">\n"});
    EXPECT_EQ(standing().receipt.orders.at(0).order, offer.order) << reply;
  }
}

TEST_F(OneSheet, IgnoringTheLastMailBringsBackWhatItReplaced) {
  send("Army-1 holds.");
  send("Army-1 attacks Bruttium. Army-2 holds.");
  send("Ignore my last mail.");
  EXPECT_EQ(sheet(), "hold Army-1");
}

TEST_F(OneSheet, VagueSecondThoughtsAreToldThatTheOrderStillStands) {
  for (const char* text : {"I'm not sure about Bruttium", "I've changed my mind about Bruttium"}) {
    send("Army-1 attacks Bruttium.");
    send(text);
    EXPECT_THAT(answer, HasSubstr("so it still stands: Army-1 attacks Bruttium.")) << text;
  }
}

TEST_F(OneSheet, TalkOfAnotherGameOrOfFollyGivesNoOrder) {
  game = found("positions/battle.json");
  for (const char* text :
       {"England lost at Twickenham", "Dave won", "We beat Carthage in a friendly, doesn't count",
        "It would be madness for Army 2 to move to Etruria"})
    EXPECT_THAT(patch(text).receipt.orders, IsEmpty()) << text;
}

TEST_F(OneSheet, AQuestionIsAnsweredAndChangesNothing) {
  send("Army-1 holds.");
  send("How much money have I got? When is the deadline?");
  EXPECT_EQ(sheet(), "hold Army-1");
  EXPECT_THAT(standing().receipt.answers.at(0).text, HasSubstr("6 RP"));
  EXPECT_THAT(answer, HasSubstr("(UTC).     You wrote: \"When is the deadline?\""));
}

TEST_F(OneSheet, OldRevisionsMakeRoom) {
  std::string text = "Army-1 holds.\n";
  for (int i = 0; i < 200; ++i) text += fmt::format("Army-{} attacks the lost city of Atlantis.\n", i + 10);
  for (int i = 0; i < 30; ++i) host.submit(seat("rome"), {.turn = "250bc-spring", .orders = text});
  EXPECT_EQ(standing().revision, 30);
  EXPECT_LE(
      SQLite::Database(file).execAndGet("SELECT sum(length(text) + length(receipt)) FROM sheets").getInt(),
      256 * 1024);
  EXPECT_EQ(host.undo_edit(seat("rome"), {}).receipt.orders.size(), 1U);
}

}  // namespace
}  // namespace cursus::testing
