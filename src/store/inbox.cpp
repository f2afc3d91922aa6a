#include "cursus/store/inbox.hpp"

#include "store/connection.hpp"

// Statements are found by their text, which must be a literal.
#define SELECT_ARRIVALS                                                                                   \
  "SELECT id, fingerprint, arrived_at, sender, fate, why, campaign, seat, generation, turn, message_id, " \
  "subject, text, code FROM inbox "

namespace cursus::store {
namespace {

constexpr std::chrono::days chaff_is_kept_for{90};
constexpr int chaff_is_kept_among = 10000;

std::vector<Arrival> arrivals_in(Rows rows) {
  std::vector<Arrival> arrivals;
  while (rows.next()) {
    arrivals.push_back({.id = rows.number<std::int64_t>(0),
                        .fingerprint = rows.text(1),
                        .arrived_at = Time(rows.number<Time::duration>(2)),
                        .sender = rows.text(3),
                        .fate = rows.text(4),
                        .why = rows.text(5),
                        .campaign = rows.text(6),
                        .seat = rows.text(7),
                        .generation = rows.number(8),
                        .turn = rows.is_null(9) ? std::nullopt : std::optional(rows.number<TurnId>(9)),
                        .message_id = rows.text(10),
                        .subject = rows.text(11),
                        .text = rows.text(12),
                        .code = rows.text(13)});
  }
  return arrivals;
}

Seated seated_in(const Rows& row) {
  return {
      row.text(0),
      {.seat = row.text(1), .address = row.text(2), .generation = row.number(3), .partner = row.number(4)}};
}

}  // namespace

void add_arrival(Writer& writer, const Arrival& arrival) {
  writer.connection().run(
      "INSERT INTO inbox (fingerprint, arrived_at, sender, fate, why, campaign, seat, generation, turn, "
      "message_id, subject, text, code) "
      "VALUES (?, ?, ?, ?, ?, nullif(?, ''), ?, ?, ?, ?, ?, ?, nullif(?, ''))",
      arrival.fingerprint, arrival.arrived_at, arrival.sender, arrival.fate, arrival.why, arrival.campaign,
      arrival.seat, arrival.generation, arrival.turn, arrival.message_id, arrival.subject, arrival.text,
      arrival.code);
  // Anyone can send such mail, and its coming again does no harm. A player's own is kept as proof.
  writer.connection().run(
      "DELETE FROM inbox WHERE fate IN ('stranger', 'replaced', 'automatic', 'bounce', 'repeat') "
      "AND (arrived_at < ? OR id <= (SELECT max(id) FROM inbox) - ?)",
      Time(arrival.arrived_at - chaff_is_kept_for), chaff_is_kept_among);
}

void settle_arrival(Writer& writer, std::int64_t id, std::string_view fate, std::string_view why) {
  writer.connection().run("UPDATE inbox SET fate = ?, why = ?, code = NULL WHERE id = ?", fate, why, id);
}

void forget_mail_of(Writer& writer, std::string_view campaign, std::string_view seat,
                    std::string_view address) {
  writer.connection().run(
      "UPDATE inbox SET sender = '', message_id = '', subject = '', text = '', code = NULL "
      "WHERE (campaign = ?1 AND seat = ?2) OR (coalesce(campaign, ?1) = ?1 AND sender = lower(?3) AND sender "
      "!= '')",
      campaign, seat, address);
}

bool has_arrived(const Reader& reader, std::string_view fingerprint) {
  return reader.connection().query("SELECT 1 FROM inbox WHERE fingerprint = ?", fingerprint).next();
}

std::optional<Arrival> held_arrival(const Reader& reader, std::string_view code_hash) {
  const auto found = arrivals_in(reader.connection().query(SELECT_ARRIVALS "WHERE code = ?", code_hash));
  return found.empty() ? std::nullopt : std::optional(found.front());
}

std::vector<Arrival> arrivals_before(const Reader& reader, std::int64_t id, int most) {
  return arrivals_in(
      reader.connection().query(SELECT_ARRIVALS "WHERE id < ? ORDER BY id DESC LIMIT ?", id, most));
}

std::vector<Arrival> arrivals_of_seat(const Reader& reader, const Holder& seat, int most) {
  return arrivals_in(reader.connection().query(SELECT_ARRIVALS
                                               "WHERE campaign = ?1 AND seat = ?2 AND fate != 'repeat' "
                                               "AND generation = (SELECT generation FROM seats WHERE "
                                               "campaign = ?1 AND seat = ?2) ORDER BY id DESC LIMIT ?3",
                                               seat.campaign, seat.seat, most));
}

std::vector<Arrival> troubled_arrivals(const Reader& reader, std::string_view campaign, Time since,
                                       int most) {
  return arrivals_in(reader.connection().query(SELECT_ARRIVALS
                                               "WHERE campaign = ? AND arrived_at >= ? AND fate NOT IN "
                                               "('taken', 'repeat', 'bounce') ORDER BY id DESC LIMIT ?",
                                               campaign, since, most));
}

std::vector<Seated> seats_with_address(const Reader& reader, std::string_view address) {
  Rows rows = reader.connection().query(
      "SELECT campaign, seat, address, generation, partner FROM people WHERE lower(address) = ? AND address "
      "IS NOT "
      "NULL AND address != '' "
      "ORDER BY campaign, seat",
      address);
  std::vector<Seated> seats;
  while (rows.next()) seats.push_back(seated_in(rows));
  return seats;
}

std::optional<Seated> find_seat(const Reader& reader, const std::function<bool(const Seated&)>& test) {
  Rows rows = reader.connection().query(
      "SELECT campaign, seat, address, generation, partner FROM people WHERE address != '' OR generation > "
      "1");
  while (rows.next()) {
    if (Seated seat = seated_in(rows); test(seat)) return seat;
  }
  return std::nullopt;
}

std::vector<TurnName> turn_names(const Reader& reader, std::string_view campaign) {
  Rows rows =
      reader.connection().query("SELECT id, name FROM turns WHERE campaign = ? ORDER BY id", campaign);
  std::vector<TurnName> turns;
  while (rows.next()) turns.push_back({rows.number<TurnId>(0), rows.text(1)});
  return turns;
}

Time opening_time(const Reader& reader, const Head& head) {
  // Back from the head to the start, a coordinator's rewind, or the last entry of the turn before. That is
  // the earliest of them, unless the clock was wrong when it was written.
  Rows row = reader.connection().query(
      "WITH RECURSIVE line (id) AS ("
      "  SELECT ?1 UNION ALL"
      "  SELECT j.parent FROM line JOIN journal j USING (id) JOIN turns t ON t.id = j.turn"
      "  WHERE t.name = ?2 AND j.parent IS NOT NULL"
      "    AND (decompressed(j.body) ->> 'kind' != 'rewind' OR decompressed(j.body) ->> '$.input.by' IS NOT "
      "NULL)) "
      "SELECT min(decompressed(body) ->> 'now') FROM journal WHERE id IN line",
      head.entry, head.turn.name);
  row.next();
  return Time(row.number<Time::duration>(0));
}

}  // namespace cursus::store

#undef SELECT_ARRIVALS
