#pragma once

#include "cursus/store/transaction.hpp"

namespace cursus::store {

/// Nothing if that revision is no longer kept.
std::optional<Sheet> sheet_at(const Reader& reader, TurnId turn, std::string_view seat, int revision);
/// The seat's latest sheet, of whatever turn.
std::optional<Sheet> last_sheet_of(const Reader& reader, const Holder& seat);
/// Each seat's last revision, whether it was sent or not.
std::vector<Sheet> latest_sheets(const Reader& reader, TurnId turn);
/// The one whose resolution opened that turn.
std::optional<ClosedTurn> turn_before(const Reader& reader, std::string_view campaign, std::string_view turn);
/// The senders who have also said that they have finished.
std::vector<Seat> ready_seats(const Reader& reader, TurnId turn);

}  // namespace cursus::store
