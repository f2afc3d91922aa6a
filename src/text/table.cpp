#include "cursus/text/table.hpp"

#include <algorithm>
#include <set>

#include <fmt/core.h>

#include "cursus/core/fault.hpp"
#include "cursus/core/strings.hpp"
#include "cursus/core/wording.hpp"
#include "cursus/text/tokens.hpp"

namespace cursus::text {
namespace {

/// "Worth (marks)" heads the column Worth.
const Column* column_headed(const std::string& cell, const Columns& columns) {
  constexpr std::size_t longest_heading = 60;
  if (cell.empty() || cell.size() > longest_heading || cell.starts_with('#')) return nullptr;
  const std::string words = folded(cell.substr(0, cell.find('(')));
  const auto found = std::ranges::find_if(columns, [&](const Column& column) {
    return (column.heading.size() == words.size() && slips_between(column.heading, words) == 0) ||
           std::ranges::count(column.other_headings, words) > 0;
  });
  return found == columns.end() ? nullptr : &*found;
}

std::size_t headings_among(const SheetRow& row, const Columns& columns) {
  std::set<const Column*> found{nullptr};
  for (std::size_t at = 0; at < std::min(row.cells.size(), most_table_columns); ++at)
    found.insert(column_headed(row.cells[at], columns));
  return found.size() - 1;
}

[[noreturn]] void refuse_table(std::string_view source, int line, std::string why) {
  throw FaultyPack({{.file = std::string(source), .row = line, .message = std::move(why)}});
}

/// From the headings on. The separator is the one by which a row near the top has the most.
std::vector<SheetRow> headed_rows(std::string_view text, const Columns& columns, std::string_view source,
                                  char& best) {
  constexpr std::size_t most_titles = 50;
  std::string_view top = text.substr(0, std::size_t{16} << 10U);
  std::size_t most = 0;
  int headed_at = 0;
  for (const char separator : {',', ';', '\t', '|'}) {
    // A line at a time, so that a stray quote in a title spoils nothing.
    std::size_t tried = 0;
    int line = 0;
    for (std::size_t at = 0, end = 0; at < top.size() && tried < most_titles; at = end + 1) {
      end = std::min(top.find('\n', at), top.size());
      ++line;
      const std::string_view one = top.substr(at, end - at);
      const std::string closed = std::string(one) + (std::ranges::count(one, '"') % 2 == 1 ? "\"" : "");
      try {
        for (const SheetRow& row : read_csv(closed, separator, source)) {
          ++tried;
          if (const std::size_t count = headings_among(row, columns); count > most)
            std::tie(most, best, headed_at) = std::tuple(count, separator, line);
        }
      } catch (const Refusal&) {
        continue;  // it is not this separator
      }
    }
  }
  if (most == 0) return {};
  for (int line = 1; line < headed_at; ++line) text.remove_prefix(text.find('\n') + 1);
  return read_csv(std::string(static_cast<std::size_t>(headed_at - 1), '\n').append(text), best, source);
}

/// "#b03a2e" is a colour.
bool is_remark(const SheetRow& row) {
  const std::string& first = *std::ranges::find_if_not(row.cells, &std::string::empty);
  const bool is_colour = (first.size() == 7 || first.size() == 4) &&
                         first.find_first_not_of("0123456789abcdefABCDEF", 1) == std::string::npos;
  return first.starts_with('#') && !is_colour;
}

/// Where a column has its proper heading, another spelling of it heads some other column.
std::vector<std::string> proper_headings(std::vector<std::string> headings, const Columns& columns) {
  for (const Column& column : columns) {
    const auto is_proper = [&](const std::string& cell) {
      return column_headed(cell, columns) == &column && folded(cell).starts_with(folded(column.heading));
    };
    const bool has_proper = std::ranges::any_of(headings, is_proper);
    for (std::string& cell : headings) {
      if (has_proper ? is_proper(cell) : column_headed(cell, columns) == &column) cell = column.heading;
    }
  }
  // "Region" groups places, unless it is all that names them.
  const auto region = std::ranges::find(headings, "Region");
  if (columns.front().heading == "Place" && std::ranges::count(headings, "Place") == 0 &&
      region != headings.end())
    *region = "Place";
  return headings;
}

void drop_blank_columns(Table& table) {
  for (std::size_t at = table.headings.size(); at-- > 0;) {
    const auto is_empty = [&](const SheetRow& row) { return row.cells[at].empty(); };
    if (!table.headings[at].empty() || !std::ranges::all_of(table.rows, is_empty)) continue;
    table.headings.erase(table.headings.begin() + static_cast<std::ptrdiff_t>(at));
    for (SheetRow& row : table.rows) row.cells.erase(row.cells.begin() + static_cast<std::ptrdiff_t>(at));
  }
}

}  // namespace

std::optional<std::size_t> Table::column(std::string_view heading) const {
  const auto found = std::ranges::find(headings, heading);
  if (found == headings.end()) return std::nullopt;
  return static_cast<std::size_t>(found - headings.begin());
}

std::string Table::cell(const SheetRow& row, std::string_view heading) const {
  const auto at = column(heading);
  return at ? row.cells.at(*at) : "";
}

Table read_table(std::string_view text, const Columns& columns, std::string_view source) {
  if (text.size() > most_table_bytes) {
    refuse_table(source, 0,
                 fmt::format("It is too large. A table can have {} rows and {} MB at most.", most_table_rows,
                             most_table_bytes >> 20U));
  }
  char separator = ',';
  std::vector<SheetRow> rows = headed_rows(text, columns, source, separator);
  if (rows.empty()) {
    refuse_table(source, 0,
                 fmt::format("It has no row of headings, such as {}, {} and {}.", columns[0].heading,
                             columns[1].heading, columns[2].heading));
  }
  if (rows.size() > most_table_rows + 1)
    refuse_table(source, 0,
                 fmt::format("It has {} rows, and the limit is {}.", rows.size() - 1, most_table_rows));
  std::size_t width = 0;
  for (SheetRow& row : rows) {
    while (row.cells.back().empty()) row.cells.pop_back();
    if (row.cells.size() > most_table_columns)
      refuse_table(source, row.line, fmt::format("A table can have {} columns at most.", most_table_columns));
    width = std::max(width, row.cells.size());
  }
  const std::size_t known = headings_among(rows.front(), columns);
  for (SheetRow& row : rows) row.cells.resize(width);
  Table table{.line = rows.front().line,
              .separator = separator,
              .headings = proper_headings(rows.front().cells, columns)};
  const auto first = static_cast<std::size_t>(
      std::ranges::find_if(table.headings,
                           [&](const std::string& cell) { return column_headed(cell, columns); }) -
      table.headings.begin());
  const std::string first_heading = first < width ? folded(rows.front().cells[first]) : "";
  for (SheetRow& row : rows) {
    const bool repeats =
        first < width && folded(row.cells[first]) == first_heading && headings_among(row, columns) >= known;
    const bool is_total =
        &row == &rows.back() && first < width && is_one_of(folded(row.cells[first]), {"total", "totals"});
    if (row.line != table.line && !repeats && !is_total && !is_remark(row))
      table.rows.push_back(std::move(row));
  }
  drop_blank_columns(table);
  return table;
}

std::string csv_of(const Table& table) {
  Spreadsheet rows{{table.headings.begin(), table.headings.end()}};
  for (const SheetRow& row : table.rows) rows.emplace_back(row.cells.begin(), row.cells.end());
  return csv_of(rows);
}

bool is_own_column(std::string_view heading) {
  const std::string words = folded(heading);
  return heading.starts_with('#') || words.starts_with("note") || words.starts_with("remark") ||
         words.starts_with("comment");
}

std::optional<double> number_in_cell(std::string_view cell) {
  std::string digits(cell);
  if (digits.starts_with("−")) digits.replace(0, std::string_view("−").size(), "-");
  if (digits.starts_with('+') || digits.starts_with('\'')) digits.erase(0, 1);
  const std::size_t point = digits.find_last_of(".,");
  if (point != std::string::npos) {
    const bool alone = digits.find_first_of(".,") == point;
    // Nothing in a pack is as large as 100,000, so "120.125" has decimals.
    if (alone && digits.size() - point == 4 && point <= 2 && digits[0] != '0') return std::nullopt;
    const char thousands = digits[point] == '.' ? ',' : '.';
    std::erase(digits, thousands);
    std::ranges::replace(digits, ',', '.');
  }
  if (digits.size() > 4 && digits.size() < 20) {
    const std::size_t space = digits.find(' ');
    if (space != std::string::npos && std::min(digits.find('.'), digits.size()) == space + 4)
      digits.erase(space, 1);
  }
  const auto number = parse_number<double>(digits);
  return number && std::abs(*number) < 1e9 ? number : std::nullopt;
}

bool is_blank_cell(std::string_view cell) {
  constexpr std::size_t longest = 20;
  return is_one_of(cell, {"", "-", "–", "—"}) ||
         (cell.size() <= longest && is_one_of(folded(cell), {"none", "n a"}));
}

std::optional<bool> flag_in_cell(std::string_view cell) {
  const std::string words = folded(cell);
  if (is_one_of(words, {"yes", "y", "true", "x", "1"}) || is_one_of(cell, {"✓", "✔"})) return true;
  if (is_one_of(words, {"no", "n", "false", "0"}) || is_blank_cell(cell)) return false;
  return std::nullopt;
}

}  // namespace cursus::text
