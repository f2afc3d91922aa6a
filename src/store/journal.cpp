// The queries on turns and journal entries.

#include "cursus/core/refusal.hpp"
#include "cursus/store/lineage.hpp"
#include "store/connection.hpp"
#include "store/snapshots.hpp"

namespace cursus::store {
namespace {

/// From a row that starts with a turn's id, name, attempt and two secrets.
Turn turn_in(const Rows& row) {
  return {.id = row.number<TurnId>(0),
          .name = row.text(1),
          .attempt = row.number(2),
          .secret = digest_from_hex(row.text(3)).value(),
          .hidden_secret = digest_from_hex(row.text(4)).value()};
}

std::vector<EntryId> entry_ids(Rows&& rows) {
  std::vector<EntryId> ids;
  while (rows.next()) ids.push_back(rows.number<EntryId>(0));
  return ids;
}

}  // namespace

std::optional<Head> Reader::head(std::string_view campaign) const {
  Rows row = connection().query(
      "SELECT t.id, t.name, t.attempt, t.secret, t.hidden_secret, "
      "       c.name, c.rules, c.pack, c.seed, j.id, j.hash, j.state_hash "
      "FROM campaigns c JOIN turns t ON t.id = c.turn JOIN journal j ON j.id = c.head WHERE c.id = ?",
      campaign);
  if (!row.next()) return std::nullopt;
  Head head{.campaign = {.id = std::string(campaign),
                         .name = row.text(5),
                         .rules = row.text(6),
                         .pack = row.text(7)},
            .turn = turn_in(row),
            .entry = row.number<EntryId>(9),
            .hash = row.text(10),
            .state_hash = row.text(11)};
  if (!row.is_null(8)) head.campaign.seed = std::stoull(row.text(8));
  return head;
}

std::optional<ClosedTurn> Reader::closed_turn(std::string_view campaign, std::string_view name) const {
  Rows row = connection().query(
      "SELECT id, name, attempt, secret, hidden_secret, closed_by, next FROM turns "
      "WHERE campaign = ? AND name = ? ORDER BY attempt DESC LIMIT 1",
      campaign, name);
  if (!row.next() || row.is_null(5)) return std::nullopt;
  return ClosedTurn{.turn = turn_in(row), .last_entry = row.number<EntryId>(5), .next = row.text(6)};
}

std::vector<std::string> Reader::entries(TurnId turn, EntryId last) const {
  Rows rows = connection().query(
      "WITH RECURSIVE attempts (id) AS ("
      "  SELECT a.id FROM turns t JOIN turns a USING (campaign, name) WHERE t.id = ?1), "
      "line (id, parent) AS ("
      "  SELECT id, parent FROM journal WHERE id = ?2 AND turn IN attempts"
      "  UNION ALL"
      "  SELECT j.id, j.parent FROM line JOIN journal j ON j.id = line.parent WHERE +j.turn IN attempts) "
      "SELECT body FROM journal WHERE id IN (SELECT id FROM line) ORDER BY id",
      turn, last);
  std::vector<std::string> bodies;
  while (rows.next()) bodies.push_back(rows.decompressed(0));
  return bodies;
}

TurnId Writer::open_turn(std::string_view campaign, const Turn& turn) {
  connection().run(
      "INSERT INTO turns (campaign, name, attempt, secret, hidden_secret) VALUES (?, ?, ?, ?, ?)", campaign,
      turn.name, turn.attempt, to_hex(turn.secret), to_hex(turn.hidden_secret));
  const TurnId id{connection().database().getLastInsertRowid()};
  connection().run("UPDATE campaigns SET turn = ? WHERE id = ?", id, campaign);
  return id;
}

std::optional<Time> Reader::deadline(TurnId turn) const {
  Rows row = connection().query("SELECT deadline FROM turns WHERE id = ?", turn);
  if (!row.next() || row.is_null(0)) return std::nullopt;
  return Time(row.number<Time::duration>(0));
}

void Writer::set_deadline(TurnId turn, std::optional<Time> deadline) {
  connection().run("UPDATE turns SET deadline = ? WHERE id = ?", deadline, turn);
}

void Writer::close_turn(TurnId turn, EntryId last_entry, std::string_view next) {
  connection().run("UPDATE turns SET closed_by = ?, next = ? WHERE id = ?", last_entry, next, turn);
}

EntryId Writer::append(const Head& head, const Entry& entry, std::optional<Time> next_time_limit) {
  connection().run(
      "INSERT INTO journal (turn, parent, hash, state_hash, body) VALUES (?, ?, ?, ?, compressed(?))",
      entry.turn, head.entry, entry.hash, entry.state_hash, entry.body);
  const EntryId id{connection().database().getLastInsertRowid()};
  add_snapshot(connection(), id, entry.state);
  connection().run("UPDATE campaigns SET head = ?, next_time_limit = ? WHERE id = ? AND head IS ?", id,
                   next_time_limit, head.campaign.id, head.entry);
  ensure(connection().database().getChanges() == 1, "a change follows the campaign's head");
  return id;
}

PastEntry past_entry(const Reader& reader, EntryId id) {
  Rows row = reader.connection().query(
      "SELECT t.id, t.name, t.attempt, t.secret, t.hidden_secret, j.parent, j.hash, j.state_hash, j.body "
      "FROM journal j JOIN turns t ON t.id = j.turn WHERE j.id = ?",
      id);
  ensure(row.next(), "the journal loses no entry");
  return {.id = id,
          .parent = row.is_null(5) ? std::nullopt : std::optional(row.number<EntryId>(5)),
          .turn = turn_in(row),
          .hash = row.text(6),
          .state_hash = row.text(7),
          .body = row.decompressed(8)};
}

std::vector<EntryId> line_to(const Reader& reader, EntryId last) {
  return entry_ids(reader.connection().query(
      "WITH RECURSIVE line (id) AS ("
      "  SELECT ? UNION ALL SELECT parent FROM line JOIN journal USING (id) WHERE parent IS NOT NULL) "
      "SELECT id FROM line ORDER BY id",
      last));
}

std::map<EntryId, std::string> entry_hashes(const Reader& reader, std::string_view campaign) {
  Rows rows = reader.connection().query(
      "SELECT j.id, j.hash FROM turns t JOIN journal j ON j.turn = t.id WHERE t.campaign = ?", campaign);
  std::map<EntryId, std::string> hashes;
  while (rows.next()) hashes.emplace(rows.number<EntryId>(0), rows.text(1));
  return hashes;
}

std::string first_phase(const Reader& reader, EntryId id) {
  Rows row = reader.connection().query(
      "SELECT ifnull(decompressed(body) ->> '$.events[0].phase', '') FROM journal WHERE id = ?", id);
  ensure(row.next(), "the journal loses no entry");
  return row.text(0);
}

std::vector<EntryId> entries_in(const Reader& reader, TurnId turn) {
  return entry_ids(reader.connection().query("SELECT id FROM journal WHERE turn = ? ORDER BY id", turn));
}

std::optional<Turn> latest_attempt(const Reader& reader, std::string_view campaign, std::string_view turn) {
  Rows row = reader.connection().query(
      "SELECT id, name, attempt, secret, hidden_secret FROM turns WHERE campaign = ? AND name = ? "
      "ORDER BY attempt DESC LIMIT 1",
      campaign, turn);
  if (!row.next()) return std::nullopt;
  return turn_in(row);
}

std::vector<Turn> unresolved_turns(const Reader& reader, const Head& head) {
  Rows rows = reader.connection().query(
      "SELECT id, name, attempt, secret, hidden_secret FROM turns t "
      "WHERE campaign = ? AND hidden_secret = ? AND closed_by IS NULL "
      "  AND EXISTS (SELECT 1 FROM sheets WHERE turn = t.id) ORDER BY id",
      head.campaign.id, to_hex(head.turn.hidden_secret));
  std::vector<Turn> turns;
  while (rows.next()) turns.push_back(turn_in(rows));
  return turns;
}

void return_to(Writer& writer, std::string_view campaign, EntryId entry) {
  writer.connection().run("UPDATE campaigns SET head = ? WHERE id = ?", entry, campaign);
  writer.connection().run(
      "UPDATE turns SET closed_by = NULL, next = NULL WHERE campaign = ? AND closed_by > ?", campaign, entry);
}

void resume_turn(Writer& writer, std::string_view campaign, TurnId turn) {
  writer.connection().run("UPDATE campaigns SET turn = ? WHERE id = ?", turn, campaign);
}

void copy_sheets(Writer& writer, TurnId from, TurnId to) {
  writer.connection().run(
      "INSERT INTO sheets (turn, seat, revision, sent, received_at, form, text, receipt) "
      "SELECT ?, seat, revision, sent, received_at, form, text, receipt FROM sheets WHERE turn = ?",
      to, from);
}

void drop_seed(Writer& writer, std::string_view campaign) {
  writer.connection().run("UPDATE campaigns SET seed = NULL WHERE id = ?", campaign);
}

bool is_export_fetched(const Reader& reader, std::string_view campaign) {
  return reader.connection()
      .query("SELECT 1 FROM campaigns WHERE id = ? AND export_fetched", campaign)
      .next();
}

void set_export_fetched(Writer& writer, std::string_view campaign, bool fetched) {
  writer.connection().run("UPDATE campaigns SET export_fetched = ? WHERE id = ?", fetched, campaign);
}

}  // namespace cursus::store
