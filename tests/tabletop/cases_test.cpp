#include <set>

#include <gmock/gmock.h>

#include "cursus/core/game_page.hpp"
#include "cursus/games/hannibal.hpp"
#include "cursus/games/second_punic_war.hpp"
#include "scenarios/named_dice.hpp"
#include "support/round_trip.hpp"

namespace cursus::scenarios {
namespace {

using ::testing::HasSubstr;

std::string words_of(const GamePage& game_page) {
  Json all{game_page.title, game_page.lead};
  for (const GamePage::Section& section : game_page.sections) {
    all.push_back(
        {section.heading, section.paragraphs, section.points, section.table.head, section.table.rows});
    for (const GamePage::Button& button : section.buttons)
      all.push_back({button.label, button.sentence, button.note});
  }
  return all.dump();
}

void expect_words(const std::string& text, const std::string& words) {
  for (const std::string& part : items_in(words, "|")) EXPECT_THAT(text, HasSubstr(part));
}

class Table {
 public:
  explicit Table(const RuleSet& rule_set) : rules_(rule_set.read_pack(rule_set.built_in_pack())) {}

  void play(const Line& line) {
    const auto [left, words] = cut(line.rest, "=>");
    auto [seat, text] = cut(left, ":");
    for (std::size_t at = 0; (at = text.find("\\n")) != std::string::npos;) text.replace(at, 2, "\n");
    if (line.word == "option") {
      setup_.options.insert(cut(line.rest, "="));
    } else if (line.word == "given") {
      setup_.position = Json::parse(line.rest);
    } else if (line.word == "rolls") {
      dice_.name(line.rest);
    } else if (line.word == "now") {
      expect_words(carry_out(seat, text), words);
    } else if (line.word == "refused" || line.word == "remark") {
      expect_no_order(seat, text, words);
    } else if (line.word == "resolve") {
      game().resolve({.sheets = sheets_, .dice = dice_});
    } else if (line.word == "shows") {
      expect_words(
          words_of(game().pages().game_pages()->game_page(cut(left, " ").first, cut(left, " ").second)),
          words);
    } else if (line.word == "expect") {
      Json position = game().save();
      position["winners"] = game().winners();
      EXPECT_EQ(position[Json::json_pointer(cut(line.rest, "=").first)],
                Json::parse(cut(line.rest, "=").second));
    } else {
      EXPECT_EQ(line.word, "rule");
    }
  }

 private:
  /// By way of its snapshot, so that every case tries that too.
  Game& game() {
    game_ = game_ ? rules_->load(game_->save()) : rules_->start(setup_, dice_).game;
    return *game_;
  }

  std::string carry_out(const std::string& seat, const std::string& text) {
    const Receipt receipt = game().read(seat, text);
    for (const Problem& problem : receipt.problems) ADD_FAILURE() << problem.message;
    EXPECT_FALSE(receipt.orders.empty());
    std::string told;
    expect_round_trip(game(), seat, orders_of(receipt));
    for (const Reading& reading : receipt.orders) {
      EXPECT_EQ(game().check(seat, {reading.order}).orders.size(), 1U);
      for (const Event& event : game().act(seat, reading.order, {.sheets = sheets_, .dice = dice_}))
        told += event.text + '\n';
    }
    dice_.require_all_used();
    return told;
  }

  void expect_no_order(const std::string& seat, const std::string& text, const std::string& words) {
    const Receipt receipt = game().read(seat, text);
    for (const Reading& reading : receipt.orders) ADD_FAILURE() << "it reads as: " << reading.reading;
    std::string problems;
    for (const Problem& problem : receipt.problems) problems += problem.message + '\n';
    EXPECT_EQ(problems.empty(), words.empty()) << problems;
    expect_words(problems, words);
  }

  std::shared_ptr<const Rules> rules_;
  Setup setup_;
  NamedDice dice_;
  Sheets sheets_;
  std::unique_ptr<Game> game_;
};

/// Plays every case, and wants one for each of `rules`.
void play_cases(const RuleSet& rule_set, const std::string& folder, const std::string& rules) {
  std::set<std::string> proved;
  for (const Case& scenario : cases_in("tests/games/" + folder)) {
    Table table(rule_set);
    for (const Line& line : scenario.lines) {
      SCOPED_TRACE(line.place + ": " + scenario.title);
      EXPECT_NO_THROW(table.play(line));
      if (line.word != "rule") continue;
      for (const std::string& rule : items_in(line.rest, ",")) proved.insert(rule);
    }
  }
  EXPECT_THAT(proved, ::testing::UnorderedElementsAreArray(items_in(rules, ",")));
}

// The original has two sections numbered II. The second, on setting up, is II' here.
TEST(Hannibal, EveryRuleHasACaseThatPlays) {
  play_cases(hannibal::rule_set(), "hannibal",
             "I.1, I.2, I.3, I.4, I.5, I.6, I.7, I.8, I.9, II.1, II.2, II.3, II'.1, II'.2, II'.3, II'.4, "
             "III.1, III.2, "
             "IV.1, IV.2, IV.3, V.1, V.2, VI.1, VI.2, VII.1, VII.2, ruling 1, ruling 2, ruling 3, ruling 4, "
             "ruling 5");
}

TEST(SecondPunicWar, EveryRuleHasACaseThatPlays) {
  play_cases(second_punic_war::rule_set(), "second_punic_war",
             "order, extra leaders, gaining, lapsing, one a turn, replace, rally, heroic, leader, standards, "
             "unusable cards, victory, ruling 1, ruling 2, ruling 3, ruling 4, ruling 5");
}

}  // namespace
}  // namespace cursus::scenarios
