#include <gtest/gtest.h>

#include "mail/in/typed.hpp"

namespace cursus::mail {
namespace {

std::string repeated(const std::string& piece, int count) {
  std::string text;
  for (int i = 0; i < count; ++i) text += piece;
  return text;
}

TEST(LongText, LinesPastTheLimitAreOwnedUpTo) {
  EXPECT_FALSE(typed_in(repeated("> a\n", 19000) + "Army-1 holds.", "").is_cut);
  EXPECT_TRUE(typed_in(repeated("> a\n", 20000) + "Army-1 holds.", "").is_cut);
}

TEST(LongText, EveryPictureAndLinkTargetOfALineGoes) {
  EXPECT_EQ(typed_in(repeated("a[cid:1]b<tel:1><tel:2>", 1000), "").text, repeated("a b", 1000));
}

}  // namespace
}  // namespace cursus::mail
