#include <gmock/gmock.h>

#include "cursus/text/addresses.hpp"
#include "cursus/text/english.hpp"
#include "cursus/text/numbers.hpp"
#include "cursus/text/phrasebook.hpp"
#include "cursus/text/phrases.hpp"

namespace cursus::text {
namespace {

using testing::ElementsAre;
using testing::Field;
using testing::IsEmpty;
using testing::Pointee;
using testing::UnorderedElementsAre;

TEST(Phrases, AreFoundOnlyAsWholeWords) {
  const std::string line = spaced(std::vector<std::string>{"call", "the", "raid", "off"});
  EXPECT_EQ(Phrases("off, the/our raid").find(line), 5U);
  EXPECT_FALSE(Phrases("aid, all the").in(line));
  EXPECT_TRUE(Phrases("call").starts(line));
  EXPECT_FALSE(Phrases("raid").starts(line));
  EXPECT_TRUE(Phrases("raid off").ends(line));
  EXPECT_TRUE(Phrases("call the/ raid off").is(line));
}

TEST(Addresses, AreKnownInRunningText) {
  for (const char* word : {"ann@example.org", "(a.b@x.club.example),", "<ann@bücher.de>"})
    EXPECT_TRUE(is_mail_address(word)) << word;
  for (const char* word :
       {"@rome.now", "Army-1@Italia.", "Army-1@Italia.I", "attack@.thrace", "www.example.org"})
    EXPECT_FALSE(is_mail_address(word)) << word;
  for (const char* word : {"ann@example.org", "www.example.org", "https://example.org/rome"})
    EXPECT_TRUE(is_address_or_link(word)) << word;
  EXPECT_FALSE(is_address_or_link("St.Albans"));
}

TEST(Numbers, HaveOrdinalsInFigures) {
  for (const std::string figures : {"1st", "2nd", "3rd", "4th", "11th", "12th", "21st", "111th"})
    EXPECT_EQ(ordinal_figures(std::stoi(figures)), figures);
}

TEST(Numbers, AreReadFromDigitsWithoutOverflow) {
  EXPECT_EQ(number_from_digits("007"), 7);
  EXPECT_EQ(number_from_digits("9999"), 9999);
  for (const char* text : {"", "10000", "4294967297", "7a"})
    EXPECT_EQ(number_from_digits(text), std::nullopt) << text;
}

TEST(Numbers, AreWrittenOut) {
  EXPECT_EQ(cardinal_words(12), "twelve");
  EXPECT_EQ(cardinal_words(40), "forty");
  EXPECT_EQ(ordinal_words(20), "twentieth");
  EXPECT_EQ(ordinal_words(99), "ninety ninth");
  EXPECT_EQ(roman_numeral(49), "xlix");
}

TEST(English, KnowsRealWordsFromSlips) {
  for (const char* word : {"aachen", "attaches", "assyria", "zucchini"})
    EXPECT_TRUE(is_english(word)) << word;
  for (const char* word : {"", "aaa", "atacks", "brutium", "zzzz"}) EXPECT_FALSE(is_english(word)) << word;
}

TEST(English, Inflects) {
  EXPECT_EQ(with_s("ally"), "allies");
  EXPECT_EQ(with_s("march"), "marches");
  EXPECT_EQ(without_s("phalanxes"), "phalanx");
  EXPECT_EQ(with_ing("ship"), "shipping");
  EXPECT_EQ(with_ing("move"), "moving");
  EXPECT_EQ(past_participle("ferry"), "ferried");
  EXPECT_EQ(past_participle("build"), "built");
}

TEST(Phrasebook, TellsAPhraseFromItsStart) {
  Phrasebook book;
  book.add("west sicily", {1, 2});
  EXPECT_THAT(book.find("west sicily"), Pointee(ElementsAre(Sense{1, 2})));
  EXPECT_THAT(book.find("west"), Pointee(IsEmpty()));
  EXPECT_EQ(book.find("sicily"), nullptr);
  EXPECT_TRUE(book.knows("sicily"));
}

TEST(Phrasebook, ForgivesTwoSlipsOnlyInALongWord) {
  Phrasebook book;
  book.add("syria", {});
  book.add("bruttium", {});
  EXPECT_THAT(book.near_misses("syira"), ElementsAre(Field(&NearMiss::word, "syria")));
  EXPECT_THAT(book.near_misses("brutum"), ElementsAre(Field(&NearMiss::slips, 2)));
  EXPECT_THAT(book.near_misses("serbia"), IsEmpty());
}

TEST(Phrasebook, ExpandsPatterns) {
  EXPECT_THAT(phrases_of("lay/lays siege to/, invest"),
              UnorderedElementsAre("lay siege", "lays siege", "lay siege to", "lays siege to", "invest"));
}

}  // namespace
}  // namespace cursus::text
