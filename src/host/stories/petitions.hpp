#pragma once

#include <functional>

#include "host/campaigns/campaign.hpp"
#include "host/sheets/edit.hpp"

// A petition is a story that is also an order, so its words are in the journal.
namespace cursus::host {

/// Reads a text that did not come by mail, and keeps a petition's later paragraphs from being taken as orders.
Edit read_with_petitions(const Game& game, const Seat& seat, const std::string& text,
                         const std::function<Edit(const std::string&)>& read);

}  // namespace cursus::host
