// Mail for a game with no sheets, no map and a page of its own.

#include "cursus/core/game_page.hpp"
#include "support/post_room.hpp"
#include "support/toy_game.hpp"

namespace cursus::testing {
namespace {

using namespace std::chrono_literals;
using ::testing::IsEmpty;
using ::testing::SizeIs;

class RelayPage final : public GamePages {
 public:
  std::vector<GamePage::Link> tabs(std::string_view /*reader*/) const override {
    return {{"Track", "track"}};
  }
  GamePage game_page(std::string_view reader, std::string_view /*id*/) const override {
    return {.title = "The track",
            .sections = {{.heading = "Runners",
                          .table = {{"Seat", "Laps"}, {{std::string(reader), "3"}}},
                          .buttons = {{"Run", "Run a lap.", "once"}}},
                         {.heading = "Old records", .paragraphs = {"Long ago"}, .folded = true}}};
  }
  std::string sentences(std::string_view /*reader*/, std::string_view /*form*/,
                        const Entries& /*entries*/) const override {
    return "";
  }
};

/// Any text passes the baton between Red and Blue. Green only watches, and the game ends at the ninth pass.
class Relay final : public Game, private Pages {
 public:
  explicit Relay(int passes) : passes_(passes) {}

  std::unique_ptr<Game> clone() const override { return std::make_unique<Relay>(passes_); }
  Json save() const override { return passes_; }
  Ledger ledger() const override { return {}; }
  std::string turn() const override { return "race"; }
  std::vector<Seat> seats() const override { return {"red", "blue", "green"}; }
  bool over() const override { return passes_ == 9; }
  std::vector<Seat> winners() const override { return {"blue"}; }
  std::vector<Prompt> prompts() const override {
    return {{.id = "baton", .seat = passes_ % 2 == 0 ? "red" : "blue", .question = "Do you run?"}};
  }
  Json view(std::string_view /*reader*/) const override { return Json::object(); }
  Json map() const override { return Json::object(); }
  Json options() const override { return Json::object(); }
  std::shared_ptr<const GamePages> game_pages() const override { return std::make_shared<RelayPage>(); }
  const Pages& pages() const override { return *this; }
  const Language& language() const override { return toy_language; }
  Receipt review(std::string_view /*writer*/, const Instructions& instructions) const override {
    return {.orders = {{.source = "run",
                        .reading = "You run.",
                        .order = "run",
                        .at_once = true,
                        .id = instructions.lines.at(0).id}}};
  }
  Events act(std::string_view /*actor*/, const Json& /*order*/, const Occasion& /*occasion*/) override {
    return {{.kind = "pass", .text = "Pass " + std::to_string(++passes_) + ".", .about = seats()}};
  }
  std::optional<Time> next_time_limit() const override { return std::nullopt; }
  Events catch_up(const Occasion& /*occasion*/) override { return {}; }
  std::optional<std::string> reason_to_wait() const override { return std::nullopt; }
  Events resolve(const Occasion& /*occasion*/) override { return {}; }

 private:
  int passes_;
};

class RelayRules final : public Rules {
 public:
  Start start(const Setup& /*setup*/, Dice& /*dice*/) const override { return {.game = load(0)}; }
  std::unique_ptr<Game> load(const Json& snapshot) const override {
    return std::make_unique<Relay>(snapshot.get<int>());
  }
};

RuleSet relay_rules() {
  return {.id = "relay", .read_pack = [](const Files& /*pack*/) -> std::shared_ptr<const Rules> {
            return std::make_shared<RelayRules>();
          }};
}

class OneAtATime : public PostRoom {
 protected:
  OneAtATime() : PostRoom({relay_rules()}) {
    host::NewCampaign asked{.name = "Relay"};
    for (const std::string seat : {"red", "blue", "green"}) asked.players[seat] = seat + "@example.org";
    founded = Club::found(relay_rules(), std::move(asked));
  }
  void pass(int times) {
    for (int i = 0; i < times; ++i) act(host.situation(umpire()).waiting_for.at(0), "run");
  }
};

TEST_F(OneAtATime, MailSaysWhoseDecisionItIsAndEndsWithTheFirstGamePage) {
  const render::Mail mail = only("green", "invitation");
  for (const char* words : {"waiting for Red", "The track", "Laps", "Run a lap."})
    EXPECT_THAT(mail, Says(words));
  EXPECT_THAT(mail, NeverSays("Long ago"));
  EXPECT_LT(mail.text.find("What is due"), mail.text.find("The track"));
  EXPECT_FALSE(mail.shows_map);
}

TEST_F(OneAtATime, OnlyWhoeverMustDecideIsTold) {
  send_all();
  pass(1);
  ASSERT_THAT(outbox.due(9), SizeIs(1));
  EXPECT_THAT(only("blue", "news"), Says("Pass 1."));
  EXPECT_THAT(only("blue", "news"), Says("Do you run?"));
}

TEST_F(OneAtATime, QuickPlayOnTheWebIsNoFlood) {
  send_all();
  pass(1);
  send_all();
  pass(1);
  send_all();
  for (int i = 0; i < 5; ++i) {
    pass(1);
    EXPECT_THAT(outbox.due(9), IsEmpty());
  }
  now += 5min;
  ASSERT_THAT(outbox.due(9), SizeIs(1));
  EXPECT_THAT(only("blue", "news"), Says("Pass 7."));
  EXPECT_THAT(only("blue", "news"), NeverSays("Pass 6."));
}

TEST_F(OneAtATime, EveryoneHearsOfTheEnd) {
  pass(9);
  for (const char* seat : {"red", "blue", "green"}) {
    EXPECT_THAT(only(seat, "results"), Says("Victory goes to Blue."));
    EXPECT_THAT(waiting(seat, "news"), IsEmpty());
  }
}

}  // namespace
}  // namespace cursus::testing
