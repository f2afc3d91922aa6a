// Whose a mail is, and that it acts once.

#include <SQLiteCpp/Database.h>

#include "cursus/core/strings.hpp"
#include "support/mail_club.hpp"

namespace cursus::testing {
namespace {

class MailSenders : public MailClub {
 protected:
  void trust(const char* server) {
    store.write([&](store::Writer& writer) { writer.set(mail::trusted_server_setting, server); });
  }
  void change(const char* sql) { SQLite::Database(file, SQLite::OPEN_READWRITE).exec(sql); }

  Post open_mail{.body = "Army-2 holds.", .to = "orders@localhost"};
};

TEST_F(MailSenders, ThePrivateAddressCountsWhereverItStandsAndWhateverItsCaseOrMailbox) {
  const std::string address = game.reply_to.at("rome");
  std::string loud = address;
  for (char& letter : loud) letter = static_cast<char>(std::toupper(letter));
  for (const std::string& header :
       {"Cc: a@example.org, Us <" + loud + '>', "Delivered-To: " + address, "X-Original-To: " + address,
        "Received: by mx\n for <" + address + ">; Monday",
        "Cc: club" + replace_all(address, "localhost", "example.net")}) {
    open_mail.headers = header + '\n';
    EXPECT_EQ(send(open_mail), "taken") << header;
  }
  open_mail.headers = "From rome@example.org Thu Jan 14 19:05:00 2027\n";
  EXPECT_EQ(deliver(message(open_mail), {.recipient = loud}), "taken");
  EXPECT_EQ(send({.body = "Army-2 holds.", .from = "Caesar, Gaius <ROME@Example.org>"}), "taken");
  EXPECT_EQ(send_as("gaul", {.body = "No orders."}), "taken");
}

TEST_F(MailSenders, OnlyTheTopmostResultsOfTheTrustedServerVouchForTheAuthor) {
  const auto fate = [&](const std::string& results) {
    open_mail.headers = "Authentication-Results: " + results + '\n';
    return send(open_mail);
  };
  const std::string pass = "dmarc=pass (p=none; dis=none)\n header.from=example.org";
  EXPECT_EQ(fate("mx.club.org; " + pass), "held");
  trust("mx.club.org");
  EXPECT_EQ(fate("MX.club.org; spf=pass; " + pass), "taken");
  for (const std::string& results :
       {"other.org; " + pass, "notmx.club.org; " + pass, pass,
        std::string("mx.club.org; dmarc=pass header.from=example.net"),
        std::string("mx.club.org; dmarc=fail header.from=example.org"),
        "mx.club.org; none\nAuthentication-Results: mx.club.org; " + pass,
        std::string("mx.club.org; spf=fail (x; dmarc=pass header.from=example.org )"),
        std::string(
            "mx.club.org; spf=fail smtp.mailfrom=\"x; dmarc=pass header.from=example.org \"@example.net")}) {
    EXPECT_EQ(fate(results), "held") << results;
  }
  trust("*");
  EXPECT_EQ(
      fate("spf=pass smtp.mailfrom=example.org;dmarc=pass action=none header.from=example.org;compauth=pass"),
      "taken");
}

TEST_F(MailSenders, HeldMailCountsOnceThePlayerConfirmsIt) {
  EXPECT_EQ(send({.body = "Army-2 holds.", .from = "\"rome@example.org\" <work@example.net>"}), "held");
  ASSERT_EQ(answers.size(), 1U);
  EXPECT_EQ(answers[0].to, "rome@example.org");
  const std::string code = code_in_answer();
  EXPECT_EQ(inbox.held(code).text, "Army-2 holds.");
  EXPECT_EQ(sheet(), "");
  EXPECT_EQ(inbox.confirm(code).fate, "taken");
  EXPECT_EQ(sheet(), "hold Army-2");
  EXPECT_THROW(inbox.confirm(code), Refusal);

  EXPECT_EQ(send({.body = "Army-7 holds.", .from = "rome@example.org, other@example.net"}), "held");
  inbox.disown(code_in_answer());
  EXPECT_THROW(inbox.confirm(code_in_answer()), Refusal);
  EXPECT_EQ(sheet(), "hold Army-2");
}

TEST_F(MailSenders, HeldOrdersDoNotRunInTheNextTurn) {
  send(open_mail);
  const std::string code = code_in_answer();
  resolve();
  EXPECT_EQ(inbox.confirm(code).fate, "late");
  EXPECT_EQ(sheet(), "");
}

TEST_F(MailSenders, AStrangerGetsNoAnswerAndALostLinkNeedsNoPrivateAddress) {
  EXPECT_EQ(
      send({.body = "help", .from = "x@example.net", .to = "orders+000000000000000000000000@localhost"}),
      "stranger");
  EXPECT_TRUE(answers.empty());
  EXPECT_EQ(send({.body = "send my link", .to = "orders@localhost", .headers = "Reply-To: x@example.net\n"}),
            "taken");
  EXPECT_EQ(answers.at(0).to, "rome@example.org");
}

TEST_F(MailSenders, OnePersonMayPlayInSeveralCampaigns) {
  const host::Founded first = game;
  game = found("samples/position.json", "Second War");
  send("Army-7 holds.");
  EXPECT_EQ(send(open_mail), "refused");
  EXPECT_THAT(answer, HasSubstr(first.reply_to.at("rome")));
  open_mail.subject = "second war";
  EXPECT_EQ(send(open_mail), "held");
  inbox.confirm(code_in_answer());
  EXPECT_EQ(sheet(), "hold Army-7; hold Army-2");
  game = first;
  EXPECT_EQ(sheet(), "");
}

TEST_F(MailSenders, AReplacedPlayersAddressAndHeldMailEnd) {
  send(open_mail);
  const std::string code = code_in_answer();
  change("UPDATE seats SET generation = 2, address = 'new@example.org' WHERE seat = 'rome'");
  EXPECT_EQ(send("Army-2 holds."), "replaced");
  EXPECT_TRUE(answers.empty());
  EXPECT_THROW(inbox.confirm(code), Refusal);
  EXPECT_TRUE(inbox.own_mail(seat("rome")).empty());
  EXPECT_EQ(sheet(), "");
  EXPECT_EQ(
      send({.body = "Army-2 holds.", .from = "new@example.org", .to = inbox.private_address(seat("rome"))}),
      "taken");
}

TEST_F(MailSenders, OneMessageActsOnceThoughItsIdIsMissingOrUsedAgain) {
  for (const char* id : {"", "Message-ID: <same@example.org>\n"}) {
    const auto bytes = [&](const char* text) {
      return fmt::format("{}From: rome@example.org\nTo: {}\n\n{}", id, game.reply_to.at("rome"), text);
    };
    EXPECT_EQ(deliver(bytes("Army-2 holds.\n")), "taken");
    EXPECT_EQ(deliver(bytes("Army-2 recruits 1 CU.\n")), "taken");
    EXPECT_EQ(deliver("Received: by mx\r\n" + replace_all(bytes("Army-2 holds.\n"), "\n", "\r\n")), "repeat");
    EXPECT_TRUE(answers.empty());
    EXPECT_EQ(sheet(), "recruit Army-2 - 1");
  }
  const std::string spring = message({.body = "Army-7 holds."});
  deliver(spring);
  resolve();
  EXPECT_EQ(deliver(spring), "repeat");
}

TEST_F(MailSenders, AutomaticMailIsNeverAnOrderAndNeverAnswered) {
  std::vector<Post> cases{{.subject = "Out of Office: Re: Spring"},
                          {.subject = "=?iso-8859-1?q?R=E9ponse_automatique_:_Spring?="},
                          {.from = "Mail Delivery System <MAILER-DAEMON@example.org>"},
                          {.from = "postmaster@example.org"},
                          {.type = "multipart/report; boundary=b"}};
  for (const char* header :
       {"Auto-Submitted: auto-replied", "Return-Path: <>", "Precedence: junk", "Precedence: auto_reply",
        "X-Autoreply: yes", "X-Autorespond: away", "X-Apple-Action: VACATION"})
    cases.push_back({.headers = header + std::string("\n")});
  for (Post& post : cases) {
    post.body = "Army-2 holds.";
    EXPECT_THAT(send(post), ::testing::AnyOf("automatic", "bounce")) << message(post);
    EXPECT_TRUE(answers.empty());
  }
  EXPECT_EQ(sheet(), "");
  EXPECT_EQ(send({.body = "Army-2 holds.",
                  .subject = "Out of office next week, so here they are",
                  .headers = "Auto-Submitted: no\n"}),
            "taken");
  EXPECT_EQ(deliver(mail::mime_of(answers.at(0))), "automatic");
}

TEST_F(MailSenders, ABounceMarksTheMailThatItIsAboutAndADelayDoesNot) {
  send("Army-2 holds.");
  const render::Mail ours = answers.at(0);
  const auto report = [&](const char* action) {
    return send(
        {.body = fmt::format(
             "--b\nContent-Type: message/delivery-status\n\nFinal-Recipient: rfc822; "
             "rome@elsewhere.org\nAction: {}\n"
             "Diagnostic-Code: smtp; 550 No such user\n--b\nContent-Type: message/rfc822\n\n{}\n--b--\n",
             action, mail::mime_of(ours)),
         .subject = action,
         .from = "mailer-daemon@example.org",
         .to = "orders@localhost",
         .type = "multipart/report; boundary=b"});
  };
  EXPECT_EQ(report("delayed"), "automatic");
  EXPECT_EQ(report("failed"), "bounce");
  store.read([&](const store::Reader& reader) {
    EXPECT_THAT(store::notice_with_key(reader, ours.notice.key).value().reason,
                HasSubstr("550 No such user"));
  });
}

TEST_F(MailSenders, WhatTheCallerWritesIsInTheSameTransaction) {
  const std::string bytes = message({.body = "Army-2 holds."});
  EXPECT_THROW(deliver(bytes, {.also = [](store::Writer&) { throw store::Unavailable("full"); }}),
               store::Unavailable);
  EXPECT_EQ(sheet(), "");
  int calls = 0;
  for (const char* fate : {"taken", "repeat"})
    EXPECT_EQ(deliver(bytes, {.also = [&](store::Writer&) { ++calls; }}), fate);
  EXPECT_EQ(calls, 2);
}

TEST_F(MailSenders, ABrokenCampaignsMailIsKeptAndStopsNoOther) {
  send("Army-2 holds.");
  change("UPDATE sheets SET receipt = x'00'");
  EXPECT_EQ(send("Army-7 holds."), "failed");
  EXPECT_THAT(answer, HasSubstr("A fault of this server"));
  EXPECT_EQ(inbox.own_mail(seat("rome")).at(0).text, "Army-7 holds.");
  game = found();
  EXPECT_EQ(send("Army-7 holds."), "taken");
}

TEST_F(MailSenders, TheDeskAndTheAdminSeeWhatBecameOfAMailButNotWhatItSaid) {
  send({.body = "Army-2 holds.", .subject = "Army-2", .from = "work@example.net"});
  send({.body = "Army-7 holds."});
  EXPECT_EQ(inbox.troubles(seat("coordinator")).size(), 1U);
  for (const auto& rows : {inbox.troubles(seat("coordinator")), inbox.log({}, 10)}) {
    EXPECT_EQ(rows.back().fate, "held");
    for (const store::Arrival& row : rows)
      EXPECT_THAT(row.subject + row.text + row.why, Not(HasSubstr("Army")));
  }
}

}  // namespace
}  // namespace cursus::testing
