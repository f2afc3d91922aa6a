#pragma once

#include "host/sheets/edit.hpp"

// The only code that changes a sheet, for a caller that is inside a transaction. `campaign` comes from
// open_for_change, and moves on with each order that acts at once.
namespace cursus::host {

/// Carries out what acts at once, and stores the sheet.
Acknowledgement carry_out(store::Writer& writer, Campaign& campaign, const Seat& seat, Plan plan, Time now);
/// The same for an edit of the sheet that stands.
Acknowledgement apply_edit(store::Writer& writer, Campaign& campaign, const Seat& seat, const Edit& edit,
                           Time now);
/// What carry_out() would answer, without its events.
Acknowledgement rehearse(const store::Reader& reader, const Campaign& campaign, const Seat& seat, Plan plan,
                         Time now);
Acknowledgement acknowledgement_of(const Campaign& campaign, Sheet sheet);

/// Leaves the seat as if it had not written in that turn. What was carried over stays.
void blank_sheet(store::Writer& writer, store::TurnId turn, const Seat& seat);
/// For a turn that is played again. Sets aside, in `turn`, the sheets that a replaced player left standing in
/// `marked`, and drops those of the bot's standing in.
void hold_orders(store::Writer& writer, store::TurnId marked, store::TurnId turn);

}  // namespace cursus::host
