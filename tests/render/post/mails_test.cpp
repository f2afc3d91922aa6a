// What each kind of mail says, and to whom.

#include <regex>

#include "cursus/host/rewinds.hpp"
#include "cursus/host/sessions.hpp"
#include "support/post_room.hpp"

namespace cursus::testing {
namespace {

using ::testing::EndsWith;
using ::testing::HasSubstr;
using ::testing::IsEmpty;

class Mails : public PostRoom {
 protected:
  static std::string first_match(const std::string& text, const char* pattern) {
    std::smatch match;
    return std::regex_search(text, match, std::regex(pattern)) ? match[1].str() : "";
  }
};

TEST_F(Mails, AnInvitationHasALinkToItsOwnSeatAndReadsTheSameTwice) {
  found();
  const render::Mail mail = only("rome", "invitation");
  EXPECT_EQ(mail.to, "rome@example.org");
  EXPECT_EQ(mail.subject, "[Mare Nostrum] Spring, 250 BC: You play Rome (250bc-spring)");
  EXPECT_EQ(mail.reply_to, founded.reply_to.at("rome"));
  EXPECT_THAT(mail, Says("A seed was chosen"));
  const std::string token = first_match(mail.text, R"(/join/(\w+))");
  EXPECT_EQ(host::Sessions(host).look_at(token).value().holder.seat, "rome");
  EXPECT_EQ(count_rows("outbox WHERE instr(detail, '" + token + "')"), 0);
  EXPECT_EQ(only("rome", "invitation").html, mail.html);
  EXPECT_THAT(waiting("gaul"), IsEmpty());
}

TEST_F(Mails, AReceiptShowsTheWholeSheetWithItsProblemsAndWarnings) {
  found();
  write_in("rome", "Army-1 attacks Bruttium with 3 CU. Army-9 holds.");
  const render::Mail mail = only("rome", "receipt");
  const Receipt receipt = host.sheet(seat("rome")).receipt;
  EXPECT_THAT(mail.subject, HasSubstr("Receipt, with 1 problem"));
  EXPECT_THAT(mail.text, HasSubstr(receipt.orders.at(0).reading));
  EXPECT_THAT(mail, Says(receipt.problems.at(0).message));
  EXPECT_THAT(mail.text, HasSubstr(receipt.warnings.at(0).message));
  EXPECT_THAT(mail, NeverSays("You wrote: \"Army-2"));
  EXPECT_THAT(mail, Says("revision 1"));
  EXPECT_THAT(mail, NeverSays("What are your orders"));
  EXPECT_EQ(mail.answers, "one@example.org");
}

TEST_F(Mails, ResultsHaveTheNewsTheReadersDiceAndTheSecret) {
  found();
  send("rome", "Army-1 attacks Bruttium.");
  resolve();
  const render::Mail mail = only("rome", "results");
  EXPECT_THAT(mail.subject, EndsWith("Results of Spring, 250 BC (250bc-summer)"));
  const host::Report report = host.report(seat("rome"), "250bc-spring");
  EXPECT_THAT(mail, Says("Rome marched into Bruttium."));
  EXPECT_THAT(mail, Says("attacked Bruttium from Italia with 5 CU. It needed 9 or less"));
  EXPECT_THAT(mail, Says("No orders came from Carthage, Gaul, Hispania"));
  const auto rolled = std::ranges::find(report.events, "activation", &Event::phase);
  ASSERT_NE(rolled, report.events.end());
  const std::vector<int>& dice = rolled->rolls.at(0).dice;
  EXPECT_THAT(mail.text,
              HasSubstr("[" + std::to_string(dice.at(0)) + "][" + std::to_string(dice.at(1)) + "]"));
  EXPECT_THAT(mail, Says(report.secret.value()));
  EXPECT_THAT(mail.html, HasSubstr("cid:map@cursus"));
}

TEST_F(Mails, ForwardedResultsGiveNobodyTheSeat) {
  found();
  resolve();
  const render::Mail mail = only("rome", "results");
  EXPECT_THAT(mail, NeverSays("/join/"));
  EXPECT_THAT(mail, NeverSays(mail.reply_to));
}

TEST_F(Mails, LateResultsTellOfTheirOwnTurn) {
  found();
  resolve();
  const std::string on_time = only("rome", "results").text;
  send("rome", "Army-1 attacks Bruttium. Army-2 attacks Cisalpina.");
  resolve();
  EXPECT_EQ(waiting("rome", "results").at(0).text, on_time);
  EXPECT_THAT(waiting("rome", "results").at(1), Says("Bruttium"));
}

TEST_F(Mails, ARivalsSecretsChangeNoByte) {
  const auto results_with = [&](const std::string& rival) {
    found(R"({"turn": "250bc-spring", "factions": {"carthage": )" + rival + "}}");
    resolve();
    return std::regex_replace(only("rome", "results").html, std::regex(founded.campaign), "");
  };
  EXPECT_EQ(results_with(R"({"rp": 1, "hand": ["plague"]})"),
            results_with(R"({"rp": 9, "hand": ["plague"]})"));
}

TEST_F(Mails, TheDigestHasOnlyPublicNewsAndNothingThatActs) {
  found(at_syracuse);
  outbox.use_digest_address(umpire(), "club@example.org");
  send("rome", "Army-1 attacks Bruttium. Discard Plague.");
  resolve();
  const render::Mail mail = only("spectator", "results");
  EXPECT_EQ(mail.to, "club@example.org");
  EXPECT_THAT(mail.reply_to, IsEmpty());
  EXPECT_THAT(mail, Says("Standings"));
  EXPECT_THAT(mail, Says("/spectator/map"));
  EXPECT_THAT(mail, NeverSays("/rome/"));
  EXPECT_THAT(mail, NeverSays("Your "));
  int secrets = 0;
  for (const Event& event : host.report(seat("rome"), "250bc-spring").events) {
    if (event.audience.empty()) continue;
    ++secrets;
    EXPECT_THAT(mail, NeverSays(event.text.substr(0, event.text.find('\n'))));
  }
  EXPECT_GT(secrets, 0);
  EXPECT_THROW(outbox.use_digest_address(seat("rome"), "me@example.org"), Refusal);
  EXPECT_THROW(outbox.use_digest_address(umpire(), "a@example.org\r\nBcc: b"), Refusal);
}

TEST_F(Mails, BothSidesGetABattleSheetWhoseExampleCanBeSent) {
  found(at_syracuse);
  resolve();
  const render::Mail mail = only("carthage", "battle");
  EXPECT_THAT(mail, Says("At stake is the ground of Syracuse"));
  EXPECT_THAT(mail, Says("Legion"));
  EXPECT_THAT(mail, Says("Points"));
  act("rome", first_match(only("rome", "battle").text, R"re(For example: "(.*)")re"));
  EXPECT_THAT(only("carthage", "news"), Says("Confirm the result at Syracuse."));
}

TEST_F(Mails, NewsGoesToWhoeverMustAnswerAndThenToWhoeverReported) {
  found(at_syracuse);
  resolve();
  send_all();
  act("rome", "Battle of Syracuse: Rome won.");
  EXPECT_THAT(waiting("rome"), IsEmpty());
  const render::Mail question = only("carthage", "news");
  EXPECT_THAT(question.subject, HasSubstr("Your answer is needed"));
  EXPECT_LT(question.text.find("Is this the result"), question.text.find("What are your orders"));
  act("carthage", "Confirm the result at Syracuse.");
  EXPECT_THAT(waiting("carthage"), IsEmpty());
  EXPECT_THAT(only("rome", "news"), Says("confirmed"));
}

TEST_F(Mails, EveryPlayerHearsOfAPowerAndItsReason) {
  found();
  resolve();
  host::rewind(host, umpire(), {.turn = "250bc-spring", .reason = "Ann was in hospital"});
  for (const char* seat : {"rome", "carthage"}) {
    const render::Mail mail = only(seat, "power");
    EXPECT_THAT(mail, Says("Ann was in hospital"));
    EXPECT_THAT(mail, Says("What is due"));
    EXPECT_THAT(mail.subject, EndsWith("(250bc-spring)"));
  }
}

TEST_F(Mails, ALetterIsTextWhateverItHolds) {
  found();
  note("rome", {.subject = "Letter\r\nfrom Gaul",
                .quoted = "<script>x</script> ‹ \xff\nSecond line",
                .is_public = true});
  const render::Mail mail = only("rome", "note");
  EXPECT_THAT(mail.subject, HasSubstr("Letter  from Gaul"));
  EXPECT_THAT(mail.html, HasSubstr("&lt;script&gt;x"));
  EXPECT_THAT(mail.text, HasSubstr("› | <script>x</script> ' \uFFFD ‹\n› | Second line ‹"));
  EXPECT_THAT(mail.reply_to, IsEmpty());
}

TEST_F(Mails, ANewcomersBriefHasALinkTheStoryTheSheetAndTheOpenBattles) {
  found(at_syracuse);
  send("rome", "Army-1 attacks Bruttium.");
  resolve();
  send_all();
  send("rome", "Army-2 attacks Cisalpina.");
  note("rome", {.subject = "You take over Rome", .with_link = true, .with_status = true, .with_story = true});
  const render::Mail mail = only("rome", "note");
  EXPECT_EQ(host.identify(first_match(mail.text, R"(/join/(\w+))")).value().seat, "rome");
  for (const char* words : {"The story so far", "attacked Bruttium", "Army-2 attacks Cisalpina", "Plague"})
    EXPECT_THAT(mail, Says(words));
  EXPECT_THAT(only("rome", "battle"), Says("Syracuse"));
}

}  // namespace
}  // namespace cursus::testing
