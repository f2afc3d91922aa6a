#include "chat/messages.hpp"

#include <gmock/gmock.h>

#include "chat/replies.hpp"
#include "cursus/text/tokens.hpp"

namespace cursus::chat {
namespace {

using enum host::ChatService;
using testing::ContainsRegex;
using testing::EndsWith;
using testing::HasSubstr;

std::string times(int count, std::string_view words) {
  std::string all;
  while (count-- > 0) all += words;
  return all;
}

TEST(ChatMessages, TooMuchNewsIsCutToEachServicesLimitAndKeepsItsLink) {
  host::Bulletin bulletin{.title = times(200, "@*"),
                          .lines = std::vector<std::string>(40, "x" + times(300, "Κ")),
                          .link = "https://club.example/c/1/spectator"};
  const auto words_for = [&](host::ChatService service, const char* key, std::size_t most) {
    bulletin.service = service;
    const std::string body = post_of(bulletin).body;
    std::string words = key == nullptr ? body : Json::parse(body).at(key).get<std::string>();
    EXPECT_LE(words.size(), most);
    EXPECT_EQ(text::valid_utf8(words), words);
    EXPECT_THAT(words, ContainsRegex("Κ…\nAnd [0-9]+ more"));
    return words;
  };
  EXPECT_THAT(words_for(discord, "content", 2000), HasSubstr(bulletin.link));
  EXPECT_THAT(words_for(slack, "text", 4000), EndsWith(bulletin.link));
  words_for(ntfy, nullptr, 4095);
}

TEST(ChatMessages, ATitleAddsNoHeader) {
  EXPECT_THAT(post_of({.service = ntfy, .title = "Club\r\nEmail: ann"}).headers,
              testing::Contains("Title: Club  Email: ann"));
}

TEST(ChatReplies, AWaitIsRoundedUpAndNonsenseIsNone) {
  const auto wait = [](const char* body) { return delivery_of(discord, {429, body}).retry_after.count(); };
  EXPECT_EQ(wait(R"({"retry_after": 6.2})"), 7);
  for (const char* body : {"", "[]", "<html>", R"({"retry_after": "soon"})", R"({"retry_after": -4})"})
    EXPECT_EQ(wait(body), 0) << body;
}

}  // namespace
}  // namespace cursus::chat
