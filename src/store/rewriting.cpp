// Rewriting text wherever it is. The tables are read from the schema, so that a new one is not forgotten.

#include <algorithm>

#include <fmt/core.h>

#include "cursus/store/lineage.hpp"
#include "cursus/store/people.hpp"
#include "store/connection.hpp"

namespace cursus::store {
namespace {

struct TextColumn {
  std::string table;
  std::string column;
  std::string owner;  ///< the table's column that names the campaign, if it has one

  /// These two are SQL, for a Writing's fields.
  [[nodiscard]] std::string author() const {
    if (column != "text") return "''";
    if (table == "stories") return "seat";
    return table == "letters" ? "writer" : table == "lodged_orders" || table == "inbox" ? "seat" : "''";
  }
  [[nodiscard]] std::string orders() const {
    if (column != "text") return "FALSE";
    return table == "lodged_orders" ? "TRUE" : table == "inbox" ? "(code IS NOT NULL)" : "FALSE";
  }
};

std::vector<TextColumn> typed_columns(Connection& connection) {
  Rows rows = connection.query(
      "SELECT t.name, c.name, CASE WHEN t.name = 'campaigns' THEN 'id' "
      "  ELSE (SELECT name FROM pragma_table_info(t.name) WHERE name = 'campaign') END "
      "FROM sqlite_schema t, pragma_table_info(t.name) c "
      "WHERE t.type = 'table' AND c.type = 'TEXT' AND c.pk = 0 AND t.name NOT IN "
      "  ('journal', 'snapshots', 'pack_files', 'settings', 'turns', 'sheets', 'seats', 'former_players', "
      "   'partners', 'forces', 'units', 'experience', 'cards', 'changes')");
  std::vector<TextColumn> columns;
  while (rows.next()) columns.push_back({rows.text(0), rows.text(1), rows.text(2)});
  std::stable_partition(columns.begin(), columns.end(),
                        [](const TextColumn& one) { return one.author() != "''"; });
  return columns;
}

}  // namespace

void rewrite_sheets(Writer& writer, std::string_view campaign, const std::function<void(Sheet&)>& rewrite) {
  std::vector<std::pair<TurnId, Sheet>> changed;
  for (Rows rows =
           writer.connection().query("SELECT s.turn, seat, revision, sent, form, text, receipt "
                                     "FROM turns t JOIN sheets s ON s.turn = t.id WHERE t.campaign = ?",
                                     campaign);
       rows.next();) {
    Sheet sheet{.seat = rows.text(1),
                .revision = rows.number(2),
                .sent = rows.number<bool>(3),
                .form = rows.text(4),
                .text = rows.text(5),
                .receipt = rows.decompressed(6)};
    rewrite(sheet);
    if (sheet.text != rows.text(5) || sheet.receipt != rows.decompressed(6))
      changed.emplace_back(rows.number<TurnId>(0), std::move(sheet));
  }
  for (const auto& [turn, sheet] : changed) {
    writer.connection().run(
        "UPDATE sheets SET form = ?, text = ?, receipt = compressed(?) WHERE turn = ? AND seat = ? AND "
        "revision = ?",
        sheet.form, sheet.text, sheet.receipt, turn, sheet.seat, sheet.revision);
  }
}

void rewrite_journal(Writer& writer, std::string_view campaign,
                     const std::function<void(std::string&, std::string&)>& rewrite) {
  for (const auto& [id, hash] : entry_hashes(writer, campaign)) {
    PastEntry entry = past_entry(writer, id);
    rewrite(entry.body, entry.hash);
    if (entry.hash != hash)
      writer.connection().run("UPDATE journal SET body = compressed(?), hash = ? WHERE id = ?", entry.body,
                              entry.hash, id);
  }
}

void rewrite_texts(Writer& writer, std::string_view campaign,
                   const std::function<std::string(const Writing&)>& rewrite) {
  SQLite::Database& database = writer.connection().database();
  for (const TextColumn& typed : typed_columns(writer.connection())) {
    const std::string own_rows = typed.owner.empty() ? "?1 IS NOT NULL" : typed.owner + " = ?1";
    SQLite::Statement select(database,
                             fmt::format(R"(SELECT DISTINCT {}, {}, "{}" FROM "{}" WHERE {})", typed.author(),
                                         typed.orders(), typed.column, typed.table, own_rows));
    select.bind(1, std::string(campaign));
    std::vector<std::pair<Writing, std::string>> changes;
    while (select.executeStep()) {
      Writing writing{.author = select.getColumn(0).getString(),
                      .orders = select.getColumn(1).getInt() != 0,
                      .text = select.getColumn(2).getString()};
      if (std::string rewritten = rewrite(writing); rewritten != writing.text)
        changes.emplace_back(std::move(writing), std::move(rewritten));
    }
    SQLite::Statement update(
        database,
        fmt::format(
            R"(UPDATE OR REPLACE "{1}" SET "{0}" = ?3 WHERE "{0}" = ?2 AND {2} AND {3} = ?4 AND {4} = ?5)",
            typed.column, typed.table, own_rows, typed.author(), typed.orders()));
    for (const auto& [before, after] : changes) {
      update.bind(1, std::string(campaign));
      update.bind(2, before.text);
      update.bind(3, after);
      update.bind(4, before.author);
      update.bind(5, before.orders ? 1 : 0);
      update.exec();
      update.reset();
    }
  }
}

}  // namespace cursus::store
