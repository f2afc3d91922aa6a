#pragma once

#include "cursus/host/powers.hpp"

// Going back. The head moves, and nothing is erased. See docs/coordinator/powers.md.
namespace cursus::host {

struct RewindRequest {
  std::string turn;
  bool from_start = false;  ///< to where the turn opened, and not to just before it was resolved
  std::optional<int> attempt;
  std::string reason;
};

/// The turn is played again, with its sealed orders as they were and both secrets new.
Done rewind(Host& host, const Caller& caller, const RewindRequest& request);

/// What to tell the coordinator before a campaign that is over is reopened. Empty if there is nothing.
std::string reopening_warning(Host& host, const Caller& caller);

/// A change to the game that can be undone. It is made from public events alone.
struct LastEntry {
  std::string name;   ///< no other entry of the campaign has it
  std::string words;  ///< what it did, as everyone was told
  bool ends_turn = false;
  std::string effect;  ///< what undoing it does to the turn and the dice
};

inline constexpr const char* stock_undo_reason = "the coordinator gave none";

/// The last public change. Nothing at the start, straight after a rewind, or in an archive. `page` is the
/// game's own page on which an undo is asked for, if any.
std::optional<LastEntry> last_entry(Host& host, const Caller& caller, std::string_view game_page = "");
/// That one and those before it in the open turn, newest first.
std::vector<LastEntry> recent_entries(Host& host, const Caller& caller);

/// Keeps the dice, unless it reopens a turn or the campaign, away from a convention. Throws a conflict unless
/// `entry` names the last, so that a double tap undoes one.
Done undo(Host& host, const Caller& caller, std::string_view entry,
          const std::string& reason = stock_undo_reason, std::string_view game_page = "");
/// The same for any of recent_entries(). What came after it is done again, if it still can be.
Done take_back(Host& host, const Caller& caller, std::string_view entry, const std::string& reason);

}  // namespace cursus::host
