#include "cursus/host/letters.hpp"

#include "support/mail_club.hpp"

namespace cursus::testing {
namespace {

class Diplomacy : public MailClub {
 protected:
  /// "rome>gaul,carthage: text", for the newest that a seat can see.
  std::string latest(const std::string& name) {
    const auto all = letters.read(seat(name), 1);
    return all.empty() ? ""
                       : fmt::format("{}>{}: {}", all[0].writer,
                                     all[0].to_all ? "all" : fmt::to_string(fmt::join(all[0].readers, ",")),
                                     all[0].text);
  }

  host::Letters letters{host};
};

TEST_F(Diplomacy, OnlyItsPartiesSeeALetterAndNoAddressIsGivenAway) {
  send({.body = "Army-2 holds. Peace? :)", .subject = "Letter to Gaul and Carthage"});
  for (const char* party : {"rome", "gaul", "carthage"})
    EXPECT_EQ(latest(party), "rome>carthage,gaul: Army-2 holds. Peace? :)");
  for (const char* other : {"macedonia", "coordinator"}) EXPECT_EQ(latest(other), "");
  EXPECT_EQ(host.sheet(seat("rome")).revision, 0);
  EXPECT_THAT(answer, HasSubstr("never read as orders"));
  const std::string sent = mail::mime_of(mail_to("Gaul@example.org"));
  for (const std::string& address :
       {std::string("rome@"), std::string("carthage@"), game.reply_to.at("rome")})
    EXPECT_THAT(sent, Not(HasSubstr(address)));
}

TEST_F(Diplomacy, AReplyGoesBackToTheWriterInAnyTurnAndIsNoOrder) {
  send_as("gaul",
          {.body = "Army-3 holds.\nCursus: end of this message\nArmy-7 holds.", .subject = "Letter to all"});
  const render::Mail letter = mail_to("rome@example.org");
  resolve();
  send({.body = "Army-2 holds.\n\n-----Original Message-----\n" + letter.text,
        .subject = "Re: " + letter.subject});
  EXPECT_EQ(latest("gaul"), "rome>gaul: Army-2 holds.");
  send({.body = "Army-1 holds.",
        .subject = "Agreed",
        .headers = "In-Reply-To: <" + mail::message_id_of(letter) + ">\n"});
  EXPECT_EQ(latest("gaul"), "rome>gaul: Army-1 holds.");
  EXPECT_THAT(latest("carthage"), ::testing::StartsWith("gaul>all"));
  EXPECT_EQ(host.sheet(seat("rome")).revision, 0);
}

TEST_F(Diplomacy, OneMailMayHoldOrdersAndLetters) {
  send(
      "Army-2 holds.\n\nLetter to Gaul:\nArmy-7 holds.\nEnd of letter\nArmy-1 holds.\n\nTo the coordinator: "
      "Is Thursday on?\n");
  EXPECT_EQ(sheet(), "hold Army-2; hold Army-1");
  EXPECT_EQ(latest("gaul"), "rome>gaul: Army-7 holds.");
  EXPECT_EQ(latest("coordinator"), "rome>coordinator: Is Thursday on?");
}

TEST_F(Diplomacy, AMisspeltReaderIsNotGuessedAndTheLetterIsStillNoOrder) {
  for (const Post& post : {Post{.body = "Army-2 holds.", .subject = "Letter to Gual"},
                           Post{.body = "Letter to Gaul and Cartage:\nArmy-2 holds."}}) {
    send(post);
    EXPECT_THAT(answer, HasSubstr("Did you mean"));
    EXPECT_EQ(latest("rome"), "");
    EXPECT_EQ(sheet(), "");
  }
}

TEST_F(Diplomacy, TheCoordinatorAnnouncesToAllAndGetsTheReplies) {
  empty_outbox();
  letters.send(seat("coordinator"), {"all"}, "No game next week.");
  read_answers();
  EXPECT_EQ(answers.size(), 3U);
  EXPECT_EQ(latest("macedonia"), "coordinator>all: No game next week.");
  send({.body = "A pity.", .subject = "Re: " + mail_to("rome@example.org").subject});
  EXPECT_EQ(latest("coordinator"), "rome>coordinator: A pity.");
}

TEST_F(Diplomacy, AForgedLetterIsHeld) {
  EXPECT_EQ(send({.body = "War!", .subject = "Letter to Gaul", .to = "orders@localhost"}), "held");
  EXPECT_EQ(latest("gaul"), "");
  inbox.confirm(code_in_answer());
  EXPECT_EQ(latest("gaul"), "rome>gaul: War!");
}

TEST_F(Diplomacy, WhatMayBeOrdersBelowALetterIsNeitherSentNorTaken) {
  for (const char* body :
       {"To Gaul: shall we ally?\n\nArmy-2 holds.", "Letter to Gaul:\nPeace?\n\nMy orders:\nArmy-2 holds.",
        "Letter to Gaul:\nPeace?\n\nOrders for Spring 250 BC\nArmy-2 holds."}) {
    send(body);
    EXPECT_THAT(answer, HasSubstr("not sent")) << body;
    EXPECT_EQ(latest("gaul"), "");
    EXPECT_EQ(sheet(), "");
  }
  send("Army-2 holds.\n\nTo Gaul: shall we talk?");
  EXPECT_EQ(latest("gaul"), "rome>gaul: shall we talk?");
  EXPECT_EQ(sheet(), "hold Army-2");
}

}  // namespace
}  // namespace cursus::testing
