// Stale mail, retries, bounces and the cap on answers.

#include "cursus/host/rewinds.hpp"
#include "support/post_room.hpp"

namespace cursus::testing {
namespace {

using namespace std::chrono_literals;
using ::testing::HasSubstr;
using ::testing::IsEmpty;
using ::testing::SizeIs;

class Outbox : public PostRoom {
 protected:
  Outbox() {
    found(at_syracuse);
    send_all();
  }
  void remind(const Seat& seat) {
    note(seat, {.subject = "Reminder", .with_status = true, .this_turn_only = true, .is_reminder = true});
  }
  store::Notice letter_to(const Seat& seat) {
    note(seat, {.subject = "Letter from Gaul", .quoted = "Let us attack at dawn."});
    return outbox.unsent().back();
  }
  bool bounce(const host::Bounce& report) {
    bool known = false;
    store.write([&](store::Writer& writer) { known = host::note_bounce(writer, report, now); });
    return known;
  }
};

TEST_F(Outbox, AReminderIsDroppedOnceItsSeatHasWrittenOrItsTurnHasRun) {
  remind("rome");
  remind("carthage");
  send("rome", "No orders.");
  EXPECT_THAT(waiting("rome"), IsEmpty());
  EXPECT_THAT(waiting("carthage"), SizeIs(1));
  resolve();
  EXPECT_THAT(waiting("carthage", "note"), IsEmpty());
  send_all();
  EXPECT_EQ(count_rows("outbox WHERE kind = 'note'"), 0);
}

TEST_F(Outbox, MailForAReplacedPlayerOrAnErasedAddressIsDropped) {
  resolve();
  ASSERT_THAT(outbox.unsent(), SizeIs(4));
  run_sql("UPDATE seats SET generation = 2, address = 'new@example.org' WHERE seat = 'rome'");
  run_sql("UPDATE seats SET address = NULL WHERE seat = 'carthage'");
  EXPECT_THAT(outbox.unsent(), IsEmpty());
}

TEST_F(Outbox, AMailWhoseLinkWasEndedIsDropped) {
  note("rome", {.subject = "Your link", .with_link = true});
  ASSERT_THAT(outbox.unsent(), SizeIs(1));
  run_sql("DELETE FROM tokens WHERE seat = 'rome'");
  EXPECT_THAT(outbox.unsent(), IsEmpty());
}

TEST_F(Outbox, ARewindDropsTheMailOfItsAttemptButNoLetter) {
  resolve();
  write_in("rome", "Army-1 holds.");
  note("rome", {.subject = "Status", .with_status = true});
  letter_to("rome");
  host::rewind(host, umpire(), {.turn = "250bc-spring", .reason = "A slip"});
  const std::vector<render::Mail> left = waiting("rome");
  ASSERT_THAT(left, SizeIs(2));
  EXPECT_THAT(left[0], Says("at dawn"));
  EXPECT_THAT(left[1], Says("A slip"));
}

TEST_F(Outbox, TheSheetOfABattleThatHasBeenSettledIsDropped) {
  resolve();
  ASSERT_THAT(waiting("rome", "battle"), SizeIs(1));
  act("rome", "Battle of Syracuse: Rome won.");
  act("carthage", "Confirm the result at Syracuse.");
  EXPECT_THAT(waiting("rome", "battle"), IsEmpty());
}

TEST_F(Outbox, ADeferredMailIsTriedAgainLaterAndLaterWithTheSameBytes) {
  letter_to("rome");
  const mail::Outgoing first = office.due(9).at(0);
  for (const auto wait : {2s, 4s, 8s, 16s, 32s, 64s, 128s, 256s, 512s, 900s, 900s}) {
    office.deferred(first.id, "451 Try later");
    now += wait - 1s;
    ASSERT_THAT(office.due(9), IsEmpty());
    now += 1s;
    ASSERT_EQ(office.due(9).at(0).bytes, first.bytes);
  }
  const host::Hitch hitch = outbox.hitches(umpire()).at(0);
  EXPECT_EQ(hitch.state, "delayed");
  EXPECT_EQ(hitch.reason, "451 Try later");
  EXPECT_EQ(outbox.dismiss(umpire(), "rome"), 0);
  office.deferred(first.id, "451 Try later");
  office.retry_now();
  office.sent(office.due(9).at(0).id);
  EXPECT_THAT(outbox.unsent(), IsEmpty());
  EXPECT_THAT(outbox.hitches(umpire()), IsEmpty());
}

TEST_F(Outbox, ARefusedMailWaitsForTheCoordinator) {
  office.failed(letter_to("rome").id, "550 No such user");
  now += 24h;
  EXPECT_THAT(office.due(9), IsEmpty());
  EXPECT_EQ(outbox.hitches(umpire()).at(0).state, "failed");
  EXPECT_THROW(outbox.hitches(seat("carthage")), Refusal);
  EXPECT_THROW(outbox.retry(seat("rome"), "rome"), Refusal);
  EXPECT_EQ(outbox.retry(umpire(), "carthage"), 0);
  EXPECT_EQ(outbox.retry(umpire(), "rome"), 1);
  office.failed(office.due(9).at(0).id, "550 No such user");
  EXPECT_EQ(outbox.dismiss(umpire(), "rome"), 1);
  EXPECT_THAT(outbox.unsent(), IsEmpty());
}

TEST_F(Outbox, ABounceIsKnownByItsMessageIdOrElseByItsAddress) {
  const store::Notice letter = letter_to("rome");
  send_all();
  EXPECT_FALSE(bounce({.notice = 5, .recipient = "stranger@example.org"}));
  EXPECT_TRUE(bounce({.notice = letter.key, .reason = "5.2.2 Mailbox full"}));
  EXPECT_TRUE(bounce({.recipient = "Carthage@Example.org", .reason = "5.1.1"}));
  const std::vector<host::Hitch> hitches = outbox.hitches(umpire());
  ASSERT_THAT(hitches, SizeIs(2));
  EXPECT_EQ(hitches[1].state, "bounced");
  EXPECT_EQ(hitches[1].reason, "5.2.2 Mailbox full");
  EXPECT_THAT(office.due(9), IsEmpty());
  outbox.retry(umpire(), "rome");
  EXPECT_THAT(only("rome", "note"), Says("at dawn"));
}

TEST_F(Outbox, ANoticeThatCannotBeWrittenHoldsUpNoOther) {
  letter_to("rome");
  letter_to("carthage");
  run_sql("UPDATE outbox SET detail = '{\"secret\": ' WHERE seat = 'rome' AND state = 'waiting'");
  EXPECT_THAT(render::waiting_mail(host), SizeIs(1));
  EXPECT_EQ(office.due(1).at(0).to, "carthage@example.org");
  EXPECT_EQ(outbox.hitches(umpire()).at(0).reason,
            "The mail could not be written. The server's log says why.");
}

TEST_F(Outbox, SentNoticesAreForgottenAfterAFortnight) {
  now += 15 * 24h;
  letter_to("rome");
  ASSERT_EQ(count_rows("outbox"), 3);
  send_all();
  EXPECT_EQ(count_rows("outbox"), 1);
}

TEST_F(Outbox, PastTheCapReceiptsAreCombinedAndStillCome) {
  for (int i = 0; i < 30; ++i) write_in("rome", "Army-1 holds.");
  EXPECT_THAT(outbox.due(99), SizeIs(30));
  send_all();
  write_in("rome", "Army-9 holds.");
  for (int i = 0; i < 8; ++i) write_in("rome", "Army-1 holds.");
  write_in("rome", "Army-1 attacks Bruttium.", "last@example.org");
  write_in("carthage", "No orders.");
  EXPECT_EQ(outbox.due(99).at(0).seat, "carthage");
  send_all();

  const render::Mail combined = only("rome", "receipt");
  for (const char* words : {"last 10 mails", "revision 40", "Army-1 attacks Bruttium", "You have no Army-9"})
    EXPECT_THAT(combined, Says(words));
  EXPECT_EQ(combined.answers, "last@example.org");
  now += 30min;
  EXPECT_THAT(outbox.due(99), SizeIs(1));
}

TEST_F(Outbox, TwoAutoRespondersCannotKeepEachOtherBusy) {
  int answers = 0;
  note("rome", {.subject = "No orders found", .answers = host::Thread{}});
  for (int minute = 0; minute < 24 * 60; minute += 5, now += 5min) {
    for (auto due = outbox.due(1); !due.empty() && answers < 1000; due = outbox.due(1), ++answers) {
      outbox.sent(due[0].id);
      note("rome", {.subject = "No orders found", .answers = host::Thread{}});
    }
  }
  EXPECT_LE(answers, 120 + 48);
  write_in("rome", "Army-1 holds.");
  EXPECT_THAT(office.due(9).back().bytes, HasSubstr("Receipt"));
}

}  // namespace
}  // namespace cursus::testing
