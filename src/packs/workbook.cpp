// Debian 12's liborcus drops inline strings and all but a cell's last line, and a few bytes can stall it. So
// the cells are taken from the XML here.

#include "packs/workbook.hpp"

#include <algorithm>
#include <charconv>
#include <cmath>
#include <map>

#include <fmt/core.h>

#include "cursus/core/refusal.hpp"
#include "cursus/core/strings.hpp"
#include "cursus/text/table.hpp"
#include "packs/xml.hpp"
#include "packs/zip.hpp"

namespace cursus::packs {
namespace {

constexpr std::size_t most_workbook_megabytes = 16;
constexpr std::size_t most_worksheets = 100;
/// Past any spreadsheet's last row, so that no sum of repeats can overflow.
constexpr std::size_t beyond_every_sheet = std::size_t{1} << 21U;

std::size_t count_in(std::string_view digits, std::size_t otherwise) {
  std::from_chars(digits.data(), digits.data() + digits.size(), otherwise);
  return std::min(otherwise, beyond_every_sheet);
}

/// With two decimals at most, as three could be taken for thousands.
std::string number_as_cell(std::string_view written) {
  double value = 0;
  if (std::from_chars(written.data(), written.data() + written.size(), value).ec != std::errc{})
    return std::string(written);
  return fmt::format("{}", std::round(value * 100) / 100);
}

/// The sheets so far.
class Workbook {
 public:
  Workbook(std::string_view bytes, std::string_view source) : source_(source) {
    if (!is_zip(bytes)) refuse_unreadable();
    parts_ = unzipped(bytes, source, most_workbook_megabytes);
  }

  [[nodiscard]] bool has(std::string_view part) const { return parts_.contains(part); }

  /// Each part is read once, however often the workbook names it.
  void read(const std::string& part, const XmlHandlers& handlers) {
    const auto taken = parts_.extract(part);
    if (!taken || !read_xml(taken.mapped(), handlers)) refuse_unreadable();
  }

  void put(std::size_t row, std::size_t column, std::string cell) {
    if (cell.empty()) return;
    if (row >= 2 * text::most_table_rows || column >= text::most_table_columns) refuse_large();
    // What it takes in the CSV, with the commas before it.
    const std::size_t bytes = cell.size() + 1 + (row < rows_.size() ? 0 : column);
    if (bytes > room_) refuse_large();
    room_ -= bytes;
    cell = controls_as_spaces(std::move(cell));
    rows_.resize(std::max(rows_.size(), row + 1));
    rows_[row].resize(std::max(rows_[row].size(), column + 1));
    rows_[row][column] = std::move(cell);
  }

  void end_sheet(std::string name) {
    if (sheets.size() == most_worksheets) refuse_large();
    if (!rows_.empty()) sheets.push_back({std::move(name), text::csv_of(rows_)});
    rows_.clear();
  }

  std::vector<Worksheet> sheets;

 private:
  [[noreturn]] void refuse_unreadable() const {
    throw Refusal(Cause::malformed,
                  fmt::format("{} is not a workbook that can be read. Save it as .xlsx or .ods with no "
                              "password, or as \"CSV UTF-8\".",
                              source_));
  }

  [[noreturn]] void refuse_large() const {
    throw Refusal(
        Cause::too_large,
        fmt::format("{} is too large. A sheet can have {} rows, {} columns and {} MB at most.", source_,
                    text::most_table_rows, text::most_table_columns, text::most_table_bytes >> 20U));
  }

  std::string_view source_;
  Files parts_;
  text::Spreadsheet rows_;
  std::size_t room_ = 2 * text::most_table_bytes;
};

/// Gathers what an .xlsx has in its <t> and <v> elements, less the phonetic hints.
struct Runs {
  std::string text;
  bool inside = false;
  bool in_hint = false;

