#include "cursus/designer/document.hpp"

#include <algorithm>
#include <cmath>

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include "cursus/core/digest.hpp"
#include "cursus/core/strings.hpp"
#include "cursus/core/wording.hpp"
#include "cursus/packs/pack.hpp"
#include "cursus/packs/sheets.hpp"
#include "cursus/text/ids.hpp"
#include "cursus/text/saved.hpp"
#include "designer/tables.hpp"

namespace cursus::designer {
namespace {

double to_a_tenth(double figure) { return std::round(figure * 10) / 10; }

/// Nothing for a file that is not a table, or cannot be read as one.
std::optional<text::Table> table_in(const std::string& name, const std::string& bytes) {
  const text::Columns* columns =
      name.ends_with(".csv") ? text::columns_of(name.substr(0, name.rfind('.'))) : nullptr;
  if (columns == nullptr) return std::nullopt;
  try {
    return text::read_table(text::decoded(bytes, name), *columns, name);
  } catch (const Refusal&) {
    return std::nullopt;
  }
}

/// With the rows that the pack's reader passes over, such as one whose name starts with "#".
text::Table every_row_of(const std::string& name, const std::string& bytes) {
  text::Table table{.rows = text::read_csv(text::decoded(bytes, name), ',', name)};
  table.headings = table.rows.at(0).cells;
  table.rows.erase(table.rows.begin());
  return table;
}

std::string csv_in(const Input& file) {
  text::Table table{.headings = file.texts("headings")};
  for (const Input& row : file.items("rows")) {
    std::vector<std::string>& cells = table.rows.emplace_back().cells;
    for (const Input& cell : row.items()) cells.push_back(controls_as_spaces(cell.text()));
  }
  std::string csv = text::csv_of(table);
  if (table.rows.size() > text::most_table_rows || table.headings.size() > text::most_table_columns ||
      csv.size() > text::most_table_bytes) {
    throw Refusal(Cause::too_large, fmt::format("A table can have {} rows, {} columns and {} MB at most.",
                                                text::most_table_rows, text::most_table_columns,
                                                text::most_table_bytes >> 20U));
  }
  return csv;
}

/// An empty object if it cannot be read.
Json manifest_in(const Files& pack) {
  const auto file = pack.find("pack.json");
  try {
    const Json manifest = file == pack.end() ? Json() : parse_json(file->second, file->first);
    return manifest.is_object() ? manifest : Json::object();
  } catch (const Refusal&) {
    return Json::object();
  }
}

void require_plain_file_name(const std::string& name) {
  constexpr std::size_t longest = 200;
  if (name.empty() || name.size() > longest || name.starts_with('/') ||
      name.find("..") != std::string::npos ||
      std::ranges::any_of(name, [](unsigned char c) { return c < ' ' || c == '\\' || c == ':'; }))
    throw Refusal(Cause::malformed,
                  fmt::format("A pack cannot have a file called {}.", quoted_briefly(name)));
}

}  // namespace

std::string in_cell(double figure) { return fmt::format("{:g}", to_a_tenth(figure)); }

Json rings_json(const std::vector<Ring>& rings, double scale) {
  Json all = Json::array();
  for (const Ring& ring : rings) {
    Json& points = all.emplace_back(Json::array());
    for (const Point point : ring)
      points.push_back({to_a_tenth(point.x * scale), to_a_tenth(point.y * scale)});
  }
  return all;
}

Json table_json(const text::Table& table) {
  Json rows = Json::array();
  for (const text::SheetRow& row : table.rows) rows.push_back(row.cells);
  return {{"headings", table.headings}, {"rows", std::move(rows)}};
}

void tidy_tables(Files& pack) {
  for (auto& [name, bytes] : pack) {
    auto table = table_in(name, bytes);
    if (!table) continue;
    std::ranges::transform(table->headings, table->headings.begin(), controls_as_spaces);
    for (text::SheetRow& row : table->rows)
      std::ranges::transform(row.cells, row.cells.begin(), controls_as_spaces);
    bytes = text::csv_of(*table);
  }
}

Json document_of(const Files& draft) {
  Json files = Json::object();
  for (const auto& [name, bytes] : draft) {
    if (host::is_picture_file(name)) {
      files[name] = {{"picture", to_hex(sha256(bytes))}};
    } else {
      files[name] = table_in(name, bytes) ? table_json(every_row_of(name, bytes)) : Json{{"text", bytes}};
    }
  }
  return files;
}

host::FileChanges changes_in(const Input& files, const PictureFinder& find_picture) {
  host::FileChanges changes;
  Files texts;
  for (const auto& [name, file] : files.members()) {
    if (file.json().is_null()) {
      changes[name] = std::nullopt;
      continue;
    }
    require_plain_file_name(name);
    if (host::is_picture_file(name)) {
      changes[name] = find_picture(file.at("picture").text());
    } else if (file.has("headings")) {
      changes[name] = csv_in(file);
    } else {
      texts[name] = file.at("text").text();
    }
  }
  tidy_tables(texts);
  changes.insert(texts.begin(), texts.end());
  return changes;
}

Json read_sheet(std::string_view table, std::string_view bytes, const std::string& source) {
  if (text::columns_of(table) == nullptr)
    throw Refusal(Cause::not_found, fmt::format("There is no table {}.", quoted_briefly(table)));
  return table_json(packs::read_sheet(table, bytes, source));
}

std::string name_in(const Files& pack) {
  constexpr std::size_t longest = 200;
  const Json name = manifest_in(pack).value("name", Json());
  if (!name.is_string() || text::id_of(name.get<std::string>()).empty()) return "A pack with no name";
  return name.get<std::string>().size() > longest ? quoted_briefly(name.get<std::string>())
                                                  : name.get<std::string>();
}

Files named_as_copy(Files pack) {
  Json manifest = manifest_in(pack);
  if (manifest.empty()) return pack;
  manifest["name"] = name_in(pack) + " (copy)";
  pack["pack.json"] = manifest.dump(2);
  return pack;
}

bool is_map_campaign(const Files& pack, const std::vector<RuleSet>& rule_sets) {
  try {
    return packs::engine_of(pack, rule_sets).read_pack == rule_sets.front().read_pack;
  } catch (const Refusal&) {
    return true;
  }
}

}  // namespace cursus::designer
