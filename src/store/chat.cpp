#include "cursus/store/chat.hpp"

#include "store/connection.hpp"

namespace cursus::store {
namespace {

/// From a row with all of the table's columns.
Hook hook_in(const Rows& row) {
  return {.id = row.number<HookId>(0),
          .owner = {row.text(1), row.text(2), row.number(3)},
          .service = row.number<ChatService>(4),
          .url = row.text(5),
          .state = row.number<HookState>(6),
          .reason = row.text(7),
          .sent_at = row.is_null(8) ? std::nullopt : std::optional(Time(row.number<Time::duration>(8)))};
}

std::optional<Hook> first_hook(Rows rows) {
  if (!rows.next()) return std::nullopt;
  return hook_in(rows);
}

}  // namespace

std::vector<Hook> hooks(const Reader& reader, std::string_view campaign) {
  std::vector<Hook> found;
  Rows rows = reader.connection().query("SELECT * FROM chat_hooks WHERE campaign = ? ORDER BY seat, partner",
                                        campaign);
  while (rows.next()) found.push_back(hook_in(rows));
  return found;
}

std::optional<Hook> hook_of(const Reader& reader, const Holder& owner) {
  return first_hook(
      reader.connection().query("SELECT * FROM chat_hooks WHERE campaign = ? AND seat = ? AND partner = ?",
                                owner.campaign, owner.seat, owner.partner));
}

std::optional<Hook> hook(const Reader& reader, HookId id) {
  return first_hook(reader.connection().query("SELECT * FROM chat_hooks WHERE id = ?", id));
}

void add_hook(Writer& writer, const Hook& hook) {
  writer.connection().run(
      "INSERT INTO chat_hooks (campaign, seat, partner, service, url) VALUES (?, ?, ?, ?, ?)",
      hook.owner.campaign, hook.owner.seat, hook.owner.partner, hook.service, Blob{hook.url});
}

void update_hook(Writer& writer, const Hook& hook) {
  writer.connection().run("UPDATE chat_hooks SET state = ?, reason = ?, sent_at = ? WHERE id = ?", hook.state,
                          hook.reason, hook.sent_at, hook.id);
}

void drop_hook(Writer& writer, const Holder& owner) {
  writer.connection().run("DELETE FROM chat_hooks WHERE campaign = ? AND seat = ? AND partner = ?",
                          owner.campaign, owner.seat, owner.partner);
}

void add_hook_notice(Writer& writer, HookId hook, const Notice& notice) {
  add_notice(writer, notice);
  writer.connection().run("UPDATE outbox SET hook = ? WHERE key = ?", hook, notice.key);
}

std::vector<HookNotice> hook_notices_due(const Reader& reader, Time now) {
  std::vector<HookNotice> due;
  Rows rows = reader.connection().query(
      "SELECT hook, id FROM outbox WHERE id IN "
      "  (SELECT min(id) FROM outbox WHERE hook IS NOT NULL GROUP BY hook) "
      "AND due_at <= ? ORDER BY attempts, id",
      now);
  while (rows.next()) due.push_back({rows.number<HookId>(0), rows.number<NoticeId>(1)});
  return due;
}

std::vector<NoticeId> hook_notices(const Reader& reader, HookId hook) {
  std::vector<NoticeId> ids;
  Rows rows = reader.connection().query("SELECT id FROM outbox WHERE hook = ?", hook);
  while (rows.next()) ids.push_back(rows.number<NoticeId>(0));
  return ids;
}

void set_hook_notices_due(Writer& writer, HookId hook, Time due) {
  writer.connection().run("UPDATE outbox SET due_at = ? WHERE hook = ?", due, hook);
}

void drop_hook_notices(Writer& writer, HookId hook) {
  writer.connection().run("DELETE FROM outbox WHERE hook = ?", hook);
}

}  // namespace cursus::store
