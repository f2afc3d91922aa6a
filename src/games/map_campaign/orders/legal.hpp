#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "games/map_campaign/orders/table.hpp"

namespace cursus::map_campaign {

struct Rehearsal;

inline constexpr std::size_t most_offers = 3;

/// Tries sealed orders, each by itself, against the checks that a sheet goes through.
class LegalOrders {
 public:
  explicit LegalOrders(const Author& author);
  LegalOrders(const LegalOrders&) = delete;
  LegalOrders& operator=(const LegalOrders&) = delete;
  ~LegalOrders();

  /// As checking fills it in, or nothing if it is refused.
  std::optional<Order> checked(const Order& order);
  /// The first few of `orders` that are legal, checked, and each once.
  std::vector<Order> first_of(const std::vector<Order>& orders);
  /// Legal orders that differ from a refused one in one force, place or number, the likeliest first.
  std::vector<Order> nearest(const Order& order);
  /// True once a text has had its share of tries, which keeps reading linear.
  [[nodiscard]] bool is_spent() const;

 private:
  Author author_;
  std::unique_ptr<Rehearsal> rehearsal_;  ///< made when first needed, since it copies the state
  int tries_ = 0;
};

}  // namespace cursus::map_campaign
