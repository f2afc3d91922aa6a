#include "cursus/host/muster_roll.hpp"

#include "host/campaigns/campaign.hpp"

namespace cursus::host {
namespace {

Ledger roll_for(Host& host, std::string_view id, std::optional<Seat> reader) {
  const Campaign campaign = open_campaign(host, id);
  Ledger ledger = campaign.game->ledger();
  ledger.cards.clear();
  if (!reader || campaign.game->over()) return ledger;
  const auto is_secret = [&](const auto& row) { return row.faction != *reader; };
  std::erase_if(ledger.units, is_secret);
  std::erase_if(ledger.experience, is_secret);
  return ledger;
}

}  // namespace

Ledger muster_roll(Host& host, const Caller& caller) { return roll_for(host, caller.campaign, caller.seat); }

Ledger whole_muster_roll(Host& host, std::string_view campaign) {
  return roll_for(host, campaign, std::nullopt);
}

}  // namespace cursus::host
