#pragma once

#include "games/map_campaign/bot/survey.hpp"
#include "games/map_campaign/model/orders.hpp"

namespace cursus::map_campaign::bot {

/// The 250 BC bot. It has no memory and no dice: the same outlook gives the same orders.
class Bot {
 public:
  explicit Bot(const Pack& pack, const Temper& temper = {}) : lore_(pack), temper_(temper) {}

  /// Its sealed orders for the turn.
  [[nodiscard]] std::vector<Order> sheet(const Outlook& outlook) const;

 private:
  Lore lore_;
  Temper temper_;
};

/// What it does at once about open battles. It cannot play at a table, so it asks for dice, and agrees to
/// whatever the other side reports or asks.
std::vector<Order> answers_to(const std::vector<Fight>& fights);

}  // namespace cursus::map_campaign::bot
