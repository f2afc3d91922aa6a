#pragma once

#include "games/map_campaign/orders/table.hpp"

// What orders cost, and what gives way when a sheet overspends.
namespace cursus::map_campaign {

struct Bill {
  Entry* entry = nullptr;
  Price price;
  int granted = 0;  ///< how many of its things there is money for
};

/// The bills of a faction's standing orders, as they were written.
std::vector<Bill> bills_of(Turn& turn, FactionId faction);
/// Pays bills in order until the money runs out. Gifts come before upkeep, so only they can touch that.
void grant(std::vector<Bill>& bills, int funds, int upkeep = 0);

/// Checks, pays for and carries out orders, which may each depend on the one before.
void spend(Turn& turn, const std::vector<Entry*>& entries, void (*carry_out)(Turn&, Entry&));

int income_of(const State& state, FactionId faction);
int upkeep_of(const Pack& pack, const State& state, FactionId faction);

}  // namespace cursus::map_campaign
