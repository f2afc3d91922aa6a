#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "cursus/host/answers.hpp"
#include "host/campaigns/campaign.hpp"

namespace cursus::host {

/// Where a mail stands among a seat's mails.
struct Postmark {
  Time dated;
  int revision =
      0;  ///< on a sheet, the one that it made; on a new mail, that of the receipt which it answers
};

/// What a mail took back. It keeps out the orders of an earlier mail that arrives after it.
struct Cancellation {
  Json order;  ///< null for all of them
  Postmark mail;
};

/// One seat's sealed orders for one turn.
struct Sheet {
  int revision = 0;
  bool sent = false;      ///< it counts as the seat's answer, and runs at the deadline
  bool ready = false;     ///< the player has finished
  bool silent = false;    ///< its player has written nothing in this turn: any orders are from earlier ones
  bool stood_in = false;  ///< the bot wrote it at the deadline, for a player who had not
  Time received_at;
  Receipt receipt;                   ///< its orders, and the problems of the latest text
  std::optional<std::string> typed;  ///< the one text that it was read from, if there is one
  int ids_used = 0;
  bool is_unchanged_by_last_text = false;
  std::optional<int> undoes_to;            ///< a revision; 0 for the blank sheet
  std::map<std::string, Postmark> mailed;  ///< by an order's id
  std::vector<Cancellation> cancelled;
  /// By id, what the host put on it when the turn opened. An order stays in this when it is taken back.
  std::map<std::string, Json> carried;
  LastingOrders lasting;
  /// A replaced player's orders, which do not run. Release 0.1.0 kept only their words.
  std::vector<Reading> held;

  /// Marks those of its orders that are in `carried`.
  void mark_carried();
};

/// The one that stands in the open turn. A seat that has written nothing has a blank one.
Sheet sheet_of(const store::Reader& reader, const Campaign& campaign, const Seat& seat);
Sheet sheet_from(const store::Sheet& row);
Receipt receipt_of(const store::Sheet& row);
store::Sheet row_from(const Seat& seat, const Sheet& sheet);
/// Throws a Refusal for one that is too large to keep.
void require_room(const Sheet& sheet);

/// Gives each order its own sentence.
void add_sentences(const Game& game, const Seat& seat, std::vector<Reading>& orders);
std::vector<Json> orders_in(const std::vector<Reading>& readings);
/// To review orders again, with their ids and sources.
Instructions instructions_from(const std::vector<Reading>& readings);

/// The sealed orders of the seats that have sent some.
using SealedOrders = std::map<Seat, std::vector<Reading>, std::less<>>;

SealedOrders sealed_orders(const store::Reader& reader, const Campaign& campaign);
Sheets sheets_of(const SealedOrders& sealed);

/// Whatever their problems and their wording.
bool has_same_orders(const Receipt& one, const Receipt& other);

}  // namespace cursus::host
