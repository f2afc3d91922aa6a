#pragma once

#include <random>

#include "games/map_campaign/game/campaign.hpp"

namespace cursus::map_campaign {

/// Makes up orders of every kind, many of them illegal. The same seed gives the same orders everywhere.
class RandomOrders {
 public:
  RandomOrders(const Pack& pack, unsigned seed) : pack_(pack), random_(seed) {}

  std::vector<Json> sheet(const State& state, FactionId faction);
  /// Something that someone might do about an open battle or a claim to Laurels, and who.
  std::optional<std::pair<Seat, Json>> act(const State& state);

  int below(int bound) { return static_cast<int>(random_() % static_cast<unsigned>(bound)); }
  bool one_in(int odds) { return below(odds) == 0; }
  template <class List>
  auto any_of(const List& list) {
    return *std::next(list.begin(), below(static_cast<int>(list.size())));
  }
  template <class Item>
  void shuffle(std::vector<Item>& items) {
    for (std::size_t left = items.size(); left > 1; --left) {
      std::swap(items[left - 1], items[static_cast<std::size_t>(below(static_cast<int>(left)))]);
    }
  }

 private:
  std::optional<int> some_of(int cu) { return one_in(3) ? std::optional(1 + below(cu)) : std::nullopt; }
  std::vector<Pick> some_units(FactionId faction);
  PlaceId next_to(PlaceId place);
  Deed for_land_force(const State& state, const Force& force);
  Deed for_fleet(const State& state, const Force& fleet);
  Deed purchase(const State& state, const Force& force);
  Play card(const State& state, FactionId faction);
  Result result(const State& state, const Battle& battle);
  void add_court_orders(const State& state, FactionId faction, std::vector<Order>& orders);
  void add_joint_orders(const State& state, FactionId faction, std::vector<Order>& orders);

  const Pack& pack_;
  std::mt19937 random_;
};

}  // namespace cursus::map_campaign
