// Finding what was typed, in mail of every shape.

#include <random>

#include "cursus/core/strings.hpp"
#include "support/mail_club.hpp"

namespace cursus::testing {
namespace {

using MailReading = MailClub;

constexpr const char* attack = "attack Army-1 bruttium 7";

std::string nested(int depth) {
  std::string body = "\nArmy-2 holds.\n";
  for (int level = depth; level > 1; --level)
    body =
        fmt::format("Content-Type: multipart/mixed; boundary=b{0}x\n\n--b{0}x\n{1}--b{0}x--\n", level, body);
  return "--b\n" + body + "--b--\n";
}

Post alternatives(const std::string& text, const std::string& html) {
  return {.body = fmt::format("--b\n\n{}\n--b\nContent-Type: text/html\n\n{}\n--b--\n", text, html),
          .type = "multipart/alternative; boundary=b"};
}

Post attaching(const std::string& bytes) {
  std::string encoded;
  for (const char byte : bytes) encoded += fmt::format("={:02X}=\n", static_cast<unsigned char>(byte));
  return {.body =
              "--b\n\nSee the file.\n--b\nContent-Type: application/octet-stream; name=Orders.TXT\n"
              "Content-Transfer-Encoding: quoted-printable\n\n" +
              encoded + "\n--b--\n",
          .type = "multipart/mixed; boundary=b"};
}

/// Of ASCII.
std::string in_utf16(const std::string& text, bool big_endian) {
  std::string bytes;
  for (const char letter : text) bytes += big_endian ? std::string{'\0', letter} : std::string{letter, '\0'};
  return bytes;
}

TEST_F(MailReading, EverySampleGivesItsResult) {
  std::istringstream rows(test_file("mail/in/samples/expected.tsv"));
  int count = 0;
  for (std::string row; std::getline(rows, row);) {
    const std::size_t tab = row.find(".eml\t");
    if (tab == std::string::npos) continue;
    SCOPED_TRACE(row);
    ++count;
    game = found();
    const std::string expected = row.substr(tab + 5);
    deliver(replace_all(test_file("mail/in/samples/" + row.substr(0, tab + 4)), "REPLY_TO",
                        game.reply_to.at("rome")));
    EXPECT_EQ(sheet(), expected == "ignored" || expected == "held" ? "" : expected);
    EXPECT_EQ(answers.size(), expected == "ignored" ? 0U : 1U);
    for (const render::Mail& mail : answers) EXPECT_EQ(mail.to, "rome@example.org");
  }
  EXPECT_EQ(count, 20);
}

TEST_F(MailReading, EveryProgramsReplyGivesWhatWasTypedAndNothingQuoted) {
  const std::string cases = replace_all(test_file("mail/in/replies.txt"), "␣", " ");
  int count = 0;
  for (std::size_t at = cases.find("\n=== "); at != std::string::npos; ++count) {
    const std::size_t body = cases.find('\n', at + 1);
    const std::string title = cases.substr(at + 5, body - at - 5);
    at = cases.find("\n=== ", body);
    Post post{.body = cases.substr(body + 1, at - body)};
    if (const std::size_t bar = title.find("| "); bar != std::string::npos) post.type = title.substr(bar + 2);
    for (const char* line_end : {"\n", "\r\n", "\r"}) {
      host.submit(seat("rome"), {"250bc-spring", "No orders."});
      now += std::chrono::hours(1);
      deliver(replace_all(message(post), "\n", line_end));
      EXPECT_EQ(sheet(), "attack Army-1 bruttium 7; hold Army-2") << title;
    }
  }
  EXPECT_GT(count, 40);
}

TEST_F(MailReading, AnAnswerMayStandAboveInsideOrBelowOurMailThoughItIsQuotedWithoutMarks) {
  send("Army-3 besieges Pontus.");
  const std::string ours = answers.at(0).text;
  const std::size_t middle = ours.find("\n\n", ours.size() / 2);
  const std::string head = "From: Mare Nostrum <orders@localhost>\nSent: Monday\nTo: rome@example.org\n\n";
  host.submit(seat("rome"), {"250bc-spring", "No orders."});
  send({.body = "Army-1 holds.\n\n" + head + ours.substr(0, middle) + "\n\nArmy-2 holds." +
                ours.substr(middle) + "\nArmy-4 holds.\n"});
  EXPECT_EQ(sheet(), "hold Army-1; hold Army-2; hold Army-4");

  host.submit(seat("rome"), {"250bc-spring", "No orders."});
  send({.body = "Army-6 holds. " + ours});
  EXPECT_EQ(sheet(), "hold Army-6");

  // The same again, as the player's earlier mail under a new one.
  host.submit(seat("rome"), {"250bc-spring", "No orders."});
  send({.body = "Army-7 holds.\n\nFrom: Rome\nSent: 12 January 2027 09:00\n\n" + head + ours +
                "\nArmy-4 holds.\n"});
  EXPECT_EQ(sheet(), "hold Army-7");

  // A program that knows only ASCII has spoilt our marks.
  host.submit(seat("rome"), {"250bc-spring", "No orders."});
  send({.body = "Army-6 holds.\n\n" +
                replace_all(replace_all(ours, render::opening_mark, "?"), render::closing_mark, "?")});
  EXPECT_EQ(sheet(), "hold Army-6");
}

TEST_F(MailReading, CharacterSetsAreDecodedWhateverTheirLabel) {
  using namespace std::string_literals;
  const std::vector<std::pair<std::string, std::string>> cases{{"iso-8859-1",
                                                                "Army\x96"
                                                                "2\xA0holds."},
                                                               {"utf-8",
                                                                "Army\x96"
                                                                "2\xA0holds."},
                                                               {"us-ascii",
                                                                "Army\xE2\x80\x93"
                                                                "2 holds."},
                                                               {"utf-8", "\x1B[1;31mArmy-2\x1B[0m holds."},
                                                               {"utf-7", "Army+IBM-2 holds."},
                                                               {"shift_jis", "Army-2\x81\x40holds."},
                                                               {"koi8-r", "Army-2\x9Aholds."},
                                                               {"utf-8", "\0A\0002\0 \0h\0o\0l\0d\0s\0."s}};
  for (const auto& [charset, body] : cases) {
    host.submit(seat("rome"), {"250bc-spring", "No orders."});
    send({.body = body, .type = "text/plain; charset=" + charset});
    EXPECT_EQ(sheet(), "hold Army-2") << charset;
  }
}

TEST_F(MailReading, AnOrderInASignatureIsNotDroppedInSilence) {
  send("Army-1 attacks Bruttium with 7 CU.\n-- \nArmy-2 holds.\n");
  EXPECT_EQ(sheet(), attack);
  EXPECT_THAT(answer, HasSubstr("stood in your signature"));
}

TEST_F(MailReading, AnOrderByOneOfOurMarksIsNotDroppedInSilence) {
  for (const char* text :
       {"› Army-2 holds.", "› Greetings.\nArmy-2 holds.", "Army-2 holds.\nof our mail. ‹"}) {
    EXPECT_EQ(send(text), "empty") << text;
    EXPECT_THAT(answer, HasSubstr("stood by an angle mark")) << text;
  }
  send("Army-1 attacks Bruttium with 7 CU.\n\n› Army-2 holds.\n› Army-3 holds.");
  EXPECT_EQ(sheet(), attack);
  EXPECT_THAT(answer, HasSubstr("stood by an angle mark"));
  send("Army-4 holds.\n\n› Army-2 holds. ‹\n\n> › Army-3 holds.");
  EXPECT_THAT(answer, Not(HasSubstr("stood by an angle mark")));
}

TEST_F(MailReading, AStubDoesNotHideTheOtherPart) {
  send(alternatives("Army-1 holds.",
                    "<html><head><style>p {}</style></head><p>Scanned for viruses.</p></html>"));
  EXPECT_EQ(sheet(), "hold Army-1");
  EXPECT_EQ(inbox.own_mail(seat("rome")).at(0).text, "Army-1 holds.");
  send(alternatives("This message can only be read as HTML.", "<p>Army-2 holds.</p>"));
  EXPECT_EQ(sheet(), "hold Army-1; hold Army-2");
  send(alternatives("status", "<p>Scanned for viruses.</p><img hidden src=x>"));
  EXPECT_THAT(answer, HasSubstr("Where you stand"));

  Post held = alternatives("Army-3 holds.", "<p>Scanned for viruses.</p>");
  held.to = "orders@localhost";
  EXPECT_EQ(send(held), "held");
  inbox.confirm(code_in_answer());
  EXPECT_EQ(sheet(), "hold Army-1; hold Army-2; hold Army-3");
}

TEST_F(MailReading, WhatTheHtmlStrikesOutOrQuotesIsNotTakenFromTheTextPart) {
  for (const char* html :
       {"Thanks.<br><s>Army-1 holds.</s>", "Thanks.<blockquote>Army-1 holds.</blockquote>"})
    EXPECT_EQ(send(alternatives("Thanks.\n\nArmy-1 holds.", html)), "empty") << html;
  EXPECT_EQ(send(alternatives("Army-1 holds.", "<s>Army-1 holds.</s>")), "empty");
  EXPECT_EQ(sheet(), "");
}

TEST_F(MailReading, AnAttachedFileReadsTheSameHoweverItWasSaved) {
  const std::string clean = "Army-1 attacks Bruttium\nwith 7 CU\n\nArmy-2 holds\n";
  for (const char* line_end : {"\n", "\r\n", "\r", "\r\r\n"}) {
    const std::string text = replace_all(clean, "\n", line_end);
    for (const std::string& bytes :
         {text, "\xEF\xBB\xBF" + text, "\xFF\xFE" + in_utf16(text, false), "\xFE\xFF" + in_utf16(text, true),
          in_utf16(text, false), in_utf16(text, true)}) {
      host.submit(seat("rome"), {"250bc-spring", "No orders."});
      now += std::chrono::hours(1);
      send(attaching(bytes));
      EXPECT_EQ(sheet(), "attack Army-1 bruttium 7; hold Army-2") << bytes;
      EXPECT_EQ(inbox.own_mail(seat("rome")).at(0).text + '\n', "See the file.\n\n" + clean) << bytes;
    }
  }
}

TEST_F(MailReading, MailThatCannotBeReadIsAnsweredWithTheCauseAndChangesNothing) {
  send("Army-1 attacks Bruttium with 7 CU.");
  const std::string mixed = "multipart/mixed; boundary=b";
  const std::string base64 = "Content-Transfer-Encoding: base64\n";
  const std::vector<std::pair<Post, std::string>> cases{
      {{.body = ""}, "was empty"},
      {{.body = "\xEF\xBB\xBF \n\nSent from my iPhone\n"}, "was empty"},
      {{.body = "> Army-2 holds.\n"}, "empty but for quoted"},
      {{.body = "See you on Thursday."}, "No order was found"},
      {{.body = "--b\n\nArmy-1 attacks Bruttium", .type = mixed}, "cut off"},
      {{.body = "Army-2 holds.\n", .type = mixed}, "broken"},
      {{.body = "QXJteS0yIGhvbGRzLiBBcm15L", .headers = base64}, "cut off"},
      {{.body = "Army-2 holds!", .headers = base64}, "broken"},
      {{.body = "Army-2 holds=C", .headers = "Content-Transfer-Encoding: quoted-printable\n"}, "cut off"},
      {{.body = "--b\nContent-Type: application/pdf; name=orders.pdf\n\nx\n--b--\n", .type = mixed},
       "orders.pdf"},
      {{.body = "--b\n\nx\n--b--\n", .type = "multipart/encrypted; boundary=b"}, "encrypted"},
      {{.body = nested(21), .type = mixed}, "nested more than 20 deep"},
      {{.body = nested(3000), .type = mixed}, "nested"},
      {{.body = std::string(70000, 'x')}, "too long"},
      {{.body = "Army-2 holds.\n" + std::string(mail::max_message_bytes, '\n')}, "too large"}};
  for (const auto& [post, cause] : cases) {
    send(post);
    EXPECT_THAT(answer, HasSubstr(cause));
    EXPECT_EQ(answers.size(), 1U) << cause;
    EXPECT_EQ(sheet(), attack) << cause;
  }
  EXPECT_EQ(deliver(message({}), {.size = mail::max_message_bytes + 1}), "unreadable");
  EXPECT_EQ(send({.body = nested(20), .type = mixed}), "taken");
}

TEST_F(MailReading, ThePartsBeforeACutAreTaken) {
  send({.body = "--b\n\nArmy-2 holds.\n--b\n\nArmy-1 attacks Bruttium",
        .type = "multipart/mixed; boundary=b"});
  EXPECT_EQ(sheet(), "hold Army-2");
  EXPECT_THAT(answer, HasSubstr("cut off"));
}

TEST_F(MailReading, IntricateMarkupAndHeadersAreReadAsFarAsTheyCanBe) {
  const auto times = [](int count, const std::string& piece) {
    return replace_all(std::string(static_cast<std::size_t>(count), '#'), "#", piece);
  };
  for (const std::string& markup : {times(30000, "<span>"), "<a " + times(30000, "b ") + '>',
                                    std::string("<table><svg><select><title><select></table>")}) {
    EXPECT_EQ(send({.body = "<p>Army-2 holds.</p><p>Regards</p>" + markup, .type = "text/html"}), "taken");
  }
  EXPECT_EQ(send({.body = "Army-2 holds.", .headers = "Cc: " + times(100000, "a:") + '\n'}), "taken");
  EXPECT_EQ(send({.body = "--b\n\nArmy-2 holds.\n--b\nContent-Type: message/rfc822\n\nTo: " +
                          times(100000, "a:") + "\n\nx\n--b--\n",
                  .type = "multipart/mixed; boundary=b"}),
            "taken");
}

TEST_F(MailReading, DamagedMailIsAlwaysRecordedAndNeverFails) {
  std::mt19937 random(5);  // NOLINT(cert-msc32-c,cert-msc51-cpp): the same cases every time
  std::size_t count = 0;
  for (const char* name : {"attached-orders", "bounce", "html-only", "quote-in-german", "split-by-picture"}) {
    const std::string whole = replace_all(test_file(fmt::format("mail/in/samples/{}.eml", name)), "REPLY_TO",
                                          game.reply_to.at("rome"));
    for (int round = 0; round < 40; ++round, ++count) {
      std::string bytes = round % 4 == 0 ? whole.substr(0, random() % whole.size()) : whole;
      for (int slip = 0; slip < round % 4 * 3; ++slip)
        bytes[random() % bytes.size()] = static_cast<char>(random());
      EXPECT_NE(deliver(bytes), "failed") << bytes;
    }
  }
  EXPECT_NE(deliver(""), "failed");
  EXPECT_EQ(inbox.log({}, 1000).size(), count + 1);
}

TEST_F(MailReading, APieceOfOurMailIsNoOrderThoughItsMarksAreSpoilt) {
  send("Army-3 besieges Pontus. Army-1 attacks Bruttium with 7 CU.");
  const std::string ours = answers.at(0).text;
  const std::string piece = ours.substr(ours.find("\n\n"));
  for (const auto& [opening, closing] : std::vector<std::pair<std::string, std::string>>{
           {"?", "?"}, {"???", "???"}, {"\uFFFD", "\uFFFD"}, {"â€º", "â€¹"}, {"â\xC2\x80º", "â\xC2\x80¹"}}) {
    const std::string spoilt =
        replace_all(replace_all(piece, render::opening_mark, opening), render::closing_mark, closing);
    for (const std::string& quote : {spoilt, replace_all(spoilt, " with ", "\nwith ")}) {
      host.submit(seat("rome"), {"250bc-spring", "No orders."});
      send({.body = "Army-2 holds." + quote + "\nArmy-4 holds."});
      EXPECT_EQ(sheet(), "hold Army-2; hold Army-4") << opening;
    }
  }
}

TEST_F(MailReading, AMistakeBelowTheSignatureIsStillAnswered) {
  for (const std::string afterthought : {"Army-9 holds.", "Ally with Atlantis.",
                                         "The army marches on Atlantis.", "PS Army attacks Atlantis."}) {
    send({.body = "Army-2 holds.\n\nRegards,\nJohn\n\n" + afterthought});
    EXPECT_THAT(answer, HasSubstr("1 problem")) << afterthought;
  }
}

TEST_F(MailReading, TheAnswerSaysWhyNothingWasTaken) {
  EXPECT_EQ(send({.subject = "Re: Army-2 holds"}), "empty");
  EXPECT_THAT(answer, HasSubstr("was not read as an order"));
  EXPECT_EQ(send({.body = std::string(2'000'000, 'a')}), "unreadable");
  EXPECT_THAT(answer, HasSubstr("too long"));
}

TEST_F(MailReading, MailThatIsNoPlayersIsForgottenInTime) {
  const Post advert{.body = "Buy now.", .from = "shop@example.net", .to = "orders@localhost"};
  const std::string orders = message({.body = "Army-2 holds."});
  deliver(orders);
  send(advert);
  now += std::chrono::days(89);
  send(advert);
  EXPECT_EQ(inbox.log({}, 10).size(), 3U);
  now += std::chrono::days(2);
  EXPECT_EQ(deliver(orders), "repeat");
  EXPECT_EQ(inbox.log({}, 10).size(), 3U);
}

}  // namespace
}  // namespace cursus::testing
