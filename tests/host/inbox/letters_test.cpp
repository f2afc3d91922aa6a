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

TEST_F(Diplomacy, AReplyToAllGoesToEveryPartyAndStaysInTheThread) {
  send_as("gaul", {.body = "Peace?", .subject = "Letter to Rome and Carthage"});
  const render::Mail letter = mail_to("rome@example.org");
  EXPECT_THAT(words_of(letter), HasSubstr("Reply to all"));
  send_as("gaul", {.body = "Carthage is next.", .subject = "Letter to Rome"});
  const auto reply = [&](const char* body) {
    send({.body = body,
          .subject = "Re: " + letter.subject,
          .headers = "In-Reply-To: <" + mail::message_id_of(letter) + ">\n"});
  };
  reply("Reply to all\nArmy-1 holds.");
  EXPECT_EQ(latest("carthage"), "rome>carthage,gaul: Army-1 holds.");
  reply("All\nof us but Carthage.");
  EXPECT_EQ(latest("gaul"), "rome>gaul: All\nof us but Carthage.");
  EXPECT_EQ(sheet(), "");
  const std::vector<host::LetterThread> threads = host::threads_of(letters.read(seat("rome"), 1));
  ASSERT_EQ(threads.size(), 2U);
  EXPECT_EQ(threads[0].letters.at(0).text, "Carthage is next.");
  EXPECT_EQ(threads[1].letters.at(1).text, "Army-1 holds.");
}

TEST_F(Diplomacy, AMailForAPersonIsPassedOnByOneReply) {
  const auto reply = [&](const render::Mail& ours, const char* body) {
    send({.body = body,
          .subject = "Re: " + ours.subject,
          .headers = "In-Reply-To: <" + mail::message_id_of(ours) + ">\n"});
  };
  send("Is the hall open over Easter, do you know?");
  const render::Mail offer = answers.back();
  EXPECT_THAT(answer, HasSubstr("Pass it on"));
  EXPECT_THAT(answer, Not(HasSubstr("your opponent")));
  send("I shall bring the biscuits next week.");
  reply(offer, "Hi\nYes, pass it on please.\n\nAnn");
  EXPECT_EQ(latest("coordinator"), "rome>coordinator: Is the hall open over Easter, do you know?");
  send("Pass it to Gaul");
  EXPECT_EQ(latest("gaul"), "rome>gaul: I shall bring the biscuits next week.");

  send("Army-1 attacks Bruttium.");
  reply(render::Mail(answers.back()), "Pass it to Carthage");
  EXPECT_EQ(latest("carthage"), "");
  reply(offer, "Yes\nArmy-2 holds.");
  EXPECT_THAT(sheet(), HasSubstr("hold Army-2"));
}

TEST_F(Diplomacy, TheOfferToPassOnNamesAnOpponent) {
  host::NewCampaign asked{.pack = map_campaign::rule_set().built_in_pack(),
                          .players = {{"rome", "rome@example.org"}}};
  asked.setup.position = Json::parse(R"({"turn": "250bc-summer",
      "armies": [{"faction": "rome", "name": "Army-1", "at": "bruttium", "cu": 5},
                 {"faction": "carthage", "name": "Army-1", "at": "bruttium", "cu": 5}],
      "battles": [{"id": "b1", "at": "bruttium", "attacker": "rome", "defender": "carthage"}]})");
  founded = Club::found(map_campaign::rule_set(), asked);
  send("Could you bring your terrain boards along?");
  EXPECT_THAT(answer, HasSubstr(R"("Pass it to Carthage" for your opponent)"));
  send("pass it to my opponent");
  EXPECT_EQ(latest("carthage"), "rome>carthage: Could you bring your terrain boards along?");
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
