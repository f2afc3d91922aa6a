#include "cursus/store/usage.hpp"

#include "store/connection.hpp"

namespace cursus::store {

Usage acts_stored(const Reader& reader, TurnId turn, std::string_view seat) {
  Rows row = reader.connection().query(
      "SELECT count(*), total(length(CAST(json_remove(decompressed(body), '$.input.sheets') AS BLOB))) FROM "
      "journal "
      "WHERE turn = ? AND decompressed(body) ->> '$.input.actor' = ?",
      turn, seat);
  row.next();
  return {.count = row.number(0), .bytes = row.number<std::size_t>(1)};
}

int deeds_since(const Reader& reader, std::string_view campaign, Time since) {
  // Newest first, so that no older entry is read.
  Rows rows = reader.connection().query(
      "SELECT decompressed(body) ->> 'now', decompressed(body) ->> '$.input.reason' IS NOT NULL FROM journal "
      "WHERE id IN "
      "  (SELECT j.id FROM turns t JOIN journal j ON j.turn = t.id WHERE t.campaign = ?) ORDER BY id DESC",
      campaign);
  int deeds = 0;
  while (rows.next() && Time(rows.number<Time::duration>(0)) > since) deeds += rows.number(1);
  return deeds;
}

int links_handed_out(const Reader& reader, const Holder& seat) {
  Rows row = reader.connection().query(
      "SELECT count(*) FROM tokens WHERE campaign = ? AND seat = ? AND NOT mailed", seat.campaign, seat.seat);
  row.next();
  return row.number(0);
}

}  // namespace cursus::store
