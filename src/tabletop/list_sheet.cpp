#include "cursus/tabletop/list_sheet.hpp"

#include <algorithm>
#include <array>
#include <deque>
#include <map>

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "cursus/core/fault.hpp"
#include "cursus/core/json.hpp"
#include "cursus/core/strings.hpp"
#include "cursus/core/wording.hpp"
#include "cursus/text/csv.hpp"
#include "cursus/text/numbers.hpp"
#include "cursus/text/saved.hpp"
#include "cursus/text/table.hpp"
#include "cursus/text/tokens.hpp"

namespace cursus::tabletop {
namespace {

struct SheetColumn {
  enum class Holds { words, number, flag, regions };

  std::string_view heading;
  std::string_view key;  ///< as in lists.json
  Holds holds = Holds::words;
};

using Holds = SheetColumn::Holds;

constexpr std::array sheet_columns{
    SheetColumn{"list", "list"},
    SheetColumn{"list name", "list_name"},
    SheetColumn{"unit", "name"},
    SheetColumn{"kind", "kind"},
    SheetColumn{"points", "points", Holds::number},
    SheetColumn{"stands", "stands", Holds::number},
    SheetColumn{"min", "min", Holds::number},
    SheetColumn{"max", "max", Holds::number},
    SheetColumn{"recruit", "recruit", Holds::regions},
    SheetColumn{"counts as", "counts_as"},
    SheetColumn{"command", "command", Holds::number},
    SheetColumn{"unreliable", "unreliable", Holds::flag},
    SheetColumn{"one in army", "one_in_army", Holds::flag},
    SheetColumn{"one in faction", "one_in_faction", Holds::flag},
};

const SheetColumn* column_headed(const std::string& cell) {
  const std::string words = text::folded(cell);
  for (const text::Column& known : text::list_columns()) {
    const std::string heading = lower_case(known.heading);
    if (heading == words || std::ranges::count(known.other_headings, words) > 0)
      return std::ranges::find(sheet_columns, heading, &SheetColumn::heading);
  }
  return nullptr;
}

bool is_headings(const text::SheetRow& row) { return std::ranges::count_if(row.cells, column_headed) >= 3; }

/// From its headings on. Its separator is the one by which there are any.
std::vector<text::SheetRow> rows_of_sheet(const std::string& sheet, const std::string& source) {
  std::string fault = source + " has no row of headings. It needs list, unit and points.";
  for (const char separator : {',', ';', '\t', '|'}) {
    try {
      std::vector<text::SheetRow> rows = text::read_csv(sheet, separator, source);
      rows.erase(rows.begin(), std::ranges::find_if(rows, is_headings));
      if (!rows.empty()) return rows;
    } catch (const Refusal& refusal) {
      fault = refusal.what();
    }
  }
  throw Refusal(Cause::malformed, fault);
}

/// A cell in the shape that lists.json has for it. One that does not fit stays text, to be refused by name.
Json value_of_cell(const SheetColumn& column, const std::string& cell) {
  if (column.holds == Holds::words) return text::folded(cell).empty() ? Json() : Json(cell);
  if (text::is_blank_cell(cell)) return nullptr;
  if (column.holds == Holds::flag) {
    const std::optional<bool> set = text::flag_in_cell(cell);
    return set ? Json(*set) : Json(cell);
  }
  if (column.holds == Holds::number) {
    // "80.00" is 80, but "1,000" may be 1 or a thousand.
    const std::size_t point = std::min(cell.find_first_of(".,"), cell.size());
    const bool whole =
        cell.size() - point <= 3 && cell.find_first_not_of('0', point + 1) == std::string::npos;
    const auto number = whole ? text::number_from_digits(cell.substr(0, point)) : std::nullopt;
    return number ? Json(*number) : Json(cell);
  }
  Json regions = Json::array();
  for (std::size_t at = 0; (at = cell.find_first_not_of(",;/ ", at)) != std::string::npos;) {
    const std::string region = cell.substr(at, cell.find_first_of(",;/ ", at) - at);
    at += region.size();
    if (region != "and" && region != "or") regions.push_back(region);
  }
  return regions;
}

/// A row is read as if it were a file called "lists.csv, line 4".
Fault fault_in_sheet(const Refusal& refusal, const std::string& source) {
  Faults told;
  add_faults(told, refusal);
  Fault fault = told.front();
  const std::string start = source + ", line ";
  const std::string said = refusal.what();
  if (!said.starts_with(start)) return fault;
  if (fault.file.empty()) fault.message.erase(0, said.find(": ", start.size()) + 2);
  fault.file = source;
  fault.row = std::stoi(said.substr(start.size()));
  return fault;
}

class SheetReader {
 public:
  SheetReader(const std::string& source, const text::SheetRow& headings) : source_(source) {
    for (const std::string& heading : headings.cells) add_column(heading, headings);
    for (const char* needed : {"list", "unit", "points"}) {
      if (std::ranges::count(columns_, column_headed(needed)) == 0)
        refuse(headings, fmt::format("the column \"{}\" is missing.", needed));
    }
  }

