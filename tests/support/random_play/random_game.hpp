#pragma once

#include <functional>

#include "cursus/core/keyed_dice.hpp"
#include "support/random_play/random_orders.hpp"

namespace cursus::map_campaign {

/// A campaign played at random. Only what its receipts accept is sealed or done.
class RandomGame {
 public:
  /// Called after every change, with the state before it.
  using Watcher = std::function<void(const State& before, const Events& events)>;

  RandomGame(unsigned seed, const Setup& setup);

  static const std::shared_ptr<const Pack>& pack();
  [[nodiscard]] const MapCampaign& campaign() const { return campaign_; }
  [[nodiscard]] const State& state() const { return campaign_.state(); }
  [[nodiscard]] KeyedDice dice() const;
  [[nodiscard]] Time now() const { return now_; }
  RandomOrders& random_orders() { return random_orders_; }

  /// Now and then a faction sends nothing.
  Sheets write_sheets();
  /// Reports, disputes, cards on battles and the passing of time.
  void meet_at_the_club(const Sheets& sheets);
  void resolve(const Sheets& sheets);
  void play_turn();

  Watcher watcher = [](const State& /*before*/, const Events& /*events*/) {};

 private:
  void change(const Sheets& sheets, const std::function<Events(const Occasion&)>& how);

  unsigned seed_;
  RandomOrders random_orders_;
  MapCampaign campaign_;
  Time now_;
};

/// The sealed orders that stand.
std::vector<Json> sealed_orders(const Receipt& receipt);

}  // namespace cursus::map_campaign
