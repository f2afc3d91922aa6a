#include "cursus/text/csv.hpp"

#include <algorithm>
#include <utility>

#include <csv.h>
#include <fmt/core.h>

#include "cursus/core/refusal.hpp"
#include "cursus/core/strings.hpp"
#include "text/characters.hpp"

namespace cursus::text {
namespace {

bool shows_nothing(const Character& character) {
  return character.kind == CharacterKind::space || character.kind == CharacterKind::invisible ||
         character.kind == CharacterKind::line_break;
}

/// A full-width sign counts too, as it does in some languages' Excel.
bool opens_formula(const Character& character) {
  return character.kind == CharacterKind::mark && character.text.find_first_of("=+-@") == 0;
}

/// A program that is set for another separator starts a cell after that one, whatever the quotes say.
bool may_end_cell(std::string_view character) { return character.find_first_of(",;\t\r\n") == 0; }

/// Calls `take` with each character, and with the rest of the text if a cell could start there.
template <class Take>
void walk_cell(std::string_view text, const Take& take) {
  for (bool at_start = true; !text.empty();) {
    const Character next = first_character(text);
    const std::string_view bytes = text.substr(0, next.bytes);
    text.remove_prefix(next.bytes);
    take(bytes, next, at_start, text);
    at_start = may_end_cell(bytes) || (at_start && (shows_nothing(next) || bytes == "\""));
  }
}

std::string guarded(std::string_view text) {
  std::string safe;
  walk_cell(text, [&](std::string_view bytes, const Character& next, bool at_start, std::string_view) {
    safe.append(at_start && opens_formula(next) ? "'" : "").append(bytes);
  });
  return safe;
}

/// Unguarded and trimmed, with a plain space for each of any other kind.
std::string plain_cell(std::string_view text) {
  std::string plain;
  bool has_accents = false;
  walk_cell(text, [&](std::string_view bytes, const Character& next, bool at_start, std::string_view rest) {
    if (at_start && bytes == "'" && !rest.empty() && opens_formula(first_character(rest))) return;
    has_accents = has_accents || next.is_accent;
    if (!shows_nothing(next) || (next.is_accent && !plain.empty())) {
      plain += bytes;
    } else if (next.kind != CharacterKind::invisible && !plain.empty() && plain.back() != ' ') {
      plain += ' ';
    }
  });
  if (plain.ends_with(' ')) plain.pop_back();
  return has_accents ? composed(plain) : plain;
}

std::string written(const Cell& cell) {
  if (const int* number = std::get_if<int>(&cell)) return std::to_string(*number);
  std::string text = guarded(std::get<std::string>(cell));
  if (text.find_first_of(",;\"\t\r\n") == std::string::npos) return text;
  std::string quoted(2 * text.size() + 2, '\0');
  quoted.resize(csv_write(quoted.data(), quoted.size(), text.data(), text.size()));
  return quoted;
}

/// libcsv counts no lines, so it is given one at a time.
class RowReader {
 public:
  explicit RowReader(char separator) {
    csv_init(&parser_, CSV_REPALL_NL);
    csv_set_delim(&parser_, static_cast<unsigned char>(separator));
  }
  ~RowReader() { csv_free(&parser_); }
  RowReader(const RowReader&) = delete;
  RowReader& operator=(const RowReader&) = delete;

  void take_line(std::string_view line) {
    ++lines_;
    if (open_.line == 0) open_.line = lines_;
    for (const std::string_view part : {line, std::string_view("\n")})
      csv_parse(&parser_, part.data(), part.size(), end_cell, end_row, this);
  }

  std::vector<SheetRow> finish(std::string_view source) {
    if (open_.line == 0) return std::move(rows_);
    throw Refusal(Cause::malformed,
                  fmt::format("{}, line {}: a quote is opened, and never closed.", source, open_.line));
  }

 private:
  static void end_cell(void* bytes, std::size_t size, void* self) {
    static_cast<RowReader*>(self)->open_.cells.push_back(
        size == 0 ? "" : plain_cell({static_cast<const char*>(bytes), size}));
  }

  static void end_row(int /*terminator*/, void* self) {
    RowReader& reader = *static_cast<RowReader*>(self);
    SheetRow row = std::exchange(reader.open_, {});
    if (!std::ranges::all_of(row.cells, &std::string::empty)) reader.rows_.push_back(std::move(row));
  }

  csv_parser parser_{};
  int lines_ = 0;
  SheetRow open_;
  std::vector<SheetRow> rows_;
};

}  // namespace

std::vector<SheetRow> read_csv(std::string_view text, char separator, std::string_view source) {
  RowReader reader(separator);
  for (const std::string_view line : lines_in(text)) reader.take_line(line);
  return reader.finish(source);
}

std::string csv_of(const Spreadsheet& rows) {
  std::string text = "\xEF\xBB\xBF";
  for (const std::vector<Cell>& row : rows) {
    for (const Cell& cell : row) text.append(&cell == row.data() ? "" : ",").append(written(cell));
    text += "\r\n";
  }
  return text;
}

}  // namespace cursus::text
