#pragma once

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
};

/// An order takes the place of those on the same matter, and any other is added. One that cannot stand
/// replaces nothing. A mail leaves alone what a later mail has settled.
Amended amend(const Game& game, const Seat& seat, const Sheet& sheet, const Edit& edit);

}  // namespace cursus::host
