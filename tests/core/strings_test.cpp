#include "cursus/core/strings.hpp"

#include <cstdint>

#include <gmock/gmock.h>

namespace cursus {
namespace {

using ::testing::ElementsAre;
using ::testing::IsEmpty;

TEST(Strings, EveryKindOfBlankIsTrimmed) {
  EXPECT_EQ(trimmed("\t Magna Graecia \r\n"), "Magna Graecia");
  EXPECT_TRUE(is_blank(" \t\r\n"));
  EXPECT_FALSE(is_blank(" 0 "));
}

TEST(Strings, ACutLeavesWholeCharacters) {
  EXPECT_EQ(first_bytes("León", 3), "Le");
  EXPECT_EQ(first_bytes("León", 4), "Leó");
  EXPECT_EQ(first_bytes("León", 9), "León");
  EXPECT_EQ(first_bytes("\x80\x80\x80", 2), "");
}

TEST(Strings, ALetterCountsOnceHoweverManyItsBytes) { EXPECT_EQ(count_letters("León Ἀχαΐα"), 10U); }

TEST(Strings, EmptyPartsAreKeptButForOneAtTheEndOfLinesOrOfAList) {
  EXPECT_THAT(split("a//b/", "/"), ElementsAre("a", "", "b", ""));
  EXPECT_THAT(lines_in("a\n\nb\n"), ElementsAre("a", "", "b"));
  EXPECT_THAT(lines_in(""), IsEmpty());
  EXPECT_THAT(between_commas(" Ann ,,\tBob, "), ElementsAre("Ann", "", "Bob"));
}

TEST(Strings, WhatIsPutInIsNotReplacedAgain) { EXPECT_EQ(replace_all("a&&b", "&", "&amp;"), "a&amp;&amp;b"); }

TEST(Strings, BytesBeyondAsciiAreLeftAlone) {
  EXPECT_EQ(lower_case("ÉVORA"), "Évora");
  EXPECT_EQ(controls_as_spaces("é\t\x7f."), "é  .");
}

TEST(Strings, ANumberIsAllOfItsText) {
  EXPECT_EQ(parse_number<int>("-12"), -12);
  for (const char* text : {"", "12x", " 12", "1.5", "99999999999"})
    EXPECT_FALSE(parse_number<int>(text)) << text;
  EXPECT_FALSE(parse_number<std::uint64_t>("-1"));
  EXPECT_EQ(parse_number("9", 1, 9), 9);
  EXPECT_FALSE(parse_number("10", 1, 9));
}

}  // namespace
}  // namespace cursus
