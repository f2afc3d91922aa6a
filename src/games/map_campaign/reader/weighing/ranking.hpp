#pragma once

#include <vector>

#include "games/map_campaign/orders/legal.hpp"
#include "games/map_campaign/reader/weighing/gist.hpp"

namespace cursus::map_campaign::reader {

struct Ranking {
  /// What the words say, if one reading is clearly best and uses all that they name. It may not be legal.
  std::vector<Order> best;
  /// Every reading, the likeliest first, to offer the legal ones from.
  std::vector<Order> others;
};

Ranking rank_orders(const Gist& gist, const Scene& scene, FactionId writer, LegalOrders& legal);

}  // namespace cursus::map_campaign::reader
