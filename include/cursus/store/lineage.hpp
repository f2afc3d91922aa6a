#pragma once

#include <map>

#include "cursus/store/transaction.hpp"

// The journal as a tree: reading back along it, and moving a campaign's head to an earlier entry.
namespace cursus::store {

struct PastEntry {
  EntryId id{};
  std::optional<EntryId> parent;
  Turn turn;  ///< the one in which it happened
  std::string hash;
  std::string state_hash;
  std::string body;
};

PastEntry past_entry(const Reader& reader, EntryId id);
/// The entries that lead to `last`, with it, oldest first.
std::vector<EntryId> line_to(const Reader& reader, EntryId last);
/// Of all a campaign's entries, abandoned ones too.
std::map<EntryId, std::string> entry_hashes(const Reader& reader, std::string_view campaign);
/// That of an entry's first event. Empty if it has none.
std::string first_phase(const Reader& reader, EntryId id);
/// All that were made in one attempt at a turn, abandoned ones too, oldest first.
std::vector<EntryId> entries_in(const Reader& reader, TurnId turn);
std::optional<Turn> latest_attempt(const Reader& reader, std::string_view campaign, std::string_view turn);
/// The unresolved turns that have sheets and the head's hidden secret, oldest first. Undos leave them.
std::vector<Turn> unresolved_turns(const Reader& reader, const Head& head);

/// Makes `entry` the head. The turns that later entries closed count as unresolved again.
void return_to(Writer& writer, std::string_view campaign, EntryId entry);
/// Makes a turn that was opened before the campaign's current one.
void resume_turn(Writer& writer, std::string_view campaign, TurnId turn);
/// Every revision of every seat.
void copy_sheets(Writer& writer, TurnId from, TurnId to);
/// The campaign's later secrets are random.
void drop_seed(Writer& writer, std::string_view campaign);

/// Whether a member has fetched the export of a campaign that is over.
bool is_export_fetched(const Reader& reader, std::string_view campaign);
void set_export_fetched(Writer& writer, std::string_view campaign, bool fetched);

}  // namespace cursus::store
