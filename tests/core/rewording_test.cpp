#include "cursus/core/rewording.hpp"

#include <gtest/gtest.h>

namespace cursus {
namespace {

Rewording words_of_the_roses() {
  return {{{{"CU", "CU"}, {"company", "companies"}},
           {{"army", "armies"}, {"host", "hosts"}},
           {{"general", "generals"}, {"earl", "earls"}},
           {{"garrison", "garrisons"}, {"army", "armies"}}},
          {"Army Hill"}};
}

TEST(Rewording, ANounKeepsItsNumberCapitalAndArticle) {
  const Rewording words = words_of_the_roses();
  EXPECT_EQ(words.text("An army has a general and 1 CU, or 21 CU."),
            "A host has an earl and 1 company, or 21 companies.");
  EXPECT_EQ(words.text("Armies give each other CU. CU are lost."),
            "Hosts give each other companies. Companies are lost.");
}

TEST(Rewording, AWordIsChangedOnceAndNeverInAName) {
  EXPECT_EQ(words_of_the_roses().text("Army-1 leaves a garrison on Army Hill."),
            "Host-1 leaves an army on Army Hill.");
}

TEST(Rewording, WhatAPlayerTypedStays) {
  EXPECT_EQ(words_of_the_roses().text(R"(No army is called "the army of the north".)",
                                      {.text = "send the army of the north"}),
            R"(No host is called "the army of the north".)");
}

TEST(Rewording, MarkupStays) {
  const Rewording words = words_of_the_roses();
  EXPECT_EQ(words.html(R"(<a href="armies">Your armies {{army}}</a>)"),
            R"(<a href="armies">Your hosts {{army}}</a>)");
  EXPECT_EQ(words.markdown("[The armies](#armies) and `army`"), "[The hosts](#armies) and `army`");
}

}  // namespace
}  // namespace cursus
