#include "cursus/store/pack_drafts.hpp"

#include "cursus/store/transaction.hpp"
#include "store/connection.hpp"

namespace cursus::store {

std::vector<PackDraft> pack_drafts(const Reader& reader) {
  Rows rows = reader.connection().query(
      "SELECT id, name, revision, last_save, saved_at, binned FROM pack_drafts "
      "ORDER BY saved_at DESC, rowid DESC");
  std::vector<PackDraft> drafts;
  while (rows.next()) {
    drafts.push_back({.id = rows.text(0),
                      .name = rows.text(1),
                      .revision = rows.number(2),
                      .last_save = rows.text(3),
                      .saved_at = Time(rows.number<Time::duration>(4)),
                      .binned = rows.number<bool>(5)});
  }
  return drafts;
}

void put_pack_draft(Writer& writer, const PackDraft& draft) {
  writer.connection().run(
      "INSERT INTO pack_drafts (id, name, revision, last_save, saved_at, binned) "
      "VALUES (?1, ?2, ?3, ?4, ?5, ?6) "
      "ON CONFLICT DO UPDATE SET name = ?2, revision = ?3, last_save = ?4, saved_at = ?5, binned = ?6",
      draft.id, draft.name, draft.revision, draft.last_save, draft.saved_at, draft.binned);
}

void drop_pack_draft(Writer& writer, std::string_view id) {
  writer.connection().run("DELETE FROM pack_drafts WHERE id = ?", id);
}

Files draft_files(const Reader& reader, std::string_view id) {
  Rows rows = reader.connection().query("SELECT name, bytes FROM pack_draft_files WHERE draft = ?", id);
  Files files;
  while (rows.next()) files[rows.text(0)] = rows.text(1);
  return files;
}

Usage size_of_draft(const Reader& reader, std::string_view id) {
  Rows row = reader.connection().query(
      "SELECT count(*), total(length(bytes)) FROM pack_draft_files WHERE draft = ?", id);
  row.next();
  return {.count = row.number(0), .bytes = row.number<std::size_t>(1)};
}

void put_draft_file(Writer& writer, std::string_view id, std::string_view name,
                    const std::optional<std::string>& bytes) {
  if (!bytes)
    return writer.connection().run("DELETE FROM pack_draft_files WHERE draft = ? AND name = ?", id, name);
  writer.connection().run("REPLACE INTO pack_draft_files (draft, name, bytes) VALUES (?, ?, ?)", id, name,
                          Blob{*bytes});
}

std::optional<std::string> draft_picture(const Reader& reader, std::string_view id, std::string_view hash) {
  Rows row = reader.connection().query("SELECT bytes FROM pack_draft_pictures WHERE draft = ? AND hash = ?",
                                       id, hash);
  return row.next() ? std::optional(row.text(0)) : std::nullopt;
}

void add_draft_picture(Writer& writer, std::string_view id, std::string_view hash, const std::string& bytes,
                       int most) {
  writer.connection().run("REPLACE INTO pack_draft_pictures (draft, hash, bytes) VALUES (?, ?, ?)", id, hash,
                          Blob{bytes});
  writer.connection().run(
      "DELETE FROM pack_draft_pictures WHERE draft = ?1 "
      "AND rowid NOT IN (SELECT rowid FROM pack_draft_pictures WHERE draft = ?1 ORDER BY rowid DESC LIMIT "
      "?2) "
      "AND bytes NOT IN (SELECT bytes FROM pack_draft_files WHERE draft = ?1)",
      id, most);
}

}  // namespace cursus::store
