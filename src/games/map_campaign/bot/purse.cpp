#include "games/map_campaign/bot/purse.hpp"

#include <algorithm>

namespace cursus::map_campaign::bot {

Purse::Purse(const Outlook& outlook, int windfall)
    : outlook_(outlook), funds_(outlook.rp + outlook.income + windfall - outlook.upkeep) {
  for (const OwnPiece& piece : outlook.own)
    levies.push_back({.piece = &piece, .kind = piece.ref.kind, .at = piece.at, .cu = piece.cu});
}

/// Disbanding saves the upkeep, which the first council does not charge.
int Purse::cost_of(const Levy& levy) const {
  const Traits& traits = outlook_.traits();
  const int train = levy.buys_train && levy.cu > 0 ? traits.siege_train : 0;
  const int shed = levy.had() - levy.cu;
  if (shed <= 0) return train - shed * traits.new_cu;
  if (outlook_.turn == 0) return train;
  const int pirates = std::min(shed, levy.piece->pirates);
  return train - pirates * traits.pirate_upkeep - (shed - pirates) * traits.upkeep;
}

int Purse::spare() const {
  int left = funds_;
  for (const Levy& levy : levies) left -= cost_of(levy);
  return left;
}

int Purse::spare_cu() const {
  const int price = outlook_.traits().new_cu;
  return price == 0 ? 0 : spare() / price;
}

bool Purse::buy(int price, Deed build) {
  if (price == 0 || price > spare()) return false;
  funds_ -= price;
  works_.push_back({std::move(build)});
  return true;
}

bool Purse::can_grow(const Levy& levy) const {
  const Ground& ground = outlook_[levy.at];
  if (ground.battle) return false;
  if (levy.kind == ForceKind::fleet) return has_port_on(outlook_, levy.at);
  return ground.friendly && ground.foes == 0 && levy.cu < outlook_.pack.figures.army_most_cu;
}

std::vector<Order> Purse::orders() const {
  std::vector<Order> orders;
  for (const Levy& levy : levies) {
    const int change = levy.cu - levy.had();
    if (change < 0) orders.push_back({Disband{.force = levy.piece->ref, .cu = -change}});
    if (change > 0 && levy.piece != nullptr)
      orders.push_back({Build{.force = levy.piece->ref, .cu = change}});
    if (change > 0 && levy.piece == nullptr) {
      orders.push_back({levy.kind == ForceKind::army ? Deed(Raise{.place = levy.at, .cu = change})
                                                     : Deed(Build{.place = levy.at, .cu = change})});
    }
    if (levy.buys_train && levy.cu > 0) orders.push_back({SiegeTrain{levy.piece->ref}});
  }
  orders.insert(orders.end(), works_.begin(), works_.end());
  return orders;
}

bool has_port_on(const Outlook& outlook, PlaceId sea) {
  return std::ranges::any_of(outlook.pack[sea].land, [&](PlaceId coast) { return outlook[coast].muster; });
}

}  // namespace cursus::map_campaign::bot
