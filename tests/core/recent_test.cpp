#include "cursus/core/recent.hpp"

#include <gtest/gtest.h>

namespace cursus {
namespace {

TEST(Recent, DropsWhatWasUsedLongestAgo) {
  Recent<int> recent(2);
  recent.keep("a", std::make_shared<int>(1));
  recent.keep("b", std::make_shared<int>(2));
  EXPECT_EQ(*recent.find("a"), 1);
  recent.keep("c", std::make_shared<int>(3));
  EXPECT_EQ(recent.find("b"), nullptr);
  EXPECT_EQ(*recent.find("a"), 1);
}

TEST(Recent, KeepsNoMoreThanItsWeight) {
  Recent<int> recent(10);
  recent.keep("a", std::make_shared<int>(1), 4);
  recent.keep("b", std::make_shared<int>(2), 4);
  recent.keep("too heavy", std::make_shared<int>(3), 11);
  EXPECT_EQ(recent.find("too heavy"), nullptr);
  EXPECT_EQ(*recent.find("a"), 1);
  recent.keep("c", std::make_shared<int>(4), 7);
  EXPECT_EQ(recent.find("a"), nullptr);
  EXPECT_EQ(recent.find("b"), nullptr);
  EXPECT_EQ(*recent.find("c"), 4);
}

}  // namespace
}  // namespace cursus
