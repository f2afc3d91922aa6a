#include "cursus/render/marks.hpp"

#include <gtest/gtest.h>

namespace cursus::render {
namespace {

TEST(Marks, OurLinesGoAndTheRestStaysLineForLine) {
  EXPECT_EQ(without_our_words("One.\r\n> › Army-1 holds. ‹\r\nTwo."), "One.\r\n> \r\nTwo.");
  EXPECT_EQ(without_our_words("› Army-1\nholds. ‹ Army-2 holds."), "\n Army-2 holds.");
  EXPECT_EQ(without_our_words("›\u00a0Army-1 holds.\u00a0‹›\u00a0Army-2 holds.\u00a0‹"), "");
}

TEST(Marks, ALineThatLostOneMarkGoesAsFarAsItsParagraph) {
  EXPECT_EQ(without_our_words("› Army-1\nholds\n\nMine."), "\n\n\nMine.");
  EXPECT_EQ(without_our_words("Mine.\n\nArmy-1\nholds. ‹\nMine too."), "Mine.\n\n\n\nMine too.");
  EXPECT_EQ(without_our_words("> › Army-1 is in\nMine."), "> \nMine.");
  EXPECT_EQ(without_our_words("Mine.\n> holds. ‹"), "Mine.\n> ");
}

TEST(Marks, APlayersOwnAngleQuotesAreLeftAlone) {
  for (const char* text : {"Name u3 ‹Victrix› and hold.", "Name u3 ›Victrix‹ and hold.", "", "\n\n", "a›b"})
    EXPECT_EQ(without_our_words(text), text);
}

}  // namespace
}  // namespace cursus::render
