#pragma once

#include <map>

#include "cursus/host/answers.hpp"
#include "host/campaigns/campaign.hpp"

// The sheets that a turn opens with: the orders that last, amended by those that were lodged for it.
namespace cursus::host {

/// By seat, for those that had lodged orders.
using LodgedReceipts = std::map<Seat, Acknowledgement>;

/// For a turn that a resolution has just opened. It mails nobody, as the results go first.
LodgedReceipts open_sheets(store::Writer& writer, Campaign& campaign, Time now);
/// For a turn that is played again, whose sheets have their lasting orders already.
LodgedReceipts reopen_sheets(store::Writer& writer, Campaign& campaign, Time now);

void post_lodged_receipts(store::Writer& writer, const Campaign& campaign, const LodgedReceipts& receipts,
                          Time now);

}  // namespace cursus::host
