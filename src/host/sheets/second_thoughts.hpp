#pragma once

#include "host/sheets/edit.hpp"

// What a text can say about the one before it.
namespace cursus::host {

/// Puts the sentences that `problems` offered in the place of an opening "2" or "yes".
std::string with_offers_taken(const std::vector<Problem>& problems, const std::string& text);

/// Carries out "Ignore my last mail": puts before `instructions` the lines that undo that mail.
void retract_last_mail(const store::Reader& reader, const Campaign& campaign, const Seat& seat,
                       const Sheet& sheet, Instructions& instructions);

}  // namespace cursus::host
