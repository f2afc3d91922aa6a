#include "games/map_campaign/sheet/read_back.hpp"

#include "games/map_campaign/orders/lasting.hpp"
#include "games/map_campaign/rules/treasury.hpp"

namespace cursus::map_campaign {

std::string card_and_target(const Pack& pack, FactionId player, const Play& order) {
  const std::string card = pack[order.card].name;
  if (!order.unit.empty()) return card + " on " + order.unit;
  if (order.force) return card + " on " + name_for(pack, player, *order.force);
  if (order.place) return card + " on " + place_name(pack, *order.place);
  return order.faction ? card + " on " + pack[*order.faction].name : card;
}

std::string read_back(const Check& c, const Order& order) {
  std::string text = read_back_field_order(c, order.deed) + read_back_court_order(c, order.deed);
  if (order.when)
    text = (order.when == Outcome::victory ? "If it wins its battle: " : "If it loses its battle: ") + text;
  const int cost = price_of(c.turn, {.faction = c.faction, .order = order}).total();
  if (cost > 0 && !std::holds_alternative<Give>(order.deed)) text += fmt::format(" Costs {} RP.", cost);
  return capitalised(text + lasting_read_back({c.pack, c.state, c.faction}, order));
}

}  // namespace cursus::map_campaign
