#pragma once

#include "games/map_campaign/bot/outlook.hpp"
#include "games/map_campaign/model/orders.hpp"

namespace cursus::map_campaign::bot {

/// A force as a council will leave it. One that is new has no piece.
struct Levy {
  const OwnPiece* piece = nullptr;
  ForceKind kind = ForceKind::army;
  PlaceId at;
  int cu = 0;
  bool buys_train = false;
  bool sails = false;  ///< so it is as large as its fleet

  [[nodiscard]] int had() const { return piece == nullptr ? 0 : piece->cu; }
};

/// A council's money, and the sizes that it has settled on. The orders follow from those.
class Purse {
 public:
  Purse(const Outlook& outlook, int windfall);

  std::vector<Levy> levies;  ///< starts with one for each piece

  /// What is left after upkeep and all that is planned. Negative while there is more to cut.
  [[nodiscard]] int spare() const;
  /// The CU that it would buy.
  [[nodiscard]] int spare_cu() const;
  /// Pays for a build that is not troops, if it is on offer and can be afforded.
  bool buy(int price, Deed build);
  [[nodiscard]] bool can_grow(const Levy& levy) const;
  [[nodiscard]] std::vector<Order> orders() const;

 private:
  [[nodiscard]] int cost_of(const Levy& levy) const;

  const Outlook& outlook_;
  int funds_;
  std::vector<Order> works_;
};

/// Whether a faction can build ships in this sea.
bool has_port_on(const Outlook& outlook, PlaceId sea);

}  // namespace cursus::map_campaign::bot
