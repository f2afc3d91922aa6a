#include <algorithm>
#include <array>
#include <numeric>

#include <gmock/gmock.h>

#include "cursus/core/keyed_dice.hpp"

namespace cursus {
namespace {

using testing::ElementsAre;

KeyedDice example_dice() { return {sha256("turn"), sha256("hidden")}; }

// The figures of docs/programmer/dice.md, which were worked out with Python's hmac module.
TEST(Dice, MatchTheDocumentedExample) {
  KeyedDice dice = example_dice();
  EXPECT_EQ(dice.reveal({}), "9b473845f684444f80a26586ae298d2ba491752cc70b893cc653d943b6fa2ac2");
  EXPECT_EQ(dice.commitment({}), "1a8687402fa18fb632c027c9f22866fd43edc438a2058fdf979abb067153cd94");
  EXPECT_THAT(dice.roll({}, "250bc-spring/activation/rome/Army-1", 2), ElementsAre(1, 5));
  const auto many = dice.roll({}, "250bc-spring/activation/rome/Army-1", 40);
  EXPECT_THAT(std::vector(many.end() - 6, many.end()), ElementsAre(6, 5, 5, 3, 4, 1));
}

TEST(Dice, EachCupHasItsOwnSecret) {
  KeyedDice dice = example_dice();
  const Cup battle{.kind = Cup::Kind::one_off, .name = "battle/b1"};
  EXPECT_NE(dice.roll({}, "key", 20), dice.roll({.kind = Cup::Kind::hidden}, "key", 20));
  KeyedDice checker(digest_from_hex(dice.reveal(battle)).value(), Secret{});
  EXPECT_EQ(checker.commitment({}), dice.commitment(battle));
  EXPECT_EQ(checker.roll({}, "key", 20), dice.roll(battle, "key", 20));
}

TEST(Dice, FacesAreEquallyLikely) {
  constexpr int rolls = 600000;
  std::array<int, 6> seen{};
  for (const int die : example_dice().roll({}, "many", rolls)) ++seen.at(static_cast<std::size_t>(die - 1));
  // Four standard deviations. Taking bytes modulo 6 would leave fives and sixes 1,560 short.
  for (const int count : seen) EXPECT_NEAR(count, rolls / 6.0, 1150);
}

TEST(Dice, AShuffleHoldsEveryNumberOnce) {
  for (const int count : {0, 1, 40, 700}) {
    std::vector<int> all(static_cast<std::size_t>(count));
    std::iota(all.begin(), all.end(), 0);
    auto order = example_dice().shuffle({}, "deck", count);
    EXPECT_EQ(order == all, count < 2);
    std::ranges::sort(order);
    EXPECT_EQ(order, all);
  }
}

}  // namespace
}  // namespace cursus
