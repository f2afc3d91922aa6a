// The queries on sheets of orders. With max(), SQLite takes the other columns from the row that has it.

#include "cursus/store/sheets.hpp"

#include "store/connection.hpp"

namespace cursus::store {
namespace {

// Older revisions make room, so that a seat cannot fill the disk and is never refused a change.
constexpr int most_revisions = 100;
constexpr int most_revision_bytes = 256 * 1024;

std::optional<Sheet> sheet_in(Rows row, std::string_view seat) {
  if (!row.next()) return std::nullopt;
  return Sheet{.seat = Seat(seat),
               .revision = row.number(0),
               .sent = row.number<bool>(1),
               .received_at = Time(row.number<Time::duration>(2)),
               .form = row.text(3),
               .text = row.text(4),
               .receipt = row.decompressed(5)};
}

std::vector<Seat> seats_in(Rows rows) {
  std::vector<Seat> seats;
  while (rows.next()) seats.push_back(rows.text(0));
  return seats;
}

}  // namespace

std::optional<Sheet> Reader::sheet(TurnId turn, std::string_view seat) const {
  return sheet_in(connection().query("SELECT revision, sent, received_at, form, text, receipt FROM sheets "
                                     "WHERE turn = ? AND seat = ? ORDER BY revision DESC LIMIT 1",
                                     turn, seat),
                  seat);
}

std::optional<Sheet> sheet_at(const Reader& reader, TurnId turn, std::string_view seat, int revision) {
  return sheet_in(
      reader.connection().query("SELECT revision, sent, received_at, form, text, receipt FROM sheets "
                                "WHERE turn = ? AND seat = ? AND revision = ?",
                                turn, seat, revision),
      seat);
}

std::optional<Sheet> last_sheet_of(const Reader& reader, const Holder& seat) {
  return sheet_in(
      reader.connection().query(
          "SELECT revision, sent, received_at, form, text, receipt FROM sheets WHERE seat = ? AND turn = "
          "  (SELECT max(t.id) FROM turns t WHERE t.campaign = ? AND EXISTS "
          "    (SELECT 1 FROM sheets s WHERE s.turn = t.id AND s.seat = ?)) "
          "ORDER BY revision DESC LIMIT 1",
          seat.seat, seat.campaign, seat.seat),
      seat.seat);
}

std::vector<Seat> Reader::senders(TurnId turn) const {
  return seats_in(connection().query(
      "SELECT seat FROM (SELECT turn, seat, max(revision) AS revision FROM sheets WHERE turn = ? GROUP BY "
      "seat) "
      "JOIN sheets USING (turn, seat, revision) WHERE sent "
      "AND decompressed(receipt) ->> 'silent' IS NULL ORDER BY seat",
      turn));
}

std::vector<Seat> ready_seats(const Reader& reader, TurnId turn) {
  return seats_in(reader.connection().query(
      "SELECT seat FROM (SELECT turn, seat, max(revision) AS revision FROM sheets "
      "WHERE turn = ? GROUP BY seat) "
      "JOIN sheets USING (turn, seat, revision) WHERE sent AND coalesce(decompressed(receipt) "
      "->> 'ready', 1) ORDER BY seat",
      turn));
}

std::vector<Sheet> latest_sheets(const Reader& reader, TurnId turn) {
  std::vector<Sheet> sheets;
  for (const Seat& seat : seats_in(
           reader.connection().query("SELECT DISTINCT seat FROM sheets WHERE turn = ? ORDER BY seat", turn)))
    sheets.push_back(reader.sheet(turn, seat).value());
  return sheets;
}

std::vector<Sheet> Reader::sent_sheets(TurnId turn) const {
  std::vector<Sheet> sheets = latest_sheets(*this, turn);
  std::erase_if(sheets, [](const Sheet& sheet) { return !sheet.sent; });
  return sheets;
}

std::optional<ClosedTurn> turn_before(const Reader& reader, std::string_view campaign,
                                      std::string_view turn) {
  Rows row = reader.connection().query(
      "SELECT name FROM turns WHERE campaign = ? AND next = ? ORDER BY id DESC LIMIT 1", campaign, turn);
  return row.next() ? reader.closed_turn(campaign, row.text(0)) : std::nullopt;
}

void Writer::add_sheet(TurnId turn, const Sheet& sheet) {
  connection().run(
      "INSERT OR REPLACE INTO sheets (turn, seat, revision, sent, received_at, form, text, receipt) "
      "VALUES (?, ?, ?, ?, ?, ?, ?, compressed(?))",
      turn, sheet.seat, sheet.revision, sheet.sent, sheet.received_at, sheet.form, sheet.text, sheet.receipt);
  // Adding them up reads them all, so it is done now and then, or for a large one.
  if (sheet.revision % 8 != 0 && sheet.text.size() + sheet.receipt.size() < most_revision_bytes / 16) return;
  std::optional<int> last_to_go;
  int count = 0;
  int bytes = 0;
  for (Rows rows = connection().query("SELECT revision, length(text) + length(receipt) FROM sheets "
                                      "WHERE turn = ? AND seat = ? ORDER BY revision DESC",
                                      turn, sheet.seat);
       !last_to_go && rows.next();) {
    bytes += rows.number(1);
    if (++count > most_revisions || (count > 2 && bytes > most_revision_bytes)) last_to_go = rows.number(0);
  }
  if (last_to_go)
    connection().run("DELETE FROM sheets WHERE turn = ? AND seat = ? AND revision <= ?", turn, sheet.seat,
                     last_to_go);
}

}  // namespace cursus::store
