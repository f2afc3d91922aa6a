#include "cursus/store/outbox.hpp"

#include "cursus/core/refusal.hpp"
#include "store/connection.hpp"

namespace cursus::store {
namespace {

/// From a row with all of the table's columns.
Notice notice_in(const Rows& row) {
  return {.id = row.number<NoticeId>(0),
          .key = row.number<std::int64_t>(1),
          .campaign = row.text(2),
          .seat = row.text(3),
          .generation = row.number(4),
          .recipient = row.text(5),
          .kind = row.text(6),
          .answer = row.number(7) != 0,
          .turn = row.number<TurnId>(8),
          .entry = row.number<EntryId>(9),
          .detail = row.text(10),
          .posted_at = Time(row.number<Time::duration>(11)),
          .due_at = Time(row.number<Time::duration>(12)),
          .state = row.text(13),
          .attempts = row.number(14),
          .reason = row.text(15)};
}

std::optional<Notice> first_notice(Rows rows) {
  if (!rows.next()) return std::nullopt;
  return notice_in(rows);
}

std::vector<Notice> all_notices(Rows rows) {
  std::vector<Notice> notices;
  while (rows.next()) notices.push_back(notice_in(rows));
  return notices;
}

}  // namespace

void add_notice(Writer& writer, const Notice& notice) {
  writer.connection().run(
      "INSERT INTO outbox (key, campaign, seat, generation, recipient, kind, answer, turn, entry, detail, "
      "posted_at, due_at) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
      notice.key, notice.campaign, notice.seat, notice.generation, notice.recipient, notice.kind,
      notice.answer, notice.turn, notice.entry, notice.detail, notice.posted_at, notice.due_at);
}

void update_notice(Writer& writer, const Notice& notice) {
  writer.connection().run("UPDATE outbox SET state = ?, attempts = ?, reason = ?, due_at = ? WHERE id = ?",
                          notice.state, notice.attempts, notice.reason, notice.due_at, notice.id);
}

void readdress_notices(Writer& writer, const Holder& seat, std::string_view old, std::string_view recipient,
                       Time now) {
  writer.connection().run(
      "DELETE FROM outbox WHERE campaign = ? AND seat = ? AND recipient = ? AND kind = 'invitation' AND "
      "state != 'sent'",
      seat.campaign, seat.seat, old);
  writer.connection().run(
      "UPDATE outbox SET recipient = ?3, due_at = iif(attempts > 0, ?4, due_at), state = 'waiting', "
      "attempts = 0, reason = '' WHERE campaign = ?1 AND seat = ?2 AND recipient = ?5 AND state != 'sent'",
      seat.campaign, seat.seat, recipient, now, old);
}

void drop_notices_to(Writer& writer, const Holder& seat, std::string_view recipient) {
  writer.connection().run(
      "DELETE FROM outbox WHERE campaign = ? AND seat = ? AND recipient = ? AND state != 'sent'",
      seat.campaign, seat.seat, recipient);
}

void drop_notice(Writer& writer, NoticeId id) {
  writer.connection().run("DELETE FROM outbox WHERE id = ?", id);
}

void forget_sent_notices(Writer& writer, Time before) {
  writer.connection().run("DELETE FROM outbox WHERE state IN ('sent', 'bounced') AND due_at < ?", before);
}

void end_back_offs(Writer& writer, Time now) {
  writer.connection().run(
      "UPDATE outbox SET due_at = ?1 WHERE state = 'waiting' AND due_at > ?1 AND attempts > 0 AND hook IS "
      "NULL",
      now);
}

std::optional<Notice> notice(const Reader& reader, NoticeId id) {
  return first_notice(reader.connection().query("SELECT * FROM outbox WHERE id = ?", id));
}

std::optional<Notice> notice_with_key(const Reader& reader, std::int64_t key) {
  return first_notice(reader.connection().query("SELECT * FROM outbox WHERE key = ?", key));
}

std::optional<Notice> last_notice_sent_to(const Reader& reader, std::string_view recipient) {
  return first_notice(reader.connection().query(
      "SELECT * FROM outbox WHERE recipient = ? AND +state IN ('sent', 'bounced') ORDER BY id DESC LIMIT 1",
      recipient));
}

std::optional<Notice> last_notice_of(const Reader& reader, const Holder& seat, std::string_view recipient) {
  return first_notice(reader.connection().query(
      "SELECT * FROM outbox WHERE campaign = ? AND seat = ? AND +recipient = ? ORDER BY id DESC LIMIT 1",
      seat.campaign, seat.seat, recipient));
}

// Answers go first, so that a receipt does not wait behind a turn's results.
std::vector<Notice> notices_due(const Reader& reader, Time now, std::size_t most) {
  return all_notices(
      reader.connection().query("SELECT * FROM outbox WHERE state = 'waiting' AND due_at <= ? AND hook IS "
                                "NULL ORDER BY answer DESC, due_at, id LIMIT ?",
                                now, most));
}

std::vector<Notice> unsent_notices(const Reader& reader) {
  return all_notices(reader.connection().query(
      "SELECT * FROM outbox WHERE state IN ('waiting', 'failed') AND hook IS NULL ORDER BY id"));
}

std::vector<Notice> troubled_notices(const Reader& reader, std::string_view campaign) {
  return all_notices(
      reader.connection().query("SELECT * FROM outbox WHERE campaign = ? AND attempts > 0 AND state != "
                                "'sent' AND hook IS NULL ORDER BY id",
                                campaign));
}

std::vector<Notice> waiting_notices(const Reader& reader, const Holder& seat, std::string_view kind) {
  return all_notices(reader.connection().query(
      "SELECT * FROM outbox INDEXED BY outbox_waiting "
      "WHERE campaign = ? AND seat = ? AND kind = ? AND state = 'waiting' ORDER BY id",
      seat.campaign, seat.seat, kind));
}

std::vector<Notice> held_notices(const Reader& reader, const Holder& seat, std::string_view kind, Time now) {
  return all_notices(
      reader.connection().query("SELECT * FROM outbox INDEXED BY outbox_waiting "
                                "WHERE campaign = ? AND seat = ? AND kind = ? AND state = 'waiting' "
                                "AND attempts = 0 AND due_at > ? AND due_at > posted_at ORDER BY id",
                                seat.campaign, seat.seat, kind, now));
}

std::vector<Notice> notices_caused_by(const Reader& reader, std::string_view cause, const Notice& like,
                                      Time since) {
  return all_notices(
      reader.connection().query("SELECT * FROM outbox WHERE campaign = ? AND seat = ? AND recipient = ? "
                                "AND iif(state = 'waiting', generation = ?, due_at >= ?) "
                                "AND iif(json_valid(detail), detail ->> 'cause', '') = ? ORDER BY id",
                                like.campaign, like.seat, like.recipient, like.generation, since, cause));
}

bool has_had_results(const Reader& reader, const Holder& seat, std::string_view recipient,
                     std::string_view turn) {
  return reader.connection()
      .query(
          "SELECT 1 FROM outbox WHERE campaign = ? AND seat = ? AND +recipient = ? AND kind = 'results' "
          "AND iif(json_valid(detail), detail ->> 'name', '') = ?",
          seat.campaign, seat.seat, recipient, turn)
      .next();
}

int answers_since(const Reader& reader, std::string_view recipient, std::string_view kind, Time since) {
  Rows row = reader.connection().query(
      "SELECT count(*) FROM outbox WHERE recipient = ? AND posted_at > ? AND kind = ? AND answer", recipient,
      since, kind);
  row.next();
  return row.number(0);
}

std::optional<Told> told(const Reader& reader, const Holder& seat) {
  Rows row = reader.connection().query("SELECT entry, prompts FROM told WHERE campaign = ? AND seat = ?",
                                       seat.campaign, seat.seat);
  if (!row.next()) return std::nullopt;
  return Told{.entry = row.number<EntryId>(0), .prompts = row.text(1)};
}

void set_told(Writer& writer, const Holder& seat, const Told& told) {
  writer.connection().run("REPLACE INTO told VALUES (?, ?, ?, ?)", seat.campaign, seat.seat, told.entry,
                          told.prompts);
}

std::string digest_address(const Reader& reader, std::string_view campaign) {
  Rows row = reader.connection().query("SELECT address FROM digests WHERE campaign = ?", campaign);
  return row.next() ? row.text(0) : "";
}

void set_digest_address(Writer& writer, std::string_view campaign, std::string_view address) {
  writer.connection().run("REPLACE INTO digests VALUES (?, ?)", campaign, address);
}

Head head_at(const Reader& reader, const Head& present, const Notice& notice) {
  Rows row = reader.connection().query(
      "SELECT t.name, t.attempt, t.secret, t.hidden_secret, j.hash, j.state_hash FROM turns t, journal j "
      "WHERE t.id = ? AND j.id = ?",
      notice.turn, notice.entry);
  ensure(row.next(), "a notice has a turn and an entry");
  return {.campaign = present.campaign,
          .turn = {.id = notice.turn,
                   .name = row.text(0),
                   .attempt = row.number(1),
                   .secret = digest_from_hex(row.text(2)).value(),
                   .hidden_secret = digest_from_hex(row.text(3)).value()},
          .entry = notice.entry,
          .hash = row.text(4),
          .state_hash = row.text(5)};
}

bool leads_to(const Reader& reader, EntryId entry, EntryId last) {
  return reader.connection()
      .query(
          "WITH RECURSIVE line (id) AS ("
          "  SELECT ?2 UNION ALL SELECT j.parent FROM line JOIN journal j ON j.id = line.id WHERE j.id > ?1) "
          "SELECT 1 FROM line WHERE id = ?1",
          entry, last)
      .next();
}

bool has_later_attempt(const Reader& reader, TurnId turn) {
  return reader.connection()
      .query(
          "SELECT 1 FROM turns t JOIN turns later USING (campaign, name) "
          "WHERE t.id = ? AND later.attempt > t.attempt",
          turn)
      .next();
}

}  // namespace cursus::store