  void add_row(const text::SheetRow& row, const Regions& regions) {
    if (row.cells.front().starts_with('#') || is_headings(row)) return;
    Json& unit = units_.emplace_back(values_in(row));
    const Input input(unit, place_of(row));
    // A list's name is often written once, beside its first unit or in a row of its own.
    if (unit.contains("list")) open_list(input);
    if (present_ == nullptr) refuse(row, "the list is not named.");
    present_->name = input.text_or("list_name", present_->name);
    unit.erase("list");
    unit.erase("list_name");
    if (unit.empty()) return;
    add_profile(unit, row);
    if (!unit.contains("name")) refuse(row, "the unit is not named.");
    if (!unit.contains("recruit")) unit["recruit"] = {"anywhere"};
    present_->lines.push_back(input);
    // By itself too, so that one unit's fault does not hide the next one's.
    Json alone = unit;
    alone.erase("counts_as");
    const WrittenList list_of_one{.whole = input, .lines = {Input(alone, place_of(row))}};
    static_cast<void>(read_army_list("", list_of_one, regions));
  }

  [[nodiscard]] std::vector<ArmyList> lists(const Regions& regions) const {
    std::vector<ArmyList> read;
    read.reserve(lists_.size());
    // Where others have a general, a list with none is likelier a list's name mistyped.
    const bool has_generals = std::ranges::any_of(
        units_, [](const Json& unit) { return text::folded(unit.value("kind", "")) == "general"; });
    for (auto [id, list] : lists_) {
      list.needs_general = has_generals;
      read.push_back(read_army_list(id, list, regions));
    }
    return read;
  }

 private:
  [[nodiscard]] std::string place_of(const text::SheetRow& row) const {
    return fmt::format("{}, line {}", source_, row.line);
  }

  [[noreturn]] void refuse(const text::SheetRow& row, std::string_view why) const {
    throw Refusal(Cause::malformed, fmt::format("{}: {}", place_of(row), why));
  }

  void add_column(const std::string& heading, const text::SheetRow& row) {
    const SheetColumn* column = column_headed(heading);
    const std::string words = text::folded(heading);
    const bool notes =
        words.starts_with("note") || words.starts_with("remark") || words.starts_with("comment");
    const bool marked = heading.starts_with('#');
    const bool own = marked || column == nullptr;
    if (!own && std::ranges::count(columns_, column) > 0)
      refuse(row, fmt::format("there are two columns for \"{}\".", column->heading));
    std::vector<std::string_view> headings;
    std::ranges::transform(sheet_columns, std::back_inserter(headings), &SheetColumn::heading);
    if (own && !marked && is_a_slip_for(words, headings)) {
      refuse(row, fmt::format("there is no column {}.{} To keep one of your own, put # before its heading.",
                              quoted_briefly(heading), hint(heading, headings)));
    }
    if (own && !notes && !words.empty())
      own_headings_[columns_.size()] = heading.substr(heading.find_first_not_of("# "));
    columns_.push_back(own ? nullptr : column);
    headed_.push_back(!heading.empty());
  }

