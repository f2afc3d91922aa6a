
#include "cursus/core/refusal.hpp"
#include "cursus/core/strings.hpp"
#include "cursus/packs/pack.hpp"
#include "cursus/text/csv.hpp"
#include "cursus/text/saved.hpp"
#include "cursus/text/table.hpp"
#include "packs/zip.hpp"

namespace cursus::packs {
namespace {

/// Every row stays on its line, titles and remarks too.
std::string written_afresh(const std::string& name, const std::string& bytes) {
  const std::string content = text::decoded(bytes, name);
  const text::Columns* columns = text::columns_of(name.substr(0, name.rfind('.')));
  const char separator = columns != nullptr ? text::read_table(content, *columns, name).separator : ',';
  text::Spreadsheet rows;
  for (const text::SheetRow& row : text::read_csv(content, separator, name)) {
    rows.resize(static_cast<std::size_t>(row.line) - 1);
    rows.emplace_back(row.cells.begin(), row.cells.end());
  }
  return text::csv_of(rows);
}

}  // namespace

Files to_hand_out(Files pack) {
  for (auto& [name, content] : pack) {
    if (!name.ends_with(".csv")) continue;
    try {
      content = written_afresh(name, content);
    } catch (const Refusal&) {
      // A table that cannot be read goes as one cell to a line, so that nothing of it is lost.
      text::Spreadsheet lines;
      for (const std::string_view line : lines_in(content)) lines.push_back({std::string(line)});
      content = text::csv_of(lines);
    }
  }
  return pack;
}

std::string zip_to_hand_out(const Files& pack) { return zipped(to_hand_out(pack)); }

}  // namespace cursus::packs
