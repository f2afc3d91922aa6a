#pragma once

#include "web/pages/visit.hpp"

// What every page that changes a sheet has in common.
namespace cursus::web {

/// The turn and the revision that the form showed.
host::SheetSeen sheet_seen(const Visit& visit);
/// Sentences that join the sheet.
host::Submission amendment(const Visit& visit, std::string text);

/// Throws a Refusal if nothing of the text stands. If some of it acts at once, this is the page that asks
/// first, until the form comes back confirmed: the submission is then tied to what that page showed.
std::optional<net::Response> ask_first(const Visit& visit, host::Submission& submission,
                                       std::string_view page);
/// What was changed and done, for a notice.
std::string news_of(const host::Acknowledgement& done);
/// Carries out Remove or Undo, if one was pressed, and gives its news.
std::optional<std::string> remove_or_undo(const Visit& visit);
/// Puts a sentence on the seat's sheet, and goes to a page that says what it did.
net::Response order_and_return(const Visit& visit, const std::string& sentence, std::string_view page);

}  // namespace cursus::web
