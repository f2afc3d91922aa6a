#include "scenarios/player.hpp"

#include <gmock/gmock.h>

#include "cursus/core/keyed_dice.hpp"
#include "scenarios/facts.hpp"
#include "scenarios/named_dice.hpp"

namespace cursus::scenarios {
namespace {

using testing::HasSubstr;

std::string messages_of(const std::vector<Problem>& problems) {
  std::string text;
  for (const Problem& problem : problems) text += problem.message + "\n";
  return text;
}

class Player {
 public:
  explicit Player(const Rules& rules) : rules_(rules) {
    setup_.position = {{"turn", "250bc-spring"},
                       {"armies", Json::array()},
                       {"garrisons", Json::array()},
                       {"fleets", Json::array()}};
  }

  void follow(const Line& line) {
    const auto [seat, text] = cut(line.rest, ":");
    if (set_up(line)) return;
    if (line.word == "rolls") return dice_.name(line.rest);
    if (line.word == "orders") return seal(seat, text);
    if (line.word == "now") return act(seat, text);
    if (line.word == "resolve") return resolve();
    if (line.word == "wait") return wait(std::stoi(line.rest));
    ++checks_;
    if (line.word == "expect") return expect(line.rest);
    if (line.word == "refused") return expect_refusal(seat, cut(text, "=>"));
    if (line.word == "receipt") return expect_receipt(seat, cut(text, "=>"));
    throw std::runtime_error("no line starts with " + line.word);
  }

  void finish() {
    dice_.require_all_used();
    EXPECT_GT(checks_, 0) << "the case checks nothing";
  }

 private:
  bool set_up(const Line& line) {
    if (line.word == "given") {
      make_true(setup_.position, line.rest);
    } else if (line.word == "option") {
      setup_.options.insert(cut(line.rest, "="));
    } else if (line.word == "preset") {
      setup_.preset = line.rest;
    } else if (line.word == "without") {
      setup_.without.push_back(line.rest);
    } else if (line.word == "standard") {
      setup_.position = Json::object();
    } else {
      return false;
    }
    if (game_) throw std::runtime_error("the campaign has started");
    return true;
  }

  Game& game() {
    if (!game_) {
      KeyedDice seeded(Secret{}, sha256("scenario"));
      Rules::Start start = rules_.start(setup_, seeded);
      game_ = std::move(start.game);
      events_ = std::move(start.events);
    }
    return *game_;
  }

  /// Every step goes through a snapshot, as it does in the store.
  void step(Events events) {
    events_ = std::move(events);
    const Json snapshot = game_->save();
    game_ = rules_.load(snapshot);
    EXPECT_EQ(game_->save(), snapshot);
  }

  Receipt receipt_for(const std::string& seat, const std::string& text) {
    return text.starts_with('{') ? game().check(seat, {Json::parse(text)}) : game().read(seat, text);
  }

  std::vector<Json> read(const std::string& seat, const std::string& text, bool at_once) {
    const Receipt receipt = receipt_for(seat, text);
    if (!receipt.problems.empty()) throw std::runtime_error(messages_of(receipt.problems));
    if (receipt.orders.empty() && !receipt.no_orders) throw std::runtime_error("that gives no order");
    std::vector<Json> orders;
    for (const Reading& reading : receipt.orders) {
      EXPECT_EQ(reading.at_once, at_once) << reading.reading;
      orders.push_back(reading.order);
    }
    return orders;
  }

  void seal(const std::string& seat, const std::string& text) {
    sheets_[seat] = read(seat, text, false);
    orders_wait_ = true;
  }

  void act(const std::string& seat, const std::string& text) {
    orders_wait_ = false;
    for (const Json& order : read(seat, text, true)) step(game().act(seat, order, {sheets_, dice_, now_}));
  }

  void resolve() {
    step(game().resolve({sheets_, dice_, now_}));
    dice_.require_all_used();
    sheets_.clear();
    orders_wait_ = false;
  }

  void wait(int hours) {
    now_ += std::chrono::hours(hours);
    const std::optional<Time> limit = game().next_time_limit();
    step(limit && limit <= now_ ? game().catch_up({sheets_, dice_, now_}) : Events{});
  }

  void expect_refusal(const std::string& seat, const std::pair<std::string, std::string>& text_and_words) {
    const Receipt receipt = receipt_for(seat, text_and_words.first);
    EXPECT_EQ(receipt.orders.size(), 0) << receipt.orders.front().reading;
    EXPECT_EQ(receipt.problems.size(), 1);
    EXPECT_THAT(messages_of(receipt.problems), HasSubstr(text_and_words.second));
  }

  void expect_receipt(const std::string& seat, const std::pair<std::string, std::string>& text_and_words) {
    const Receipt receipt = game().read(seat, text_and_words.first);
    std::string words = messages_of(receipt.warnings) + messages_of(receipt.problems);
    for (const Reading& reading : receipt.orders) words += reading.reading + "\n";
    EXPECT_FALSE(receipt.orders.empty() && !receipt.no_orders) << words;
    EXPECT_THAT(words, HasSubstr(text_and_words.second));
  }

  /// Everything of one kind that a seat is shown, as text.
  std::optional<std::string> shown(const std::string& seat, const std::string& how) {
    std::string text;
    if (how == "sees") return game().view(seat).dump();
    if (how == "reads") {
      for (const Event& event : events_) text += event.seen_by(seat) ? event.text + "\n" : "";
      return text;
    }
    if (how != "is asked") return std::nullopt;
    for (const Prompt& prompt : game().prompts()) text += prompt.seat == seat ? prompt.question + "\n" : "";
    return text;
  }

  void expect(const std::string& fact) {
    if (orders_wait_) resolve();
    const auto [first, rest] = cut(fact, " ");
    game();
    if (first == "winners") {
      EXPECT_EQ(game().winners(), rest == "none" ? std::vector<Seat>{} : items_in(rest, " "));
      EXPECT_EQ(game().over(), rest != "none");
      return;
    }
    if (first == "waits") {
      EXPECT_THAT(game().reason_to_wait().value_or("for nothing"), HasSubstr(rest));
      return;
    }
    const bool never = rest.starts_with("never ");
    const std::string claim = never ? cut(rest, " ").second : rest;
    for (const std::string how : {"reads", "sees", "is asked"}) {
      if (!claim.starts_with(how + " ")) continue;
      const std::string text = shown(first, how).value_or("");
      EXPECT_EQ(text.find(cut(claim, how).second) == std::string::npos, never) << text;
      return;
    }
    EXPECT_EQ(difference_from(game().save()["position"], fact), "");
  }

  const Rules& rules_;
  Setup setup_;
  std::unique_ptr<Game> game_;
  NamedDice dice_;
  Sheets sheets_;
  Events events_;
  Time now_ = std::chrono::sys_days(std::chrono::year(2027) / 3 / 11);
  bool orders_wait_ = false;
  int checks_ = 0;
};

}  // namespace

void play(const Rules& rules, const Case& scenario) {
  Player player(rules);
  std::string place;
  try {
    for (const Line& line : scenario.lines) {
      place = line.place + ": " + line.word + " " + line.rest;
      SCOPED_TRACE(place);
      player.follow(line);
    }
    player.finish();
  } catch (const std::exception& error) {
    ADD_FAILURE() << place << "\n" << error.what();
  }
}

}  // namespace cursus::scenarios
