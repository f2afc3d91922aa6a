#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "cursus/store/calendar.hpp"
#include "host/sheets/edit.hpp"

// Orders for later turns. They are kept as typed, and read when their turn opens.
namespace cursus::host {

/// The turns that orders can be lodged for, nearest first. None once the campaign is over.
std::vector<std::string> turns_to_lodge_for(const Campaign& campaign);

/// Throws a Refusal for any other turn than those, and for a text that is too long.
void require_lodgeable(const Campaign& campaign, std::string_view turn, const std::string& text);

/// A text that amends what is lodged for one turn, as it would amend a sheet.
struct LaterText {
  std::string turn;
  std::string text;
  std::optional<Time> dated;  ///< of a mail
  bool is_part = false;       ///< it came in passing, and is not meant as that turn's whole sheet
};

/// Nothing if the text has neither an order nor a mistake in it. `above` is what its mail has lodged so far.
std::optional<Lodgement> lodgement_of(const store::Reader& reader, const Campaign& campaign, const Seat& seat,
                                      const LaterText& later, const std::vector<Lodgement>& above);
/// Whether what they amend is still what is lodged.
bool are_up_to_date(const store::Reader& reader, const Campaign& campaign, const Seat& seat,
                    const std::vector<Lodgement>& lodgements);
/// Replaces what the seat has lodged for that turn, and a blank text withdraws it. It refuses as
/// require_lodgeable does, before it writes anything. It mails nobody.
void lodge_within(store::Writer& writer, const Campaign& campaign, const Seat& seat,
                  const Lodgement& lodgement, Time now);

/// Nobody could know, when they were lodged, what orders that act at once would be answering.
void refuse_acts(Edit& edit);

}  // namespace cursus::host
