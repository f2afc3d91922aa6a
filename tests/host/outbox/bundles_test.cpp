// One seat's doings cause another at most five mails in any hour, and none of the news is lost.

#include "cursus/host/letters.hpp"
#include "cursus/host/mailroom.hpp"
#include "cursus/host/powers.hpp"
#include "cursus/host/rewinds.hpp"
#include "cursus/host/trials.hpp"
#include "support/post_room.hpp"

namespace cursus::testing {
namespace {

using namespace std::chrono_literals;

class Bundles : public PostRoom {
 protected:
  Bundles() {
    found(at_syracuse);
    resolve();
    send_all();
    store.write([](store::Writer& writer) { host::use_way(writer, host::Way::out, true); });
  }

  /// Sends what is due as the clock moves on, and keeps Carthage's.
  void let_pass(std::chrono::minutes span) {
    for (const Time end = now + span; now < end; now += 1min) {
      for (const store::Notice& notice : outbox.due(1000)) {
        if (notice.seat == "carthage") got.emplace_back(now, render::mail_of(outbox.open(notice).value()));
        outbox.sent(notice.id);
      }
    }
  }
  [[nodiscard]] std::ptrdiff_t most_in_an_hour() const {
    std::ptrdiff_t most = 0;
    for (const auto& first : got) {
      most = std::max(most, std::ranges::count_if(got, [&](const auto& mail) {
                        return mail.first >= first.first && mail.first <= first.first + 1h;
                      }));
    }
    return most;
  }
  [[nodiscard]] int times_told(const std::string& words) const {
    int times = 0;
    for (const auto& [when, mail] : got) {
      for (auto at = mail.html.find(words); at != std::string::npos; at = mail.html.find(words, at + 1))
        ++times;
    }
    return times;
  }
  void name_and_unname() {
    act("rome", "Gaul stands in for me at Syracuse.");
    act("rome", "I will fight the battle at Syracuse myself.");
  }

  std::vector<std::pair<Time, render::Mail>> got;
};

TEST_F(Bundles, AStandInNamedOverAndOverCausesFiveMailsAnHourThatTellEverything) {
  for (int i = 0; i < 25; ++i) {
    name_and_unname();
    let_pass(4min);
  }
  act("rome", "Battle of Syracuse: Rome won.");
  let_pass(70min);
  EXPECT_EQ(most_in_an_hour(), 5);
  EXPECT_EQ(times_told("Rome named Gaul as a stand-in"), 25);
  EXPECT_EQ(times_told("Rome took back"), 25);
  EXPECT_THAT(got.back().second, Says("Is this the result"));
  EXPECT_THAT(outbox.unsent(), ::testing::IsEmpty());
}

TEST_F(Bundles, MailThatWaitsForAServerCountsToo) {
  for (int i = 0; i < 10; ++i) name_and_unname();
  EXPECT_LE(waiting("carthage").size(), 6U);
  const render::Mail bundle = only("carthage", "bundle");
  EXPECT_THAT(bundle, Says("Battle sheet"));
  EXPECT_FALSE(bundle.reply_to.empty());
}

TEST_F(Bundles, LettersAndOtherSeatsDoingsAreNotHeldBack) {
  for (int i = 0; i < 10; ++i) name_and_unname();
  for (int i = 0; i < 7; ++i) host::Letters(host).send(seat("rome"), {"carthage"}, "Peace in our time");
  host::preview(host, umpire(), {.reason = "A look ahead"});
  resolve();
  let_pass(1min);
  EXPECT_EQ(times_told("Peace in our time"), 7);
  EXPECT_GE(times_told("A look ahead"), 1);
  EXPECT_TRUE(
      std::ranges::any_of(got, [](const auto& mail) { return mail.second.notice.kind == "results"; }));
}

TEST_F(Bundles, TheCoordinatorIsHeldToItAndALinkStillGoesAtOnce) {
  for (int i = 0; i < 12; ++i)
    host::enter_orders(host, umpire(), {"carthage", "No orders."},
                       {.reason = "Call " + std::to_string(i) + " came"});
  host::reissue_link(host, umpire(), "carthage", host::Reissue::lost, {.reason = "Lost"});
  let_pass(1min);
  EXPECT_EQ(times_told("Here is a new link"), 1);
  for (int i = 0; i < 12; ++i)
    host::reissue_link(host, umpire(), "carthage", host::Reissue::lost, {.reason = "Lost"});
  let_pass(70min);
  EXPECT_EQ(most_in_an_hour(), 5);
  for (int i = 0; i < 12; ++i) EXPECT_EQ(times_told("Call " + std::to_string(i) + " came"), 1) << i;
  const std::string& html = got.back().second.html;
  EXPECT_TRUE(host.identify(html.substr(html.find("/join/") + 6, 48)));
}

TEST_F(Bundles, ATurnThatIsPlayedOverAndOverIsNoFlood) {
  const std::string summer = turn();
  resolve();
  send_all();
  for (int i = 0; i < 8; ++i) {
    host::rewind(host, umpire(), {.turn = summer, .reason = "Again"});
    resolve();
    let_pass(1min);
  }
  let_pass(70min);
  EXPECT_LE(most_in_an_hour(), 5);
  EXPECT_THAT(got.back().second, Says("Results of Summer"));
}

}  // namespace
}  // namespace cursus::testing
