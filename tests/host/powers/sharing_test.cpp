// Several people in one seat.

#include "cursus/host/letters.hpp"
#include "cursus/host/mailroom.hpp"
#include "cursus/host/power_table.hpp"
#include "cursus/host/proof.hpp"
#include "cursus/host/sessions.hpp"
#include "support/exports.hpp"
#include "support/mail_club.hpp"
#include "support/refusals.hpp"

namespace cursus::testing {
namespace {

using ::testing::ElementsAre;
using ::testing::IsEmpty;
using ::testing::UnorderedElementsAre;

constexpr const char* ben = "ben@example.org";

class SharedSeat : public MailClub {
 protected:
  SharedSeat() {
    bens_token = accept(use("share", {{"seat", "rome"}, {"name", "Ben Okri"}, {"address", ben}}));
  }

  Json use(std::string_view power, Json request) {
    empty_outbox();
    now += std::chrono::hours(2);
    request.emplace("reason", "The club agreed");
    Json done = host::power_named(power).use(host, umpire(), request);
    read_answers();
    return done;
  }
  std::string accept(const Json& done) {
    return sessions.accept(done.at("invitation").get<std::string>()).second;
  }
  std::vector<std::string> mailed(std::string_view subject = "") {
    std::vector<std::string> addresses;
    for (const render::Mail& mail : answers) {
      if (mail.subject.find(subject) != std::string::npos) addresses.push_back(mail.to);
    }
    return addresses;
  }
  std::string send_as_ben(const std::string& body) { return send({.body = body, .from = ben}); }
  bool is_in_export(std::string_view words) {
    return testing::as_json(host::export_whole(host, founded.campaign)).dump().find(words) !=
           std::string::npos;
  }