  [[nodiscard]] Json values_in(const text::SheetRow& row) const {
    Json values = Json::object();
    for (std::size_t at = 0; at < row.cells.size(); ++at) {
      const std::string& cell = row.cells[at];
      if (cell.empty()) continue;
      if (at >= headed_.size() || !headed_[at])
        refuse(row, fmt::format("{} is in column {}, which has no heading.", quoted_briefly(cell), at + 1));
      if (columns_[at] == nullptr) continue;
      if (Json value = value_of_cell(*columns_[at], cell); !value.is_null())
        values[columns_[at]->key] = std::move(value);
    }
    return values;
  }

  void add_profile(Json& unit, const text::SheetRow& row) const {
    for (const auto& [at, heading] : own_headings_) {
      if (at < row.cells.size() && !row.cells[at].empty())
        unit["profile"].push_back(Json::array({heading, row.cells[at]}));
    }
  }

  void open_list(const Input& row) {
    const std::string name = row.at("list").text();

    present_ = &lists_.try_emplace(list_id(name), WrittenList{.name = capitalised(name), .whole = row})
                    .first->second;
  }

  const std::string& source_;
  std::vector<const SheetColumn*> columns_;  ///< null for one that is not read
  std::vector<bool> headed_;
  std::map<std::size_t, std::string> own_headings_;  ///< by column
  std::deque<Json> units_;                           ///< the Inputs point into them
  std::map<std::string, WrittenList> lists_;
  WrittenList* present_ = nullptr;
};

std::vector<text::Cell> row_of_sheet(const ArmyList& list, const UnitType& type) {
  const auto figure = [](int number) { return number == 0 ? text::Cell("") : text::Cell(number); };
  const auto flag = [](bool set) { return text::Cell(set ? "yes" : ""); };
  return {list.id,
          list.name,
          type.name,
          type.kind_name,
          type.points,
          type.stands,
          figure(type.min),
          figure(type.max.value_or(0)),
          fmt::format("{}", fmt::join(type.recruit, " ")),
          type.counts_as,
          figure(type.command),
          flag(type.unreliable),
          flag(type.one_in_army),
          flag(type.one_in_faction)};
}

}  // namespace

std::string list_id(std::string_view name) { return replace_all(text::folded(name), " ", "-"); }

std::vector<ArmyList> read_list_sheet(std::string_view bytes, const std::string& source,
                                      const Regions& regions) {
  const std::vector<text::SheetRow> rows = rows_of_sheet(text::decoded(bytes, source), source);
  SheetReader reader(source, rows.front());
  Faults faults;
  for (const text::SheetRow& row : rows) {
    try {
      reader.add_row(row, regions);
    } catch (const Refusal& refusal) {
      faults.push_back(fault_in_sheet(refusal, source));
    }
  }
  if (!faults.empty()) throw FaultyPack(std::move(faults));
  try {
    return reader.lists(regions);
  } catch (const Refusal& refusal) {
    throw FaultyPack({fault_in_sheet(refusal, source)});
  }
}

std::string list_sheet(const std::vector<ArmyList>& lists, const std::string& title) {
  text::Spreadsheet rows{{"# " + title}, {}};
  for (const SheetColumn& column : sheet_columns) rows.back().emplace_back(std::string(column.heading));
  std::vector<std::string> own;
  const auto add = [&](const ArmyList& list, const UnitType& type) {
    std::vector<text::Cell>& row = rows.emplace_back(row_of_sheet(list, type));
    for (const auto& [heading, value] : type.profile) {
      const auto at = static_cast<std::size_t>(std::ranges::find(own, heading) - own.begin());
      if (at == own.size()) own.push_back(heading);
      row.resize(sheet_columns.size() + own.size(), text::Cell(""));
      row[sheet_columns.size() + at] = value;
    }
  };
  for (const ArmyList& list : lists) {
    for (const UnitType& type : list.units) add(list, type);
    add(list, list.general);
  }
  for (const std::string& heading : own) rows[1].emplace_back("#" + heading);
  return text::csv_of(rows);
}

}  // namespace cursus::tabletop
