#include "cursus/mail/mime.hpp"

#include <map>
#include <regex>

#include <gmime/gmime.h>

#include "cursus/mail/stamp.hpp"
#include "support/post_room.hpp"

namespace cursus::testing {
namespace {

using ::testing::HasSubstr;
using ::testing::StartsWith;

/// A message as a mail program reads it.
struct Opened {
  explicit Opened(const std::string& bytes) {
    mail::start_gmime();
    GMimeStream* stream = g_mime_stream_mem_new_with_buffer(bytes.data(), bytes.size());
    GMimeParser* parser = g_mime_parser_new_with_stream(stream);
    GMimeMessage* message = g_mime_parser_construct_message(parser, nullptr);
    GMimeHeaderList* list = g_mime_object_get_header_list(&message->parent_object);
    for (int i = 0; i < g_mime_header_list_get_count(list); ++i) {
      GMimeHeader* header = g_mime_header_list_get_header_at(list, i);
      headers[g_mime_header_get_name(header)] = g_mime_header_get_value(header);
    }
    g_mime_message_foreach(message, keep_part, this);
    g_object_unref(message);
    g_object_unref(parser);
    g_object_unref(stream);
  }

  static void keep_part(GMimeObject* /*parent*/, GMimeObject* part, gpointer opened) {
    const GMimeContentType* type = part->content_type;
    if (std::string(type->type) == "multipart") return;
    GByteArray* bytes = g_byte_array_new();
    GMimeStream* content = g_mime_stream_mem_new_with_byte_array(bytes);
    g_mime_data_wrapper_write_to_stream(static_cast<GMimePart*>(static_cast<void*>(part))->content, content);
    static_cast<Opened*>(opened)->parts[type->subtype].assign(bytes->data, bytes->data + bytes->len);
    g_object_unref(content);
  }

  std::map<std::string, std::string> headers;
  std::map<std::string, std::string> parts;  ///< by subtype
};

class Mime : public PostRoom {};

TEST_F(Mime, ResultsAreTextHtmlAndAPictureInSevenBitsWithCrlf) {
  found(in_spring, "Märe “Nostrum”");
  host.use_mailbox("club@wargames.example");
  send_all();
  resolve();
  const mail::Outgoing out = office.due(1).at(0);
  const render::Mail words = only("carthage", "results");
  EXPECT_EQ(out.from, "club@wargames.example");
  EXPECT_EQ(out.to, "carthage@example.org");
  EXPECT_TRUE(std::ranges::all_of(out.bytes, [](unsigned char byte) { return byte < 0x80; }));
  EXPECT_EQ(std::ranges::count(out.bytes, '\n'), std::ranges::count(out.bytes, '\r'));
  EXPECT_THAT(out.bytes, ::testing::EndsWith("\r\n"));
  EXPECT_THAT(out.bytes, HasSubstr("<map." + out.message_id + ">"));
  EXPECT_LT(out.bytes.size(), 1'000'000U);

  const Opened opened(out.bytes);
  EXPECT_EQ(opened.headers.at("Subject"), words.subject);
  EXPECT_THAT(opened.headers.at("Reply-To"), HasSubstr("<" + words.reply_to + ">"));
  EXPECT_THAT(words.reply_to, StartsWith("club+"));
  EXPECT_EQ(opened.headers.at("Auto-Submitted"), "auto-generated");
  EXPECT_THAT(opened.headers.at("X-Auto-Response-Suppress"), HasSubstr("OOF"));
  EXPECT_EQ(mail::stamp_in(opened.headers.at("Message-Id")).value().notice, words.notice.key);
  EXPECT_EQ(std::regex_replace(opened.parts.at("plain"), std::regex("\r"), ""), words.text);
  EXPECT_EQ(std::regex_replace(opened.parts.at("html"), std::regex("\r"), ""),
            std::regex_replace(words.html, std::regex("map@cursus"), "map." + out.message_id));
  EXPECT_THAT(opened.parts.at("png"), StartsWith("\x89PNG"));
}

TEST_F(Mime, AReceiptAnswersItsMailInTheTurnsThread) {
  found();
  send_all();
  write_in("rome", "Army-1 holds.", "<abc@example.org>");
  note("rome", {.subject = "Letter"});
  const std::vector<mail::Outgoing> out = office.due(2);
  const Opened receipt(out.at(0).bytes);
  const Opened letter(out.at(1).bytes);
  EXPECT_EQ(receipt.headers.at("In-Reply-To"), "<abc@example.org>");
  EXPECT_EQ(receipt.headers.at("Auto-Submitted"), "auto-replied");
  EXPECT_EQ(receipt.headers.at("References"), letter.headers.at("References") + " <abc@example.org>");
  EXPECT_NE(receipt.headers.at("Message-Id"), letter.headers.at("Message-Id"));
}

TEST(MimeHeaders, ALineBreakAddsNone) {
  const std::string forged = "x\r\nBcc: spy@example.org\n\nBody";
  const Opened opened(mail::mime_of({.from_name = forged,
                                     .from = "orders@example.org",
                                     .to_name = "Ann\", <spy@example.org>, \"" + forged,
                                     .to = "rome@example.org",
                                     .subject = forged,
                                     .answers = forged,
                                     .text = "Hello\n"}));
  EXPECT_FALSE(opened.headers.contains("Bcc"));
  EXPECT_FALSE(opened.headers.contains("In-Reply-To"));
  EXPECT_EQ(opened.parts.at("plain"), "Hello\r\n");
  InternetAddressList* to = internet_address_list_parse(nullptr, opened.headers.at("To").c_str());
  EXPECT_EQ(internet_address_list_length(to), 1);
  g_object_unref(to);
}

}  // namespace
}  // namespace cursus::testing
