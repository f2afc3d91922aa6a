#pragma once

#include "games/map_campaign/orders/table.hpp"

// Orders that go on after their turn. The turn's phases see only this turn's part.
namespace cursus::map_campaign {

/// The sentence of this turn's part, with no full stop, and with what lasts put in.
std::string with_lasting_words(const Author& author, const Order& order, std::string sentence);
/// What a read-back adds, with a space before it. Empty if nothing lasts.
std::string lasting_read_back(const Author& author, const Order& order);

/// Throws a Refusal if the order cannot last as it says. A route is cut where it leaves the map's borders,
/// and the words that are returned say so.
std::optional<std::string> check_lasting(const Author& author, Order& order);

/// What becomes of an order when the next turn opens.
struct NextPart {
  std::optional<Order> order;  ///< none if it has ended
  bool waits = false;
  std::string why;  ///< it has ended, or waits
};

/// `seen` is what the author saw of the turn in which the order stood, or waited.
NextPart next_part(const Author& author, const Order& order, const Events& seen);

}  // namespace cursus::map_campaign
