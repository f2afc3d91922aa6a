#include "cursus/store/tables.hpp"

#include <algorithm>
#include <map>

#include <fmt/format.h>
#include <nlohmann/json.hpp>
#include <sqlite3.h>

#include "cursus/core/base64.hpp"
#include "store/connection.hpp"
#include "store/schema.hpp"
#include "store/snapshots.hpp"
#include "store/temporary.hpp"

namespace cursus::store {
namespace {

constexpr const char* the_tables = "The export's tables";

struct Shape {
  std::string table;
  std::string campaign;  ///< the column with the campaign's id, if there is one
  std::string id;        ///< the column that numbers the rows, likewise
  std::string order;
  std::vector<std::string> columns;           ///< all the others
  std::vector<std::string> blobs;             ///< those of them that are written in base64
  std::map<std::string, std::string> refers;  ///< from a column to the table whose rows it numbers
};

/// An export has these as text.
bool is_compressed(const Shape& shape, std::string_view column) {
  return (shape.table == "journal" && column == "body") || (shape.table == "sheets" && column == "receipt");
}

Shape shape_of(Connection& sql, std::string_view table) {
  Shape shape{.table = std::string(table)};
  Rows rows = sql.query(
      "SELECT c.name, c.type = 'INTEGER' AND c.pk AND (SELECT max(pk) FROM pragma_table_info(?1)) = 1, "
      "       (SELECT \"table\" FROM pragma_foreign_key_list(?1) WHERE \"from\" = c.name AND c.type = "
      "'INTEGER'), "
      "       c.pk AND (SELECT wr FROM pragma_table_list(?1)), c.type = 'BLOB' "
      "FROM pragma_table_info(?1) c ORDER BY c.cid",
      table);
  while (rows.next()) {
    const std::string column = rows.text(0);
    if (rows.number<bool>(3)) shape.order += fmt::format("\"{}\", ", column);
    if (rows.number<bool>(4) && !is_compressed(shape, column)) shape.blobs.push_back(column);
    if (!rows.is_null(2)) shape.refers[column] = rows.text(2);
    if (column == (table == "campaigns" ? "id" : "campaign")) {
      shape.campaign = column;
    } else if (rows.number<bool>(1) && rows.is_null(2)) {
      shape.id = column;
    } else {
      shape.columns.push_back(column);
    }
  }
  shape.order = shape.order.empty() ? "rowid" : shape.order.substr(0, shape.order.size() - 2);
  return shape;
}

/// The condition that picks one campaign's rows.
std::string belonging(const Shape& shape) {
  if (!shape.campaign.empty()) return shape.campaign + " = ?";
  for (const auto& [column, table] : shape.refers) {
    if (table == "turns") return fmt::format("\"{}\" IN (SELECT id FROM turns WHERE campaign = ?)", column);
  }
  const auto entry =
      std::ranges::find_if(shape.refers, [](const auto& to) { return to.second == "journal"; });
  ensure(entry != shape.refers.end(), "an exported table refers to a campaign, a turn or an entry");
  return fmt::format(
      "\"{}\" IN (SELECT j.id FROM turns t JOIN journal j ON j.turn = t.id WHERE t.campaign = ?)",
      entry->first);
}

Json cell_json(const SQLite::Column& cell) {
  if (cell.isNull()) return nullptr;
  if (cell.isInteger()) return cell.getInt64();
  if (cell.isBlob()) return to_base64(cell.getString());
  ensure(cell.isText(), "an exported column holds whole numbers, text or bytes");
  return cell.getString();
}

/// References to rows are still their ids.
Json row_json(Connection& sql, const Shape& shape, SQLite::Statement& query) {
  if (shape.table == "snapshots") {
    const std::int64_t entry = query.getColumn("entry").getInt64();
    return {{"entry", entry}, {"state", snapshot_of(sql, EntryId{entry})}};
  }
  Json row = Json::object();
  for (const std::string& column : shape.columns) {
    const SQLite::Column cell = query.getColumn(column.c_str());
    row[column] = is_compressed(shape, column) ? Json(sql.compression().decompressed(cell.getString()))
                                               : cell_json(cell);
  }
  return row;
}

using Positions = std::map<std::int64_t, std::size_t>;

SQLite::Statement select_rows(Connection& sql, const Shape& shape, std::string_view columns,
                              std::string_view campaign) {
  SQLite::Statement query(sql.database(), fmt::format("SELECT {} FROM {} WHERE {} ORDER BY {}", columns,
                                                      shape.table, belonging(shape), shape.order));
  query.bind(1, std::string(campaign));
  return query;
}

Positions positions_in(Connection& sql, const Shape& shape, std::string_view campaign) {
  Positions positions;
  if (shape.id.empty()) return positions;
  for (SQLite::Statement ids = select_rows(sql, shape, shape.id, campaign); ids.executeStep();)
    positions.emplace(ids.getColumn(0).getInt64(), positions.size());
  return positions;
}

/// Where a table's new rows go.
struct Room {
  std::int64_t first_id = 0;
  int rows = 0;
};
using Rooms = std::map<std::string, Room>;

void bind_cell(Connection& sql, SQLite::Statement& insert, int position, const Shape& shape,
               const std::string& column, const Input& cell) {
  if (is_compressed(shape, column)) {
    const std::string frame = sql.compression().compressed(cell.text());
    insert.bind(position, frame.data(), static_cast<int>(frame.size()));
  } else if (std::ranges::count(shape.blobs, column) > 0) {
    const std::optional<std::string> bytes = from_base64(cell.text());
    if (!bytes) cell.refuse("should be in base64.");
    insert.bind(position, bytes->data(), static_cast<int>(bytes->size()));
  } else if (cell.json().is_number_integer()) {
    insert.bind(position, cell.json().get<std::int64_t>());
  } else if (!cell.json().is_null()) {
    insert.bind(position, cell.text());
  }
}

void add_row(Connection& sql, const Shape& shape, const Input& row, std::string_view campaign,
             std::int64_t id, Rooms& rooms) {
  row.only({shape.columns.begin(), shape.columns.end()});
  if (shape.table == "snapshots") {
    const Room& journal = rooms["journal"];
    return add_snapshot(sql, EntryId{journal.first_id + row.at("entry").number(0, journal.rows - 1)},
                        row.at("state").text());
  }
  const auto cells = row.members();
  std::vector<std::string> columns;
  columns.reserve(cells.size() + 2);
  for (const auto& cell : cells) columns.push_back(cell.first);
  if (!shape.campaign.empty()) columns.push_back(shape.campaign);
  if (!shape.id.empty()) columns.push_back(shape.id);
  SQLite::Statement insert(sql.database(), fmt::format("INSERT INTO {} (\"{}\") VALUES ({})", shape.table,
                                                       fmt::join(columns, "\", \""),
                                                       fmt::join(std::string(columns.size(), '?'), ", ")));
  int position = 0;
  for (const auto& [column, cell] : cells) {
    const auto target = shape.refers.find(column);
    if (target == shape.refers.end() || cell.json().is_null()) {
      bind_cell(sql, insert, ++position, shape, column, cell);
    } else {
      const Room& room = rooms[target->second];
      insert.bind(++position, room.first_id + cell.number(0, room.rows - 1));
    }
  }
  if (!shape.campaign.empty()) insert.bind(++position, std::string(campaign));
  if (!shape.id.empty()) insert.bind(++position, id);
  try {
    insert.exec();
  } catch (const SQLite::Exception& error) {
    if ((error.getErrorCode() & 0xFF) != SQLITE_CONSTRAINT) throw;
    row.refuse(fmt::format("the database cannot hold this: {}.", error.what()));
  }
}

void check_table_names(const Tables& tables) {
  std::vector<std::string_view> known;
  for (const TableFate& one : table_fates()) {
    if (one.fate != Fate::apart) known.push_back(one.table);
  }
  Json names = Json::object();
  for (const auto& [name, rows] : tables) names[name] = nullptr;
  Input(names, the_tables).only(known);
}

}  // namespace

std::vector<std::string> copied_tables(bool with_personal) {
  std::vector<std::string> names;
  for (const auto& [table, fate] : table_fates()) {
    if (fate == Fate::copied || (fate == Fate::personal && with_personal)) names.emplace_back(table);
  }
  return names;
}

void for_each_row(const Reader& reader, std::string_view campaign, std::string_view table,
                  const std::function<void(Json)>& take) {
  Connection& sql = reader.connection();
  const Shape shape = shape_of(sql, table);
  std::map<std::string, Positions> positions;
  for (const auto& [column, target] : shape.refers)
    positions[column] = positions_in(sql, shape_of(sql, target), campaign);
  for (SQLite::Statement query = select_rows(sql, shape, "*", campaign); query.executeStep();) {
    Json row = row_json(sql, shape, query);
    for (const auto& [column, known] : positions) {
      Json& cell = row.at(column);
      const auto found = cell.is_null() ? known.end() : known.find(cell.get<std::int64_t>());
      cell = found == known.end() ? Json() : Json(found->second);
    }
    take(std::move(row));
  }
}

void add_tables(Writer& writer, std::string_view campaign, const Tables& tables) {
  check_table_names(tables);
  SQLite::Database& database = writer.connection().database();
  std::vector<Shape> shapes;
  Rooms rooms;
  for (const std::string& table : copied_tables(true)) {
    if (!tables.contains(table)) continue;
    const Shape& shape = shapes.emplace_back(shape_of(writer.connection(), table));
    if (shape.id.empty()) continue;
    rooms[table] = {
        .first_id =
            database.execAndGet(fmt::format("SELECT max(\"{}\") FROM {}", shape.id, table)).getInt64() + 1,
        .rows = static_cast<int>(tables.at(table).count)};
  }
  database.exec("PRAGMA defer_foreign_keys = ON");  // a campaign and its head refer to each other
  for (const Shape& shape : shapes) {
    const TableRows& rows = tables.at(shape.table);
    std::int64_t id = rooms[shape.table].first_id;
    for (std::size_t position = 0; position < rows.count; ++position) {
      const std::string place = fmt::format("{}[{}]", shape.table, position);
      Json holder;
      holder[place] = rows.row(position);
      add_row(writer.connection(), shape, Input(holder, the_tables).at(place), campaign, id++, rooms);
    }
  }
}

void try_tables(const Tables& tables) {
  const std::shared_ptr<Connection> trial = temporary_database();
  try {
    migrate(*trial, "");
    trial->database().exec("BEGIN");
    Writer writer(*trial);
    add_tables(writer, "trial", tables);
    if (Rows rows = trial->query("SELECT \"table\", parent FROM pragma_foreign_key_check"); rows.next()) {
      throw Refusal(Cause::impossible, fmt::format("The export's {} refer to {} that it does not have.",
                                                   rows.text(0), rows.text(1)));
    }
  } catch (const SQLite::Exception& error) {
    explain_temporary(error);
  }
}

}  // namespace cursus::store
