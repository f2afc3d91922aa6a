#pragma once

#include <vector>

#include "games/mediterranean/orders/legal.hpp"
#include "games/mediterranean/reader/weighing/gist.hpp"

namespace cursus::mediterranean::reader {

struct Ranking {
  /// What the words say, if one reading is clearly best and uses all that they name. It may not be legal.
  std::vector<Order> best;
  /// Every reading, the likeliest first, to offer the legal ones from.
  std::vector<Order> others;
};

Ranking rank_orders(const Gist& gist, const Scene& scene, FactionId writer, LegalOrders& legal);

}  // namespace cursus::mediterranean::reader
