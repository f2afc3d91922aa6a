#include "cursus/store/tables.hpp"

#include <algorithm>
#include <map>

#include <fmt/format.h>
#include <nlohmann/json.hpp>
#include <sqlite3.h>

#include "cursus/core/base64.hpp"
#include "store/connection.hpp"
#include "store/schema.hpp"

namespace cursus::store {
namespace {

struct Shape {
  std::string table;
  std::string campaign;  ///< the column with the campaign's id, if there is one
  std::string id;        ///< the column that numbers the rows, likewise
  std::string order;
  std::vector<std::string> columns;           ///< all the others
  std::vector<std::string> blobs;             ///< those of them that are written in base64
  std::map<std::string, std::string> refers;  ///< from a column to the table whose rows it numbers
};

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
    if (rows.number<bool>(4)) shape.blobs.push_back(column);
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

using Positions = std::map<std::int64_t, std::size_t>;

Json rows_of(Connection& sql, const Shape& shape, std::string_view campaign, Positions& positions) {
  SQLite::Statement query(sql.database(), fmt::format("SELECT * FROM {} WHERE {} ORDER BY {}", shape.table,
                                                      belonging(shape), shape.order));
  query.bind(1, std::string(campaign));
  Json rows = Json::array();
  while (query.executeStep()) {
    if (!shape.id.empty()) positions[query.getColumn(shape.id.c_str()).getInt64()] = rows.size();
    Json& row = rows.emplace_back(Json::object());
    for (const std::string& column : shape.columns) row[column] = cell_json(query.getColumn(column.c_str()));
  }
  return rows;
}

/// Where a table's new rows go.
struct Room {
  std::int64_t first_id = 0;
  int rows = 0;
};
using Rooms = std::map<std::string, Room>;

void bind_cell(SQLite::Statement& insert, int position, const Input& cell) {
  if (cell.json().is_number_integer()) {
    insert.bind(position, cell.json().get<std::int64_t>());
  } else if (!cell.json().is_null()) {
    insert.bind(position, cell.text());
  }
}

void add_row(Connection& sql, const Shape& shape, const Input& row, std::string_view campaign,
             std::int64_t id, Rooms& rooms) {
  row.only({shape.columns.begin(), shape.columns.end()});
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
    if (std::ranges::count(shape.blobs, column) > 0) {
      const std::optional<std::string> bytes = from_base64(cell.text());
      if (!bytes) cell.refuse("should be in base64.");
      insert.bind(++position, bytes->data(), static_cast<int>(bytes->size()));
    } else if (target == shape.refers.end() || cell.json().is_null()) {
      bind_cell(insert, ++position, cell);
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

std::vector<Shape> copied_shapes(Connection& sql, bool with_personal) {
  std::vector<Shape> shapes;
  for (const auto& [table, fate] : table_fates()) {
    if (fate == Fate::copied || (fate == Fate::personal && with_personal))
      shapes.push_back(shape_of(sql, table));
  }
  return shapes;
}

}  // namespace

Json tables_of(const Reader& reader, std::string_view campaign, bool with_personal) {
  const std::vector<Shape> shapes = copied_shapes(reader.connection(), with_personal);
  std::map<std::string, Positions> positions;
  Json tables = Json::object();
  for (const Shape& shape : shapes)
    tables[shape.table] = rows_of(reader.connection(), shape, campaign, positions[shape.table]);
  for (const Shape& shape : shapes) {
    for (const auto& [column, target] : shape.refers) {
      const Positions& known = positions[target];
      for (Json& row : tables[shape.table]) {
        Json& cell = row.at(column);
        const auto found = cell.is_null() ? known.end() : known.find(cell.get<std::int64_t>());
        cell = found == known.end() ? Json() : Json(found->second);
      }
    }
  }
  return tables;
}

void add_tables(Writer& writer, std::string_view campaign, const Json& tables) {
  SQLite::Database& database = writer.connection().database();
  const std::vector<Shape> shapes = copied_shapes(writer.connection(), true);
  const Input input(tables, "The export's tables");
  std::vector<std::string_view> names;
  Rooms rooms;
  for (const Shape& shape : shapes) {
    names.emplace_back(shape.table);
    if (shape.id.empty()) continue;
    rooms[shape.table] = {
        .first_id =
            database.execAndGet(fmt::format("SELECT max(\"{}\") FROM {}", shape.id, shape.table)).getInt64() +
            1,
        .rows = static_cast<int>(input.items(shape.table).size())};
  }
  input.only(names);
  database.exec("PRAGMA defer_foreign_keys = ON");  // a campaign and its head refer to each other
  for (const Shape& shape : shapes) {
    std::int64_t id = rooms[shape.table].first_id;
    for (const Input& row : input.items(shape.table))
      add_row(writer.connection(), shape, row, campaign, id++, rooms);
  }
}

void try_tables(const Json& tables) {
  Connection memory(":memory:", SQLite::OPEN_READWRITE, {});
  migrate(memory, "");
  Writer writer(memory);
  add_tables(writer, "trial", tables);
  if (Rows rows = memory.query("SELECT \"table\", parent FROM pragma_foreign_key_check"); rows.next()) {
    throw Refusal(Cause::impossible, fmt::format("The export's {} refer to {} that it does not have.",
                                                 rows.text(0), rows.text(1)));
  }
}

}  // namespace cursus::store
