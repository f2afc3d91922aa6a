#pragma once

#include "cursus/host/host.hpp"
#include "host/sheets/sheet.hpp"

// What someone asks of their sheet, and what that would do. Nothing here touches the store.
namespace cursus::host {

/// A submission that has been read. Reading is most of the work, and is done before the queue to write.
struct Edit {
  enum class Kind {
    replace,
    amend,
    act,  ///< takes only what acts at once
  };

  Kind kind = Kind::replace;
  Instructions instructions;  ///< each line has an id
  Receipt alone;              ///< what they give by themselves
  std::optional<std::string> text;
  bool on_page = false;
  bool stands_in = false;  ///< the bot, for an absent player
  std::optional<Postmark> mail;

  /// Whether it has an order, a mistake or "No orders" in it.
  [[nodiscard]] bool says_anything() const;
};

/// Throws a Refusal if it is over max_text_bytes.
void check_size(const Submission& submission);
/// Reads it by itself.
Edit read_edit(const Game& game, const Seat& seat, Edit::Kind kind, const Submission& submission);
/// For orders that are typed already.
Edit edit_from(const Game& game, const Seat& seat, Edit::Kind kind, Instructions instructions);

struct Plan {
  Sheet sheet;                   ///< afterwards, with the edit's problems
  bool touches_sheet = false;    ///< false where only the acts count
  std::vector<Reading> at_once;  ///< still to be carried out
  std::vector<Problem> remarks;  ///< warnings that are for the answer, and are not kept
  std::vector<SheetChange> changes;
};

/// Throws a Refusal if the sheet would be too large to keep.
Plan plan_edit(const Game& game, const Seat& seat, const Sheet& before, const Edit& edit);

/// Takes the orders that act at once out of a receipt. Any past the limit become a problem.
std::vector<Reading> take_acts(Receipt& receipt);
/// Whether the later of two sealed orders takes the place of the earlier.
bool share_a_matter(const Matter& one, const Matter& other);
/// Puts `review`'s read-backs on the orders. One that it refuses stays, with a warning: it may yet run.
Receipt with_review(std::vector<Reading> orders, Receipt review);

}  // namespace cursus::host
