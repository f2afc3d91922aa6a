#include "cursus/store/letters.hpp"

#include <limits>

#include <nlohmann/json.hpp>

#include "cursus/core/json.hpp"
#include "store/connection.hpp"

namespace cursus::store {
namespace {

/// The number of the campaign's last letter before the seat's present holder came.
std::int64_t last_letter_before_holder(const Reader& reader, const Holder& seat) {
  Rows row = reader.connection().query(
      "SELECT coalesce("
      "  (SELECT last_letter FROM partners WHERE campaign = ?1 AND seat = ?2 AND number = ?3), "
      "  (SELECT last_letter FROM successions WHERE campaign = ?1 AND seat = ?2), "
      "  (SELECT max(number) FROM letters WHERE campaign = ?1 AND sent_at <= ("
      "    SELECT max(decompressed(j.body) ->> 'now') FROM seats s JOIN turns t USING (campaign) "
      "    JOIN journal j ON j.turn = t.id WHERE s.campaign = ?1 AND s.seat = ?2 AND s.generation > 1 "
      "    AND decompressed(j.body) ->> '$.events[0].kind' = iif(?2 = 'coordinator', 'desk-handed-over', "
      "'player-replaced') "
      "    AND (?2 = 'coordinator' OR decompressed(j.body) ->> '$.events[0].about[0]' = ?2))), 0)",
      seat.campaign, seat.seat, seat.partner);
  row.next();
  return row.number<std::int64_t>(0);
}

}  // namespace

void add_letter(Writer& writer, const Head& head, const Letter& letter, int partner) {
  writer.connection().run(
      "INSERT INTO letters (campaign, number, turn, writer, readers, to_all, sent_at, text) "
      "SELECT ?1, coalesce(max(number), 0) + 1, ?2, ?3, ?4, ?5, ?6, ?7 FROM letters WHERE campaign = ?1",
      head.campaign.id, head.turn.id, letter.writer, Json(letter.readers).dump(), letter.to_all,
      letter.sent_at, letter.text);
  for (const char* change :
       {"DELETE FROM unread_letters WHERE campaign = ?1 AND seat = ?2 AND partner = ?3 AND "
        "(SELECT writer FROM letters WHERE campaign = ?1 AND number = letter) IN (SELECT value FROM "
        "json_each(?4))",
        "INSERT INTO unread_letters (campaign, seat, partner, letter) "
        "SELECT ?1, seat, partner, (SELECT max(number) FROM letters WHERE campaign = ?1) FROM people "
        "WHERE campaign = ?1 AND iif(seat = ?2, partner != ?3, seat IN (SELECT value FROM json_each(?4)))"})
    writer.connection().run(change, head.campaign.id, letter.writer, partner, Json(letter.readers).dump());
}

int unread_letters(const Reader& reader, const Holder& person) {
  Rows row = reader.connection().query(
      "SELECT count(*) FROM unread_letters WHERE campaign = ? AND seat = ? AND partner = ?", person.campaign,
      person.seat, person.partner);
  row.next();
  return row.number(0);
}

void mark_read(Writer& writer, const Holder& person, std::int64_t first, std::int64_t last) {
  writer.connection().run(
      "DELETE FROM unread_letters WHERE campaign = ? AND seat = ? AND partner = ? AND letter BETWEEN ? AND ?",
      person.campaign, person.seat, person.partner, first, last);
}

void mark_all_read(Writer& writer, const Holder& person) {
  mark_read(writer, person, 0, std::numeric_limits<std::int64_t>::max());
}

std::vector<Letter> letters_of(const Reader& reader, const Holder& seat, int skip, int most) {
  Rows rows = reader.connection().query(
      "SELECT turns.name, writer, readers, to_all, sent_at, text, number, "
      "  EXISTS (SELECT 1 FROM unread_letters u WHERE u.campaign = ?1 AND seat = ?2 AND partner = ?6 AND "
      "letter = number) "
      "FROM letters JOIN turns ON turns.id = turn "
      "WHERE letters.campaign = ?1 AND (writer = ?2 OR ?2 IN (SELECT value FROM json_each(readers))) "
      "AND (number > ?5 OR to_all OR json_array_length(readers) > 1 "
      "     OR 'coordinator' NOT IN (writer, readers ->> 0)) "
      "ORDER BY number DESC LIMIT ?3 OFFSET ?4",
      seat.campaign, seat.seat, most, skip, last_letter_before_holder(reader, seat), seat.partner);
  std::vector<Letter> letters;
  while (rows.next()) {
    letters.push_back({.turn = rows.text(0),
                       .writer = rows.text(1),
                       .readers = Json::parse(rows.text(2)).get<std::vector<Seat>>(),
                       .to_all = rows.number<bool>(3),
                       .sent_at = Time(rows.number<Time::duration>(4)),
                       .text = rows.text(5),
                       .number = rows.number<std::int64_t>(6),
                       .unread = rows.number<bool>(7)});
  }
  return letters;
}

int letters_since(const Reader& reader, const Holder& writer, Time since) {
  Rows row = reader.connection().query(
      "SELECT count(*) FROM letters WHERE campaign = ? AND writer = ? AND sent_at > ?", writer.campaign,
      writer.seat, since);
  row.next();
  return row.number(0);
}

Usage letters_kept(const Reader& reader, const Holder& writer) {
  Rows row = reader.connection().query(
      "SELECT count(*), total(length(CAST(text AS BLOB))) FROM letters "
      "WHERE campaign = ? AND writer = ? AND number > ?",
      writer.campaign, writer.seat, last_letter_before_holder(reader, writer));
  row.next();
  return {.count = row.number(0), .bytes = row.number<std::size_t>(1)};
}

void note_succession(Writer& writer, const Holder& seat, bool to_the_same_person) {
  if (!to_the_same_person) mark_all_read(writer, seat);
  writer.connection().run(
      "REPLACE INTO successions (campaign, seat, last_letter) "
      "SELECT ?1, ?2, coalesce(?3, max(number), 0) FROM letters WHERE campaign = ?1",
      seat.campaign, seat.seat,
      to_the_same_person ? std::optional(last_letter_before_holder(writer, seat)) : std::nullopt);
}

}  // namespace cursus::store
