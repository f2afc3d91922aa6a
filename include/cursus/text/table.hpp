#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "cursus/text/csv.hpp"

// A spreadsheet's table, as people save or paste it. docs/designer/files.md says what is forgiven.
namespace cursus::text {

inline constexpr std::size_t most_table_bytes = std::size_t{1} << 20U;
inline constexpr std::size_t most_table_rows = 5000;
inline constexpr std::size_t most_table_columns = 100;

struct Column {
  std::string_view heading;
  std::vector<std::string_view> other_headings;  ///< in small letters
};

/// The first is the one that no table can do without.
using Columns = std::vector<Column>;

const Columns& place_columns();
const Columns& faction_columns();
const Columns& list_columns();
/// For "places", "factions" or "lists". Null for any other name.
const Columns* columns_of(std::string_view table);

struct Table {
  int line = 1;  ///< of the headings
  char separator = ',';
  /// One of the known columns has its proper heading. Any other is as it was written, and may be empty.
  std::vector<std::string> headings;
  std::vector<SheetRow> rows;  ///< each has a cell for each heading

  [[nodiscard]] std::optional<std::size_t> column(std::string_view heading) const;
  /// Empty if there is no such column.
  [[nodiscard]] std::string cell(const SheetRow& row, std::string_view heading) const;
};

/// Finds the separator and the headings of a decoded text. It leaves out titles, blank rows and columns,
/// repeated headings, and rows that start with "#". Throws a Refusal with `source` if there are no headings,
/// or past a limit.
Table read_table(std::string_view text, const Columns& columns, std::string_view source);

/// With its headings on line 1.
std::string csv_of(const Table& table);

/// Whether a heading marks its column as the club's own, which is never read: "# Painted", "Notes".
bool is_own_column(std::string_view heading);

/// "80", "80.00", "120,5" or "1,200.5". Nothing for other text, nor for "1,200", which could be two numbers.
std::optional<double> number_in_cell(std::string_view cell);
/// Whether it is empty, a dash or "none".
bool is_blank_cell(std::string_view cell);
/// "yes", "x", "no" and the like.
std::optional<bool> flag_in_cell(std::string_view cell);

}  // namespace cursus::text
