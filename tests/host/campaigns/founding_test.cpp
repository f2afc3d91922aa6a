#include "host/campaigns/secrets.hpp"
#include "support/hosted.hpp"
#include "support/refusals.hpp"

namespace cursus::testing {
namespace {

using ::testing::MatchesRegex;
using Founding = Hosted;

TEST_F(Founding, ATokenOpensOneSeatOfOneCampaign) {
  const host::Caller caller = host.identify(founded.seats.at("blue")).value();
  EXPECT_EQ(caller.seat, "blue");
  EXPECT_FALSE(host.identify(sql("SELECT hash FROM tokens")));
  EXPECT_THAT([&] { host.admit(caller, found().campaign); },
              is_refused(Cause::forbidden, "another campaign"));
  EXPECT_THAT([&] { host.admit(caller, "nothing"); }, is_refused(Cause::not_found, "no campaign"));
}

TEST_F(Founding, ReplyAddressesAreMadeFromTheMailbox) {
  const host::NewCampaign asked{.players = {{"red", "Ann@example.org"}}};
  const host::Founded first = found(asked);
  EXPECT_EQ(first.reply_to.size(), 1U);
  EXPECT_THAT(first.reply_to.at("red"), MatchesRegex("orders\\+[0-9a-f]{24}@localhost"));
  host.use_mailbox("Turns@Club.example");
  EXPECT_THAT(found(asked).reply_to.at("red"), MatchesRegex("turns\\+[0-9a-f]{24}@club\\.example"));
}

TEST(ReplyAddress, RepeatsUntilTheSeatChangesHands) {
  const auto address = [](const char* campaign, const char* seat, int generation) {
    return host::reply_address({}, "a@b", campaign, {.seat = seat, .generation = generation});
  };
  EXPECT_EQ(address("c", "red", 1), address("c", "red", 1));
  EXPECT_NE(address("c", "red", 1), address("c", "red", 2));
  EXPECT_NE(address("c", "red", 1), address("c", "blue", 1));
  EXPECT_NE(address("c", "red", 1), address("d", "red", 1));
}

TEST(Draft, RefusesBadNamesSeatsAndAddresses) {
  const auto drafting = [](const std::string& name, const Seat& seat, const std::string& address) {
    return [=] { host::draft_campaign(toy_rules(), {.name = name, .players = {{seat, address}}}); };
  };
  EXPECT_THAT(drafting(" ", "red", "a@b"), is_refused(Cause::impossible, "needs a name"));
  EXPECT_THAT(drafting("Club\nBcc: x", "red", "a@b"), is_refused(Cause::impossible, "one line"));
  EXPECT_THAT(drafting("Caf\xe9", "red", "a@b"), is_refused(Cause::impossible, "UTF-8"));
  EXPECT_THAT(drafting("Club", "bleu", "a@b"), is_refused(Cause::impossible, "Did you mean \"blue\""));
  for (const char* address : {"", "ann", "@b", "a@", "a@b@c", "a b@c", "a@b\r\nBcc: x"}) {
    EXPECT_THAT(drafting("Club", "red", address), is_refused(Cause::impossible, "not a mail address"));
  }
}

}  // namespace
}  // namespace cursus::testing
