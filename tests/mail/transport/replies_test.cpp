#include <gmock/gmock.h>

#include "mail/transport/imap_reply.hpp"
#include "mail/transport/smtp.hpp"

namespace cursus::mail {
namespace {

using std::chrono::hours;

TEST(ImapReplies, GiveTheirValuesInAnyOrderAndCase) {
  const std::string text =
      R"(* 3 FETCH (rfc822.size 44 InternalDate " 5-Mar-2027 23:30:00 -0500" UID 4000000000))";
  EXPECT_EQ(number_after(text, "UID"), 4'000'000'000U);
  EXPECT_EQ(number_after(text, "RFC822.SIZE"), 44U);
  EXPECT_EQ(count_before(text, "FETCH"), 3U);
  EXPECT_EQ(count_before(text, "EXISTS"), std::nullopt);
  EXPECT_EQ(internal_date(text),
            std::chrono::sys_days(std::chrono::year(2027) / 3 / 6) + hours(4) + std::chrono::minutes(30));
}

TEST(ImapReplies, ThatAreBrokenGiveNothing) {
  for (const char* text : {"", "* ", "* UID ", "* OK 3 EXISTS", "UID -1 {", "{}", "{3} x", "INTERNALDATE ",
                           "INTERNALDATE \"soon", "UID 99999999999999999999999"}) {
    EXPECT_FALSE(number_after(text, "UID") || count_before(text, "EXISTS") || literal_size(text) ||
                 internal_date(text) || listed_folder({text}))
        << text;
  }
}

TEST(ImapReplies, NameFoldersInThreeWays) {
  EXPECT_EQ(listed_folder({R"(* LIST (\HasNoChildren) "." INBOX)"}), "INBOX");
  EXPECT_EQ(listed_folder({R"(* LIST () "\\" "Our \"war\" mail")"}), "Our \"war\" mail");
  EXPECT_EQ(listed_folder({"* LIST () NIL {4} ", "Spam"}), "Spam");
  EXPECT_EQ(listed_folder({R"(* LIST (\NoSelect) "/" "[Gmail]")"}), std::nullopt);
  EXPECT_EQ(imap_quoted(folder_spelling("\"R&D\"\r\n")), R"("\"R&-D\"")");
}

std::string fate(std::string_view step, const std::string& reply) {
  const auto rejection = rejection_in(step, reply);
  if (!rejection) return "all mail waits";
  return rejection->for_good ? "failed" : "tried again";
}

TEST(SmtpReplies, AreAboutOneMailOrAboutUs) {
  EXPECT_EQ(fate("RCPT", "550 5.1.1 No such user"), "failed");
  EXPECT_EQ(fate("RCPT", "550"), "failed");
  EXPECT_EQ(fate("MAIL", "552 5.3.4 Too large"), "failed");
  EXPECT_EQ(fate("RCPT", "450 4.2.0 Greylisted"), "tried again");
  EXPECT_EQ(fate("RCPT", "554 5.7.1 Relay access denied"), "tried again");
  EXPECT_EQ(fate("DATA", "550 5.4.5 Daily sending limit exceeded"), "tried again");
  EXPECT_EQ(fate("DATA", "354 Go on"), "tried again");
  EXPECT_EQ(fate("", "554 No service"), "all mail waits");
  EXPECT_EQ(fate("MAIL", "553 5.1.8 Not your address"), "all mail waits");
  EXPECT_EQ(fate("RCPT", "530 5.7.0 Authentication required"), "all mail waits");
  EXPECT_EQ(fate("DATA", "421 4.3.2 Shutting down"), "all mail waits");
}

}  // namespace
}  // namespace cursus::mail
