#pragma once

#include "host/sheets/edit.hpp"

namespace cursus::host {

/// A text for a seat's sheet.
struct SheetText {
  Edit::Kind kind = Edit::Kind::amend;  ///< or `replace`
  std::string text;
  std::optional<Postmark> mail;
  std::vector<Lodgement> lodged_above;  ///< by the rest of that mail
};

/// Reads it against the sheet, and works out what the game's reader leaves to the host: "Ignore my last
/// mail", "Same as last turn" and the parts for later turns.
Edit read_for_sheet(const store::Reader& reader, const Campaign& campaign, const Seat& seat,
                    const Sheet& sheet, const SheetText& text);

}  // namespace cursus::host
