#include "cursus/store/calendar.hpp"

#include <set>

#include "store/connection.hpp"

namespace cursus::store {
namespace {

std::optional<Time> moment_in(const Rows& row, int column) {
  if (row.is_null(column)) return std::nullopt;
  return Time(row.number<Time::duration>(column));
}

}  // namespace

std::optional<Calendar> calendar(const Reader& reader, std::string_view campaign) {
  Rows row = reader.connection().query(
      "SELECT terms, sequence, changed_at, paused_at, paused_deadline, limits_from, remind_at, ready_at, "
      "       passed, told_at, reprieves, wake_at, wake_for_mail, watching, reprieved_from, silent_turns "
      "FROM calendars WHERE campaign = ?",
      campaign);
  if (!row.next()) return std::nullopt;
  return Calendar{.terms = row.text(0),
                  .sequence = row.number(1),
                  .changed_at = moment_in(row, 2).value(),
                  .paused_at = moment_in(row, 3),
                  .paused_deadline = moment_in(row, 4),
                  .limits_from = moment_in(row, 5),
                  .remind_at = moment_in(row, 6),
                  .ready_at = moment_in(row, 7),
                  .passed = row.number<bool>(8),
                  .told_at = moment_in(row, 9),
                  .reprieves = row.number(10),
                  .wake_at = moment_in(row, 11),
                  .wake_for_mail = moment_in(row, 12),
                  .watching = row.number<bool>(13),
                  .reprieved_from = moment_in(row, 14),
                  .silent_turns = row.number(15)};
}

void put_calendar(Writer& writer, std::string_view campaign, const Calendar& calendar) {
  writer.connection().run(
      "INSERT OR REPLACE INTO calendars (campaign, terms, sequence, changed_at, paused_at, paused_deadline, "
      "  limits_from, remind_at, ready_at, passed, told_at, reprieves, wake_at, wake_for_mail, watching, "
      "  reprieved_from, silent_turns) "
      "VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
      campaign, calendar.terms, calendar.sequence, calendar.changed_at, calendar.paused_at,
      calendar.paused_deadline, calendar.limits_from, calendar.remind_at, calendar.ready_at, calendar.passed,
      calendar.told_at, calendar.reprieves, calendar.wake_at, calendar.wake_for_mail, calendar.watching,
      calendar.reprieved_from, calendar.silent_turns);
}

std::vector<std::string> campaigns_to_tend(const Reader& reader, Time now,
                                           const std::function<bool(Time)>& mail_is_read,
                                           const std::function<bool(Time)>& limit_has_run) {
  std::vector<std::string> ids;
  std::set<std::string> seen;
  const auto add = [&](const Rows& row) {
    if (seen.insert(row.text(0)).second) ids.push_back(row.text(0));
  };
  Connection& connection = reader.connection();

  Rows woken = connection.query("SELECT campaign FROM calendars WHERE wake_at <= ? ORDER BY wake_at", now);
  while (woken.next()) add(woken);

  Rows waiting = connection.query(
      "SELECT campaign, wake_for_mail FROM calendars WHERE wake_for_mail IS NOT NULL ORDER BY wake_for_mail");
  while (waiting.next() && mail_is_read(moment_in(waiting, 1).value())) add(waiting);

  Rows limited = connection.query(
      "SELECT c.id, c.next_time_limit FROM campaigns c LEFT JOIN calendars k ON k.campaign = c.id "
      "WHERE c.next_time_limit <= ?1 AND k.paused_at IS NULL AND coalesce(k.limits_from, 0) <= ?1 "
      "ORDER BY c.next_time_limit",
      now);
  while (limited.next() && limit_has_run(moment_in(limited, 1).value())) add(limited);
  return ids;
}

std::vector<std::string> calendars_ahead_of(const Reader& reader, Time now) {
  Rows rows = reader.connection().query(
      "SELECT campaign FROM calendars WHERE changed_at > ?1 OR ready_at > ?1 OR passed", now);
  std::vector<std::string> ids;
  while (rows.next()) ids.push_back(rows.text(0));
  return ids;
}

void bring_back_mail(Writer& writer, Time now) {
  writer.connection().run(
      "UPDATE outbox SET posted_at = min(posted_at, ?1), due_at = ?1 "
      "WHERE posted_at > ?1 OR (attempts > 0 AND due_at > ?1)",
      now);
}

std::vector<Seat> writers_in(const Reader& reader, std::string_view campaign, std::string_view turn,
                             Time before) {
  Rows rows = reader.connection().query(
      "WITH attempts AS (SELECT id FROM turns WHERE campaign = ?1 AND name = ?2) "
      "SELECT seat FROM sheets WHERE turn IN attempts AND received_at < ?3 AND decompressed(receipt) ->> "
      "'silent' IS NULL "
      "UNION SELECT writer FROM letters WHERE campaign = ?1 AND turn IN attempts "
      "UNION SELECT seat FROM inbox WHERE campaign = ?1 AND turn IN attempts AND fate = 'taken'",
      campaign, turn, before);
  std::vector<Seat> seats;
  while (rows.next()) seats.push_back(rows.text(0));
  return seats;
}

std::vector<Lodged> lodged_orders(const Reader& reader, std::string_view campaign) {
  Rows rows = reader.connection().query(
      "SELECT l.seat, l.turn, l.text, l.lodged_at, l.is_part "
      "FROM lodged_orders l JOIN seats USING (campaign, seat, generation) "
      "LEFT JOIN sheets taken ON taken.turn = l.taken_in AND taken.seat = l.seat AND taken.revision = 1 "
      "LEFT JOIN sheets edited ON edited.turn = l.taken_in AND edited.seat = l.seat AND edited.revision > 1 "
      "  AND edited.revision = (SELECT max(revision) FROM sheets WHERE turn = l.taken_in AND seat = l.seat) "
      "WHERE l.campaign = ? AND l.text <> '' AND (edited.turn IS NULL OR "
      "  (EXISTS (SELECT 1 FROM json_each(decompressed(taken.receipt), '$.orders') WHERE value ->> 'carried' "
      "IS NULL) "
      "   AND NOT EXISTS "
      "    (SELECT value -> 'order' FROM json_each(decompressed(taken.receipt), '$.orders') WHERE value ->> "
      "'carried' IS "
      "NULL "
      "     EXCEPT SELECT value -> 'order' FROM json_each(decompressed(edited.receipt), '$.orders')))) "
      "ORDER BY l.turn, l.seat",
      campaign);
  std::vector<Lodged> lodged;
  while (rows.next()) {
    lodged.push_back({.seat = rows.text(0),
                      .turn = rows.text(1),
                      .text = rows.text(2),
                      .lodged_at = moment_in(rows, 3).value(),
                      .is_part = rows.number<bool>(4)});
  }
  return lodged;
}

std::optional<Time> lodged_mail_date(const Reader& reader, const Holder& seat, std::string_view turn) {
  Rows row = reader.connection().query(
      "SELECT mailed_at FROM lodged_orders JOIN seats USING (campaign, seat, generation) "
      "WHERE campaign = ? AND turn = ? AND seat = ?",
      seat.campaign, turn, seat.seat);
  return row.next() ? moment_in(row, 0) : std::nullopt;
}

void put_lodged(Writer& writer, std::string_view campaign, const Lodged& lodged) {
  writer.connection().run(
      "INSERT OR REPLACE INTO lodged_orders "
      "  (campaign, seat, turn, generation, text, lodged_at, mailed_at, is_part) "
      "SELECT campaign, seat, ?, generation, ?, ?, ?, ? FROM seats WHERE campaign = ? AND seat = ?",
      lodged.turn, lodged.text, lodged.lodged_at, lodged.mailed_at, lodged.is_part, campaign, lodged.seat);
}

void mark_lodged_taken(Writer& writer, const Holder& seat, const Turn& turn) {
  writer.connection().run(
      "UPDATE lodged_orders SET taken_in = ? WHERE campaign = ? AND turn = ? AND seat = ?", turn.id,
      seat.campaign, turn.name, seat.seat);
}

}  // namespace cursus::store
