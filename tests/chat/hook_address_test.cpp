// These addresses are only read. Nothing connects to them.

#include "cursus/host/hook_address.hpp"

#include <gmock/gmock.h>

#include "cursus/core/refusal.hpp"

namespace cursus::host {
namespace {

using enum ChatService;
using testing::HasSubstr;
using testing::Not;
using testing::StartsWith;

/// The address that would be posted to, or else why not.
std::string verdict(ChatService service, const std::string& url,
                    const std::vector<std::string>& listed = {}) {
  try {
    return allowed_hook(service, url, listed).url();
  } catch (const Refusal& refusal) {
    EXPECT_EQ(refusal.cause(), Cause::impossible);
    EXPECT_THAT(refusal.what(), Not(HasSubstr("s3cret")));
    return std::string("No: ") + refusal.what();
  }
}

TEST(HookAddress, TheServicesOwnAreAllowed) {
  for (const auto& [service, url] : std::vector<std::pair<ChatService, std::string>>{
           {discord, "https://discord.com/api/webhooks/12/s3cret-_x"},
           {discord, "https://discordapp.com/api/v10/webhooks/12/s3cret?thread_id=5"},
           {slack, "https://hooks.slack.com/services/T1/B2/s3cret"},
           {ntfy, "https://ntfy.sh/s3cret?auth=abc"}})
    EXPECT_EQ(verdict(service, url), url);
}

TEST(HookAddress, ACarelessPasteIsTidied) {
  for (const char* url : {" https://ntfy.sh/Club\n", "HTTPS://Ntfy.SH/Club/", "ntfy.sh/Club"})
    EXPECT_EQ(verdict(ntfy, url), "https://ntfy.sh/Club");
}

TEST(HookAddress, NoOtherHostPassesForOne) {
  for (const char* url : {"https://chat.club.example/s3cret",
                          "https://ntfy.sh.club.example/s3cret",
                          "https://myntfy.sh/s3cret",
                          "https://ntfy.sh@club.example/s3cret",
                          "https://ntfy.sh:443@club.example/s3cret",
                          "https://club.example\\@ntfy.sh/s3cret",
                          "https://club.example#@ntfy.sh/s3cret",
                          "https://club.example/ntfy.sh/s3cret",
                          "https://ntfy.sh%2eclub.example/s3cret",
                          "https://ntfy.sh:8443/s3cret",
                          "http://ntfy.sh/s3cret",
                          "ftp://ntfy.sh/s3cret",
                          "https://127.0.0.1/s3cret",
                          "http://localhost/s3cret",
                          "https://[::1]/s3cret",
                          "https://ntfy.sh/s3cret\r\nHost: club.example",
                          "https://ntfy.sh/a/../s3cret",
                          "https://ntfy.sh",
                          "s3cret",
                          ""})
    EXPECT_THAT(verdict(ntfy, url), StartsWith("No: ")) << url;
  EXPECT_THAT(verdict(ntfy, "https://ntfy.sh/s3cret?" + std::string(100'000, 'a')), StartsWith("No: "));
}

TEST(HookAddress, ARefusalNamesTheCause) {
  EXPECT_THAT(verdict(discord, "https://hooks.slack.com/services/T1/B2/s3cret"), HasSubstr("Choose Slack"));
  EXPECT_THAT(verdict(discord, "https://discord.com/channels/1/2"), HasSubstr("/api/webhooks/ID/TOKEN"));
  EXPECT_THAT(verdict(slack, "https://chat.club.example/s3cret"),
              HasSubstr("may not post to chat.club.example"));
  EXPECT_THAT(verdict(ntfy, "http://ntfy.sh/s3cret"), HasSubstr("TLS"));
}

TEST(HookAddress, AListedHostHasAnyPortAndPlainHttpOnlyOnThisMachine) {
  const std::vector<std::string> listed{"Chat.Club.example", "127.0.0.1", "[::1]", "127.0.0.1.club.example"};
  for (const char* url :
       {"https://chat.club.example:8443/hooks/s3cret", "http://127.0.0.1:81/a", "http://[::1]:81/a"})
    EXPECT_EQ(verdict(slack, url, listed), url);
  for (const char* url :
       {"http://chat.club.example/s3cret", "http://127.0.0.1.club.example/s3cret",
        "https://a.chat.club.example/s3cret", "http://localhost/s3cret", "http://127.0.0.1:65536/s3cret"})
    EXPECT_THAT(verdict(slack, url, listed), StartsWith("No: ")) << url;
}

}  // namespace
}  // namespace cursus::host
