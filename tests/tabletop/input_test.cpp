// Packs, positions, corrections and texts that are wrong.

#include <gmock/gmock.h>

#include "cursus/core/keyed_dice.hpp"
#include "cursus/games/hannibal.hpp"
#include "cursus/games/second_punic_war.hpp"
#include "support/careless.hpp"
#include "support/refusals.hpp"

namespace cursus::testing {
namespace {

class Book {
  KeyedDice dice_{Secret{}, Secret{}};
  Sheets sheets_;

 public:
  explicit Book(const RuleSet& rule_set, const Json& position = nullptr)
      : game(rule_set.read_pack(rule_set.built_in_pack())->start({.position = position}, dice_).game) {}

  void write(const std::string& text) {
    const Receipt receipt = game->read("rome", text);
    ASSERT_EQ(receipt.orders.size(), 1U) << text;
    game->act("rome", receipt.orders.front().order, occasion());
  }

  Events amend(const Json& correction) {
    return game->amend(Input(correction, "The correction"), occasion());
  }
  Events resolve() { return game->resolve(occasion()); }
  Occasion occasion() { return {.sheets = sheets_, .dice = dice_}; }

  std::unique_ptr<Game> game;
};

TEST(Scorebooks, EveryMisspeltKeyOfAPackIsNamed) {
  for (const RuleSet& rule_set : {hannibal::rule_set(), second_punic_war::rule_set()}) {
    Files files = rule_set.built_in_pack();
    expect_every_slip_named(Json::parse(files.at("pack.json")), {}, [&](const Json& manifest) {
      files["pack.json"] = manifest.dump();
      rule_set.read_pack(files);
    });
  }
}

TEST(Hannibal, EveryMisspeltKeyOfAPositionIsNamed) {
  Book book(hannibal::rule_set());
  const std::string set_up = "Carthage attacks Rome. Carthage has 8 CU and Hannibal. Rome has 6 CU. ";
  book.write(set_up + "Rome lost a unit of 60. Carthage lost nothing.");
  book.write(set_up + "Rome fields 500 points of Republican Romans.");
  expect_every_slip_named(book.game->save(), {},
                          [](const Json& position) { const Book other(hannibal::rule_set(), position); });
}

TEST(SecondPunicWar, EveryMisspeltKeyOfAPositionIsNamed) {
  Book book(second_punic_war::rule_set());
  book.write("Rome won 6 to 3.");
  expect_every_slip_named(book.game->save(), {}, [](const Json& position) {
    const Book other(second_punic_war::rule_set(), position);
  });
}

TEST(SecondPunicWar, AMisspeltUnitIsNotTakenForOneThatCanRally) {
  const Book book(second_punic_war::rule_set(), Json::parse(R"({"factions": {"rome": {"glory": 1}}})"));
  const Receipt receipt =
      book.game->check("rome", {{{"verb", "spend"}, {"use", "rally"}, {"unit", "elephant"}}});
  EXPECT_THAT(receipt.orders, ::testing::IsEmpty());
  EXPECT_THAT(receipt.problems.at(0).message, ::testing::HasSubstr("elephants"));
}

TEST(SecondPunicWar, ACorrectionChangesAllThatItNamesOrNothing) {
  Book book(second_punic_war::rule_set());
  const Json before = book.game->save();
  const auto amending = [&](const char* correction) {
    return [&book, correction] { book.amend(Json::parse(correction)); };
  };
  EXPECT_THAT(amending(R"({"positon": {}})"), is_refused(Cause::malformed, "\"position\""));
  EXPECT_THAT(amending(R"({"options": {"years": "1"}})"), is_refused(Cause::impossible, "no option"));
  EXPECT_THAT(amending(R"({"position": {"turn": "zama", "factions": {"rome": {"glory": 2}}}})"),
              is_refused(Cause::impossible, "leaves the turn as it is"));
  EXPECT_EQ(book.game->save(), before);
  EXPECT_EQ(book.amend(Json::parse(R"({"position": {"factions": {"rome": {"glory": 2}}}})")).at(0).text,
            "Changed: rome glory from 0 to 2.");
  EXPECT_EQ(book.game->save()["factions"]["rome"]["glory"], 2);
}

TEST(Hannibal, AFullLedgerStaysOneThatCanBeLoaded) {
  Book book(hannibal::rule_set(), {{"turn", "battle-9999"}});
  EXPECT_THAT([&] { book.resolve(); }, is_refused(Cause::impossible, "The ledger is full"));
  EXPECT_EQ(book.game->turn(), "battle-9999");
}

}  // namespace
}  // namespace cursus::testing
