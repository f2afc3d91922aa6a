#pragma once

#include <chrono>
#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <type_traits>

#include <SQLiteCpp/Database.h>
#include <SQLiteCpp/Statement.h>

#include "cursus/core/time.hpp"
#include "store/compression.hpp"

namespace cursus::store {

struct Blob {
  const std::string& bytes;
};

/// The rows of a query. It frees its statement for the next use when it goes.
class Rows {
 public:
  Rows(SQLite::Statement& statement, Compression& compression)
      : statement_(statement), compression_(compression) {}
  ~Rows() { statement_.tryReset(); }
  Rows(const Rows&) = delete;
  Rows& operator=(const Rows&) = delete;

  bool next() { return statement_.executeStep(); }
  [[nodiscard]] bool is_null(int column) const { return statement_.isColumnNull(column); }
  [[nodiscard]] std::string text(int column) const { return statement_.getColumn(column).getString(); }
  /// Good until the next row. Null is empty.
  [[nodiscard]] std::string_view view(int column) const {
    const SQLite::Column cell = statement_.getColumn(column);
    const auto* bytes = static_cast<const char*>(cell.getBlob());
    return {bytes, static_cast<std::size_t>(cell.getBytes())};
  }
  [[nodiscard]] std::string decompressed(int column, std::string_view base = {}) const {
    return compression_.decompressed(view(column), base);
  }
  template <class Number = int>
  [[nodiscard]] Number number(int column) const {
    return static_cast<Number>(statement_.getColumn(column).getInt64());
  }

 private:
  SQLite::Statement& statement_;
  Compression& compression_;
};

/// A connection that prepares each statement once. One thread uses it at a time.
class Connection {
 public:
  Connection(const std::string& path, int flags, std::chrono::milliseconds patience)
      : database_(path, flags | SQLite::OPEN_NOMUTEX, static_cast<int>(patience.count())) {}

  SQLite::Database& database() { return database_; }
  Compression& compression() { return compression_; }

  template <class... Values>
  Rows query(const char* sql, const Values&... values) {
    SQLite::Statement& statement = statements_.try_emplace(sql, database_, sql).first->second;
    [[maybe_unused]] int position = 0;
    (bind(statement, ++position, values), ...);
    return {statement, compression_};
  }

  template <class... Values>
  void run(const char* sql, const Values&... values) {
    query(sql, values...).next();
  }

 private:
  template <class Value>
  static void bind(SQLite::Statement& statement, int position, const std::optional<Value>& value) {
    value ? bind(statement, position, *value) : statement.bind(position);
  }

  template <class Value>
  static void bind(SQLite::Statement& statement, int position, const Value& value) {
    if constexpr (std::is_same_v<Value, Blob>) {
      statement.bind(position, value.bytes.data(), static_cast<int>(value.bytes.size()));
    } else if constexpr (std::is_same_v<Value, Time>) {
      statement.bind(position, static_cast<std::int64_t>(value.time_since_epoch().count()));
    } else if constexpr (std::is_integral_v<Value> || std::is_enum_v<Value>) {
      statement.bind(position, static_cast<std::int64_t>(value));
    } else if constexpr (std::is_same_v<Value, std::string>) {
      statement.bind(position, value);
    } else {
      statement.bind(position, std::string(value));
    }
  }

  SQLite::Database database_;
  Compression compression_{database_};
  std::map<const char*, SQLite::Statement> statements_;  ///< the keys are string literals
};

}  // namespace cursus::store
