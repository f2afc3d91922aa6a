#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "cursus/store/calendar.hpp"
#include "host/campaigns/campaign.hpp"

// Orders for later turns. They are kept as typed, and read when their turn opens.
namespace cursus::host {

/// The turns that orders can be lodged for, nearest first. None once the campaign is over.
std::vector<std::string> turns_to_lodge_for(const Campaign& campaign);

/// Replaces what the seat has lodged for that turn, and a blank text withdraws it. Throws a Refusal, before
/// it writes anything, for any other turn than those above and for a text that is too long. It mails nobody.
void lodge_within(store::Writer& writer, const Campaign& campaign, store::Lodged lodged);
std::optional<store::Lodged> lodged_for(const store::Reader& reader, const Campaign& campaign,
                                        const Seat& seat, const std::string& turn);

/// How the text would be read in that turn, if nothing moved until then.
Receipt advice_on_lodged(const Game& game, const Seat& seat, std::string_view turn, const std::string& text);
/// What is lodged once a mail's `text` has amended `earlier`, as it would amend a sheet.
std::string amended_lodging(const Game& game, const Seat& seat, std::string_view turn,
                            const std::string& earlier, const std::string& text);

/// Makes sheets of what was lodged for the turn that has just opened, and mails the receipts.
void take_lodged_orders(store::Writer& writer, Campaign& campaign, Time now);

}  // namespace cursus::host
