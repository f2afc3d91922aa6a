#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "cursus/core/game.hpp"
#include "cursus/core/game_page.hpp"

// What the host tells one reader. Nothing here may depend on a rival's secrets, so there is no state hash,
// journal number or time.

namespace cursus::host {

/// The only time that a new campaign's tokens can be seen.
struct Founded {
  /// Someone who shares a seat with its first holder.
  struct Partner {
    Seat seat;
    std::string name;
    std::string address;
    std::string token;
  };

  std::string campaign;
  std::string coordinator;
  std::map<Seat, std::string> seats;
  std::map<Seat, std::string> reply_to;
  std::vector<Partner> partners;
};

struct Commitments {
  std::string turn;
  std::string hidden;
  bool seeded = false;
  int attempt = 1;                           ///< a rewind gives a turn new dice, and counts them here
  std::optional<std::string> hidden_secret;  ///< once the game is over
  std::optional<std::uint64_t> seed;         ///< likewise
};

struct View {
  std::string name;
  std::string rules;
  std::string turn;
  std::optional<Time> deadline;
  Seat you;
  bool over = false;
  std::vector<Seat> waiting_for;
  std::vector<Seat> winners;
  std::vector<Prompt> prompts;
  Json options;
  Json state;
  Commitments dice;
};

/// Where a campaign stands, without its position: what heads every page.
struct Situation {
  std::string name;
  std::string rules_name;
  std::string turn;
  std::string turn_title;
  std::optional<Time> deadline;
  bool paused = false;
  std::vector<Banner> factions;  ///< those that have a seat
  std::vector<Seat> senders;
  bool over = false;
  std::vector<Seat> waiting_for;  ///< a sender too, until it is ready
  std::vector<Seat> winners;
  std::vector<Prompt> prompts;  ///< the reader's own
  std::optional<std::string> reason_to_wait;

  /// What the rule set has, which decides the pages.
  bool has_map = false;
  bool has_tabletop = false;
  bool has_sheets = false;
  std::shared_ptr<const GamePages> game_pages;
  std::shared_ptr<const Rewording> words;  ///< the pack's own, if it has any
  std::vector<std::string> without;        ///< as Pages::without gives it

  /// A faction's name, or "Coordinator".
  [[nodiscard]] std::string name_of(std::string_view seat) const;
  /// "Red, Blue and Green".
  [[nodiscard]] std::string names_of(const std::vector<Seat>& seats) const;
  /// Empty unless it is a faction's seat.
  [[nodiscard]] std::string colour_of(std::string_view seat) const;
};

/// A turn's events: all of them once it is resolved, and those so far until then.
struct Report {
  std::string turn;
  Events events;
  std::string commitment;
  std::optional<std::string> secret;  ///< once it is resolved
};

/// One thing that an edit did to a sheet, or did not.
struct SheetChange {
  enum class Kind { not_applied, added, replaced, removed, unchanged, still_stands };

  Kind kind = Kind::added;
  std::string id;
  std::string sentence;
  std::string was;  ///< what it replaced; if it was not applied, the later mail's order that stands, if any

  /// Each is "Added:" or the like, and an order's sentence.
  [[nodiscard]] std::string words() const;
};

/// What a seat has lodged for a later turn.
struct Lodging {
  std::string turn;
  std::string title;
  std::string text;
  std::optional<Time> lodged_at;
  Receipt advice;  ///< how it would be read if nothing moved until then
};

/// The orders that last and have no part in this turn. The `reading` of each says why.
struct LastingOrders {
  std::vector<Reading> waiting;
  std::vector<Reading> ended;
};

/// A receipt, with the revision that it belongs to and what was done at once.
struct Acknowledgement {
  std::string turn;
  int revision = 0;
  Receipt receipt;
  Events events;
  std::vector<SheetChange> changes;
  bool sent = false;   ///< the sheet runs at the deadline
  bool ready = false;  ///< the player has finished with it
  bool can_undo = false;
  Time received_at;
  bool silent = false;  ///< all that is on the sheet was ordered in earlier turns
  LastingOrders lasting;
  std::vector<Lodging> lodged;    ///< for the later turns that the text had a part for
  std::vector<std::string> held;  ///< the orders that a replaced player left, which do not run

  /// The sealed orders, one to a line, and then what could not be read.
  [[nodiscard]] std::string as_text() const;
};

struct Resolution {
  std::string resolved;
  std::string next;
};

}  // namespace cursus::host