  host::Sessions sessions{host};
  std::string bens_token;
};

TEST_F(SharedSeat, EitherWritesOnOneSheetAndBothGetTheReceiptsAndTheResults) {
  EXPECT_THAT(mailed("You now play Rome"), ElementsAre(ben));
  EXPECT_EQ(send("Army-1 holds."), "taken");
  EXPECT_EQ(send_as_ben("Army-2 holds."), "taken");
  EXPECT_EQ(sheet(), "hold Army-1; hold Army-2");
  EXPECT_THAT(mailed("Receipt"), ElementsAre("rome@example.org", ben));
  EXPECT_THAT(words_of(mail_to("rome@example.org")), HasSubstr("a mail from Ben Okri"));
  EXPECT_THAT(words_of(mail_to(ben)), Not(HasSubstr("your copy")));
  EXPECT_EQ(mail_to(ben).reply_to, game.reply_to.at("rome"));
  send_as_ben("send my link");
  EXPECT_THAT(mailed(), ElementsAre(ben));
  resolve();
  EXPECT_THAT(mailed("Results"), UnorderedElementsAre("rome@example.org", ben, "Gaul@example.org",
                                                      "carthage@example.org", "umpire@example.org"));
}

TEST_F(SharedSeat, OneWhoIsTakenOutIsToldAndLosesOnlyTheirOwnLinks) {
  send_as_ben("Army-2 holds.");
  use("unseat", {{"seat", "rome"}, {"person", "ben okri"}});
  EXPECT_THAT(mailed("You no longer play Rome"), ElementsAre(ben));
  EXPECT_EQ(mail_to(ben).reply_to, "");
  EXPECT_THAT(mail_to(ben).text, Not(HasSubstr("Army-2")));
  EXPECT_FALSE(sessions.holder(bens_token));
  EXPECT_TRUE(sessions.holder(game.seats.at("rome")));
  EXPECT_EQ(send_as_ben("Army-1 holds."), "replaced");
  EXPECT_EQ(sheet(), "hold Army-2");
  EXPECT_THAT([&] { use("unseat", {{"seat", "rome"}, {"person", "rome@example.org"}}); },
              is_refused(Cause::impossible, "Only one person"));
  use("erase", {{"seat", "rome"}, {"former", true}});
  EXPECT_FALSE(is_in_export("Okri"));
}

TEST_F(SharedSeat, TheFirstHolderCanLeaveItToThePartner) {
  const std::string first_invitation = sessions.places(umpire()).at(6).invitation.value();
  ASSERT_THAT(first_invitation, HasSubstr(".rome."));
  use("unseat", {{"seat", "rome"}, {"person", "Rome@example.org"}});
  EXPECT_THAT(mailed("You no longer play"), ElementsAre("rome@example.org"));
  EXPECT_FALSE(sessions.holder(game.seats.at("rome")));
  EXPECT_TRUE(sessions.look_at(first_invitation)->spent);
  EXPECT_EQ(sessions.holder(bens_token)->partner, 0);
  EXPECT_EQ(send("Army-1 holds."), "replaced");
  EXPECT_EQ(send_as_ben("Army-2 holds."), "taken");
  EXPECT_THAT(mailed(), ElementsAre(ben));
}

TEST_F(SharedSeat, ATokenInUseIsKnownNoLongerThanItHolds) {
  const std::string first = game.seats.at("rome");
  EXPECT_FALSE(host.recognise(first));
  ASSERT_TRUE(host.identify(first));
  ASSERT_EQ(host.identify(bens_token)->partner, 1);
  EXPECT_TRUE(host.recognise(first));
  use("unseat", {{"seat", "rome"}, {"person", "Rome@example.org"}});
  EXPECT_FALSE(host.recognise(first));
  EXPECT_FALSE(host.identify(first));
  EXPECT_EQ(host.identify(bens_token)->partner, 0);
  run_sql("DELETE FROM tokens");
  EXPECT_FALSE(host.identify(bens_token));
}

TEST_F(SharedSeat, AllWhoAreReplacedAreTold) {
  use("replace", {{"seat", "rome"}, {"address", "cy@example.org"}});
  EXPECT_THAT(mailed("You no longer play Rome"), ElementsAre("rome@example.org", ben));
  EXPECT_THAT(words_of(mail_to(ben)), HasSubstr("The club agreed"));
  EXPECT_FALSE(sessions.holder(bens_token));
  use("replace", {{"seat", "rome"}, {"address", "cy@example.org"}});
  EXPECT_THAT(mailed("You no longer"), IsEmpty());
}

TEST_F(SharedSeat, ALeakedLinkEndsEveryonesAndEachIsMailedTheirOwn) {
  host.store().write([](store::Writer& writer) { host::use_way(writer, host::Way::out, true); });
  use("reissue", {{"seat", "rome"}, {"how", "leaked"}});
  EXPECT_FALSE(sessions.holder(bens_token));
  const std::string text = mail_to(ben).text + answer;
  EXPECT_THAT(mailed("Your new link"), ElementsAre("rome@example.org", ben));
  EXPECT_EQ(sessions.holder(text.substr(text.find("join/") + 5, 48)).value().partner, 1);
}

TEST_F(SharedSeat, OnePersonIsReaddressedOrErasedAndTheOtherIsLeftAlone) {
  EXPECT_THAT([&] { use("erase", {{"seat", "rome"}}); }, is_refused(Cause::impossible, "Say which one"));
  EXPECT_THAT([&] { use("share", {{"seat", "rome"}, {"address", "BEN@example.org"}}); },
              is_refused(Cause::conflict, "already"));
  use("address",
      {{"seat", "rome"}, {"person", ben}, {"address", "okri@example.org"}, {"reason", "Ben Okri has moved"}});
  EXPECT_THAT(mailed("You play"), ElementsAre("okri@example.org"));
  send("Army-1 holds.");
  send({.body = "Army-2 holds.\n\nRegards\nBen Okri", .from = "okri@example.org"});
  host::power_named("erase").use(host, umpire(),
                                 {{"seat", "rome"}, {"person", "Ben Okri"}, {"reason", "Asked"}});
  read_answers();
  EXPECT_THAT(mailed("Receipt"), ElementsAre("rome@example.org"));
  EXPECT_FALSE(is_in_export("kri"));
  EXPECT_EQ(count_rows("outbox WHERE detail LIKE '%Okri%'"), 0);
  EXPECT_EQ(count_rows("inbox WHERE text != ''"), 1);
  EXPECT_EQ(sheet(), "hold Army-1; hold Army-2");
  EXPECT_TRUE(sessions.holder(bens_token));
}

TEST_F(SharedSeat, AWholeExportKeepsThemAndAMembersDoesNot) {
  const host::Founded copy = host::import_campaign(
      host, host::read_arrival(host::export_whole(host, founded.campaign), {map_campaign::rule_set()}));
  EXPECT_EQ(copy.partners.at(0).address, ben);
  EXPECT_EQ(sessions.holder(copy.partners.at(0).token)->partner, 1);
  EXPECT_THAT(sessions.partners({copy.campaign, "rome"}), ElementsAre("Ben Okri"));
  use("end", Json::object());
  EXPECT_THAT(testing::as_json(host::export_ended(host, seat("gaul"))).dump(), Not(HasSubstr("Okri")));
}

TEST_F(SharedSeat, ASecondCoordinatorHasTheDeskButNotItsEarlierPrivateLetters) {
  host::Letters letters(host);
  letters.send(seat("gaul"), {"coordinator"}, "In confidence");
  const Json done = use("share", {{"seat", "coordinator"}, {"address", "di@example.org"}});
  const host::Caller second = sessions.holder(accept(done)).value();
  EXPECT_TRUE(sessions.look_at(done.at("invitation").get<std::string>())->spent);
  EXPECT_THAT(letters.read(second, 1), IsEmpty());
  EXPECT_EQ(letters.read(umpire(), 1).size(), 1U);
  host.resolve(second, {.turn = turn()});
  EXPECT_EQ(turn(), "250bc-summer");
}

TEST_F(SharedSeat, EachHasTheirOwnUnreadLetters) {
  host::Letters letters(host);
  const host::Caller partner = sessions.holder(bens_token).value();
  letters.send(seat("gaul"), {"rome"}, "Peace?");
  letters.mark_read(seat("rome"), letters.read(seat("rome"), 1));
  EXPECT_EQ(letters.unread(seat("rome")), 0);
  EXPECT_EQ(letters.unread(partner), 1);
  send({.body = "Never.", .subject = "Letter to Gaul", .from = ben});
  EXPECT_EQ(letters.unread(seat("rome")), 1);
  EXPECT_EQ(letters.unread(partner), 0);
  EXPECT_EQ(letters.unread(seat("carthage")), 0);
}

}  // namespace
}  // namespace cursus::testing
