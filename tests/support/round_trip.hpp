#pragma once

#include <gtest/gtest.h>

#include "cursus/core/game.hpp"

namespace cursus {

inline std::vector<Json> orders_of(const Receipt& receipt) {
  std::vector<Json> orders;
  orders.reserve(receipt.orders.size());
  for (const Reading& reading : receipt.orders) orders.push_back(reading.order);
  return orders;
}

/// Each order's sentence gives what the order itself does, and one to a line they give the same list.
inline void expect_round_trip(const Game& game, const Seat& seat, const std::vector<Json>& orders) {
  const auto expect_same = [&](const std::string& text, const std::vector<Json>& meant) {
    const Receipt read = game.read(seat, text);
    EXPECT_EQ(Json(orders_of(read)).dump(), Json(meant).dump())
        << seat << " in " << game.turn() << ": " << text
        << (read.problems.empty() ? "" : read.problems[0].message);
  };
  std::string lines;
  for (const Json& order : orders) {
    const std::string sentence = game.language().sentence_for(seat, order);
    EXPECT_TRUE(sentence.ends_with('.')) << sentence;
    // An order may stand only on the strength of another.
    expect_same(sentence, orders_of(game.check(seat, {order})));
    lines += sentence + '\n';
  }
  if (orders.size() > 1) expect_same(lines, orders_of(game.check(seat, orders)));
}

}  // namespace cursus
