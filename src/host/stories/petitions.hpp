#pragma once

#include <functional>
#include <set>

#include "host/campaigns/campaign.hpp"
#include "host/sheets/edit.hpp"

// A petition is a story that is also an order, so its words are in the journal.
namespace cursus::host {

/// Reads a text that did not come by mail, and keeps a petition's later paragraphs from being taken as
/// orders.
Edit read_with_petitions(const Game& game, const Seat& seat, const std::string& text,
                         const std::function<Edit(const std::string&)>& read);

/// What stands in the journal for the words of a person who was erased.
inline constexpr std::string_view erased_words = "[erased]";

/// The words of the petition that an event tells. Empty if it tells none, or they were erased.
std::string petition_in(const Event& event);
/// Records who wrote any petitions among what came of their orders.
void note_petitions(store::Writer& writer, const Caller& author, const Events& events);

/// Takes out of the journal the words of each petition of these seats that has no known author, and puts the
/// journal's hashes right. Nothing that was decided depends on the words. Returns them.
std::vector<std::string> erase_orphaned_petitions(store::Writer& writer, const std::string& campaign,
                                                  const std::set<Seat>& seats);
/// Whether `present` is the event `earlier` with a petition's words erased.
bool is_erased_from(const Json& present, const Json& earlier);

}  // namespace cursus::host
