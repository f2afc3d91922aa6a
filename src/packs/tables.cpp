#include "packs/tables.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "cursus/core/refusal.hpp"
#include "cursus/core/strings.hpp"
#include "cursus/core/wording.hpp"
#include "cursus/packs/sheets.hpp"
#include "cursus/text/saved.hpp"
#include "cursus/text/tokens.hpp"
#include "packs/zip.hpp"

namespace cursus::packs {
namespace {

/// "Name" heads the first column of any table, so each is known by another.
bool has_headings_of(std::string_view table, const Worksheet& sheet) {
  try {
    const text::Table read = text::read_table(sheet.csv, *text::columns_of(table), sheet.name);
    return read.column(text::columns_of(table)->front().heading) &&
           read.column(table == "places"     ? "Borders"
                       : table == "factions" ? "Homes"
                                             : "Points");
  } catch (const Refusal&) {
    return false;
  }
}

}  // namespace

std::string_view table_in(const Worksheet& sheet) {
  const auto* found = std::ranges::find(table_names, text::folded(sheet.name));
  if (found == table_names.end())
    found = std::ranges::find_if(table_names,
                                 [&](std::string_view table) { return has_headings_of(table, sheet); });
  return found == table_names.end() ? "" : *found;
}

const Worksheet& worksheet_for(std::string_view table, const std::vector<Worksheet>& sheets,
                               std::string_view source) {
  if (sheets.empty()) throw Refusal(Cause::malformed, fmt::format("{} has nothing in it.", source));
  std::vector<const Worksheet*> fitting;
  std::vector<std::string> names;
  for (const Worksheet& sheet : sheets) {
    if (sheets.size() == 1 || text::folded(sheet.name) == table) return sheet;
    if (table_in(sheet) == table) fitting.push_back(&sheet);
    names.push_back(quoted_briefly(sheet.name));
  }
  if (fitting.size() == 1) return *fitting.front();
  throw Refusal(Cause::malformed, fmt::format("{} has the sheets {}. Call the one that is meant \"{}\".",
                                              source, listed(names), capitalised(std::string(table))));
}

void append_rows(text::Table& table, const text::Table& more) {
  for (const std::string& heading : more.headings) {
    if (!table.column(heading)) table.headings.push_back(heading);
  }
  for (text::SheetRow& row : table.rows) row.cells.resize(table.headings.size());
  for (const text::SheetRow& row : more.rows) {
    text::SheetRow& added = table.rows.emplace_back();
    for (const std::string& heading : table.headings) added.cells.push_back(more.cell(row, heading));
  }
}

text::Table read_sheet(std::string_view table, std::string_view bytes, const std::string& source) {
  const bool is_old_workbook = bytes.starts_with("\xD0\xCF\x11\xE0");
  if (is_zip(bytes) || is_old_workbook)
    return text::read_table(worksheet_for(table, read_workbook(bytes, source), source).csv,
                            *text::columns_of(table), source);
  // UTF-32 takes four bytes for a letter. Past that, the table's own limit gives the refusal.
  if (bytes.size() > 4 * text::most_table_bytes)
    return text::read_table(bytes, *text::columns_of(table), source);
  const std::string text = text::decoded(bytes, source);
  if (table == "lists" && trimmed(text).starts_with('{')) return selector_list(text, source);
  return text::read_table(text, *text::columns_of(table), source);
}

}  // namespace cursus::packs
