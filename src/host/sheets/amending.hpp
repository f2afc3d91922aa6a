#pragma once

#include <set>

#include "host/sheets/edit.hpp"

namespace cursus::host {

/// What the id of a line starts with, until it is on a sheet.
inline constexpr std::string_view new_line_mark = "new/";

struct Amended {
  Receipt receipt;  ///< of the whole sheet and what acts at once, with the edit's problems
  bool gives_orders = false;
  bool changes_orders = false;
  std::vector<Json> cancelled;  ///< what a mail took back, with null for everything
  std::vector<SheetChange> not_applied;
  std::set<std::string> withdrawn;  ///< the ids of orders that waited for a later turn
};

/// An order takes the place of those on the same matter, and any other is added. One that cannot stand
/// replaces nothing. A mail leaves alone what a later mail has settled.
Amended amend(const Game& game, const Seat& seat, const Sheet& sheet, const Edit& edit);
/// The same with nothing checked, for a turn whose position is not known yet. The sheet may have lines that
/// give no order.
Instructions amend_unchecked(const Game& game, const Seat& seat, const Sheet& sheet, const Edit& edit);

/// Fills in a mail's `left_alone`. That reads sentences again, so it is done before the queue to write.
void compare_with_later_mails(const Game& game, const Seat& seat, const Sheet& sheet, Edit& edit);

}  // namespace cursus::host
