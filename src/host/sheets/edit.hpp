#pragma once

#include "cursus/host/host.hpp"
#include "host/sheets/sheet.hpp"

// What someone asks of their sheet, and what that would do. Nothing here touches the store.
namespace cursus::host {

/// What a text does to the orders that are lodged for one later turn.
struct Lodgement {
  std::string sent;
  std::string earlier;        ///< what was lodged when it was read
  Lodging whole;              ///< what is then lodged, with no text if it is withdrawn
  std::optional<Time> dated;  ///< of a mail
  bool is_late = false;       ///< a mail that was written after it came first, and stands where they differ
  bool is_part = false;
};

inline constexpr std::string_view later_mail_stands =
    "A mail that you wrote after this one arrived first. Where they differ, this one was not applied.";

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
  /// By the ids of a later mail's order and of a line here: those that would have left the line alone had the
  /// mails come in turn. True if it would have been added to the line, as "another" is.
  std::map<std::pair<std::string, std::string>, bool> left_alone;
  std::vector<Lodgement> lodgements;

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
  std::vector<Lodgement> lodgements;  ///< still to be stored
};

/// Throws a Refusal if the sheet would be too large to keep.
Plan plan_edit(const Game& game, const Seat& seat, const Sheet& before, const Edit& edit);

/// Takes the orders that act at once out of a receipt. Any past the limit become a problem.
std::vector<Reading> take_acts(Receipt& receipt);
/// Whether one of `orders` is that order, or on the same matter.
bool is_settled_by(const Language& language, const Seat& seat, const Json& order,
                   const std::vector<Reading>& orders);
/// Puts `review`'s read-backs on the orders. One that it refuses stays, with a warning: it may yet run.
Receipt with_review(std::vector<Reading> orders, Receipt review);

}  // namespace cursus::host
