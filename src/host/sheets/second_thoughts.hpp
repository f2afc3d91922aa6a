#pragma once

#include "host/sheets/edit.hpp"

// What a text can say about the one before it.
namespace cursus::host {

/// Puts the sentences that `problems` offered in the place of an opening "2" or "yes".
std::string with_offers_taken(const std::vector<Problem>& problems, const std::string& text);

/// Reads a text against the sheet that it amends, and carries out "Ignore my last mail".
Edit read_amendment(const store::Reader& reader, const Campaign& campaign, const Seat& seat,
                    const Sheet& sheet, const std::string& text);

}  // namespace cursus::host