  void turn(std::string_view element, bool open) {
    if (element == "t" || element == "v") inside = open;
    if (element == "rPh") in_hint = open;
  }
  void take(std::string_view more) { text += inside && !in_hint ? more : ""; }
  /// Excel writes a carriage return so.
  std::string finish() {
    for (std::size_t at = 0; (at = text.find("_x000D_", at)) != std::string::npos;)
      std::fill_n(&text[at], 7, ' ');
    return std::exchange(text, {});
  }
};

std::vector<std::string> shared_strings(Workbook& book) {
  std::vector<std::string> strings;
  if (!book.has("xl/sharedStrings.xml")) return strings;
  Runs runs;
  book.read("xl/sharedStrings.xml", {[&](const Element& element) { runs.turn(element.name, true); },
                                     [&](std::string_view text) { runs.take(text); },
                                     [&](std::string_view name) {
                                       runs.turn(name, false);
                                       if (name == "si" && strings.size() < beyond_every_sheet / 4)
                                         strings.push_back(runs.finish());
                                     }});
  return strings;
}

/// From 1, for an address such as "AB12".
std::size_t column_of(std::string_view address, std::size_t otherwise) {
  std::size_t column = 0;
  for (const char letter : address.substr(0, 3)) {
    if (letter >= 'A' && letter <= 'Z') column = 26 * column + static_cast<std::size_t>(letter - 'A' + 1);
  }
  return column == 0 ? otherwise : column;
}

std::string excel_cell(std::string_view type, const std::string& written,
                       const std::vector<std::string>& strings) {
  if (written.empty()) return "";
  if (type == "s") {
    const std::size_t index = count_in(written, strings.size());
    return index < strings.size() ? strings[index] : "#REF!";
  }
  if (type == "b") return written == "1" ? "yes" : "no";
  return type.empty() || type == "n" ? number_as_cell(written) : written;
}

void read_excel_sheet(Workbook& book, const std::string& part, const std::vector<std::string>& strings) {
  std::size_t row = 0;
  std::size_t column = 0;
  std::string type;
  Runs runs;
  const auto open = [&](const Element& element) {
    runs.turn(element.name, true);
    if (element.name == "row") {
      row = count_in(element["r"], row + 1);
      column = 0;
    } else if (element.name == "c") {
      column = column_of(element["r"], column + 1);
      type = element["t"];
    }
  };
  const auto close = [&](std::string_view name) {
    runs.turn(name, false);
    if (name == "c") book.put(row - 1, column - 1, excel_cell(type, runs.finish(), strings));
  };
  book.read(part, {open, [&](std::string_view text) { runs.take(text); }, close});
}

void read_excel(Workbook& book) {
  std::map<std::string, std::string, std::less<>> parts;
  book.read("xl/_rels/workbook.xml.rels", {[&](const Element& element) {
              const std::string target(element["Target"]);
              parts[std::string(element["Id"])] = target.starts_with('/') ? target.substr(1) : "xl/" + target;
            }});
  std::vector<std::pair<std::string, std::string>> sheets;
  book.read("xl/workbook.xml", {[&](const Element& element) {
              if (element.name == "sheet" && sheets.size() <= most_worksheets)
                sheets.emplace_back(element["name"], parts[std::string(element["id"])]);
            }});
  const std::vector<std::string> strings = shared_strings(book);
  for (auto& [name, part] : sheets) {
    read_excel_sheet(book, part, strings);
    book.end_sheet(std::move(name));
  }
}

/// An .ods has all its sheets in one part, and writes a run of equal rows or cells once.
class OpenDocument {
 public:
  explicit OpenDocument(Workbook& book) : book_(book) {}

  void open(const Element& element) {
    if (element.name == "annotation" || element.name == "frame") ++asides_;
    if (asides_ > 0) return;
    if (element.name == "table") {
      name_ = element["name"];
      row_ = 0;
    } else if (element.name == "table-row") {
      rows_ = count_in(element["number-rows-repeated"], 1);
      column_ = 0;
    } else if (is_cell(element.name)) {
      columns_ = count_in(element["number-columns-repeated"], 1);
      value_ = number_as_cell(element["value"]);
      if (const auto flag = element["boolean-value"]; !flag.empty()) value_ = flag == "true" ? "yes" : "no";
      words_.clear();
    } else if (element.name == "p" || element.name == "s" || element.name == "tab" ||
               element.name == "line-break") {
      words_ += words_.empty() ? "" : " ";
      in_paragraph_ = true;
    }
  }

  void take(std::string_view text) { words_ += in_paragraph_ && asides_ == 0 ? text : ""; }

  void close(std::string_view name) {
    if (name == "annotation" || name == "frame") --asides_;
    if (asides_ > 0) return;
    if (name == "p") in_paragraph_ = false;
    if (name == "table") book_.end_sheet(name_);
    if (name == "table-row") row_ += rows_;
    if (!is_cell(name)) return;
    const std::string& cell = value_.empty() ? words_ : value_;
    for (std::size_t at = 0; !cell.empty() && at < rows_ * columns_; ++at)
      book_.put(row_ + at / columns_, column_ + at % columns_, cell);
    column_ += columns_;
  }

 private:
  static bool is_cell(std::string_view name) { return name == "table-cell" || name == "covered-table-cell"; }

  Workbook& book_;
  std::string name_;
  std::string value_;
  std::string words_;
  std::size_t row_ = 0;
  std::size_t rows_ = 1;
  std::size_t column_ = 0;
  std::size_t columns_ = 1;
  int asides_ = 0;  ///< comments and drawings that are open
  bool in_paragraph_ = false;
};

}  // namespace

std::vector<Worksheet> read_workbook(std::string_view bytes, std::string_view source) {
  Workbook book(bytes, source);
  if (book.has("content.xml")) {
    OpenDocument document(book);
    book.read("content.xml", {[&](const Element& element) { document.open(element); },
                              [&](std::string_view text) { document.take(text); },
                              [&](std::string_view name) { document.close(name); }});
  } else {
    read_excel(book);
  }
  return std::move(book.sheets);
}

}  // namespace cursus::packs
