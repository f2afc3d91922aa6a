#include "games/map_campaign/files/csv/sheet.hpp"

#include <algorithm>
#include <cmath>

#include <fmt/core.h>

#include "cursus/core/strings.hpp"
#include "cursus/core/wording.hpp"
#include "cursus/text/ids.hpp"
#include "cursus/text/saved.hpp"

namespace cursus::map_campaign::csv {
namespace {

constexpr std::size_t longest_name = 80;
constexpr std::string_view separators = ",;|/";

std::vector<std::string> pieces_of(std::string_view cell, std::string_view marks) {
  std::vector<std::string> pieces;
  for (std::size_t at = 0;
       (at = cell.find_first_not_of(std::string(marks) + ' ', at)) != std::string::npos;) {
    const std::string_view piece = cell.substr(at, cell.find_first_of(marks, at) - at);
    at += piece.size();
    pieces.emplace_back(piece.substr(0, piece.find_last_not_of(' ') + 1));
  }
  return pieces;
}

std::string joined(const std::vector<std::string>& pieces, std::size_t from, std::size_t count) {
  std::string whole;
  for (std::size_t at = from; at < from + count; ++at) whole.append(at == from ? "" : " ").append(pieces[at]);
  return whole;
}

}  // namespace

Sheet::Sheet(const Files& files, std::string file, const text::Columns& columns, std::size_t most_rows,
             Faults& faults)
    : file_(std::move(file)), name_column_(columns.front().heading), faults_(faults) {
  try {
    table_ = text::read_table(text::decoded(files.at(file_), file_), columns, file_);
  } catch (const Refusal& refusal) {
    add_faults(faults, refusal);
    return;
  }
  check_headings(columns);
  // A sum under a column is no place, and nor is the fence round a table that was pasted from a chat.
  std::erase_if(table_.rows, [&](const Row& row) {
    const std::string id = text::id_of(name(row));
    const bool is_sum = (id == "total" || id == "totals" || id == "sum") && cell(row, "Borders").empty() &&
                        cell(row, "Homes").empty();
    return is_sum || name(row).starts_with("```");
  });
  if (!require(name_column_, "the names")) {
    table_.rows.clear();
  } else if (table_.rows.empty()) {
    fault("It has no rows under its headings.");
  } else if (table_.rows.size() > most_rows) {
    fault(fmt::format("It has {} rows, and the limit is {}.", table_.rows.size(), most_rows));
    table_.rows.clear();
  }
}

void Sheet::check_headings(const text::Columns& columns) {
  std::vector<std::string_view> missing;
  for (const text::Column& column : columns) {
    const auto count = std::ranges::count(table_.headings, column.heading);
    if (count == 0 && column.heading.size() > 1) missing.push_back(column.heading);
    if (count > 1)
      faults_.push_back(
          {file_, table_.line, std::string(column.heading), "", "Two columns have this heading. Keep one."});
  }
  for (std::size_t at = 0; at < table_.headings.size(); ++at) {
    const std::string& heading = table_.headings[at];
    if (text::is_own_column(heading) || std::ranges::count(columns, heading, &text::Column::heading) > 0)
      continue;
    if (heading.empty()) {
      // Most likely a list of names that has spilt out of its cell.
      const Row& row =
          *std::ranges::find_if(table_.rows, [&](const Row& one) { return !one.cells[at].empty(); });
      if (at == 0) continue;
      fault(
          row, "",
          fmt::format("{} is in a column with no heading. Give it one, or if it belongs in the cell before, "
                      "part the names there with semicolons.",
                      quoted_briefly(row.cells[at])));
    } else if (const auto meant = nearest(heading, missing); meant && heading.size() > 3) {
      faults_.push_back(
          {file_, table_.line, heading, "",
           fmt::format("There is no such column. Did you mean \"{}\"? To keep one of your own, put # "
                       "before its heading.",
                       *meant)});
    } else {
      faults_.push_back({file_, table_.line, heading, "",
                         "This column is not read. Put # before its heading if it is only for you.", true});
    }
  }
}

bool Sheet::require(std::string_view column, std::string_view what_it_holds) {
  if (!has(column) && !table_.headings.empty()) {
    faults_.push_back({file_, table_.line, std::string(column), "",
                       fmt::format("The column \"{}\" is missing. It holds {}.", column, what_it_holds)});
  }
  return has(column);
}

std::string Sheet::cell(const Row& row, std::string_view column) const {
  std::string written = table_.cell(row, column);
  return text::is_blank_cell(written) ? "" : written;
}

std::optional<int> Sheet::whole_number(const Row& row, std::string_view column, int least, int most) {
  const std::string written = cell(row, column);
  if (written.empty()) return std::nullopt;
  const std::optional<double> number = text::number_in_cell(written);
  if (number && *number == std::round(*number) && *number >= least && *number <= most)
    return static_cast<int>(*number);
  fault(row, column,
        fmt::format("{} has {}, and needs a whole number from {} to {}.", name(row), quoted_briefly(written),
                    least, most));
  return std::nullopt;
}

bool Sheet::flag(const Row& row, std::string_view column) {
  const std::optional<bool> set = text::flag_in_cell(cell(row, column));
  if (!set)
    fault(row, column,
          fmt::format("{} has {}, and needs yes or no.", name(row), quoted_briefly(cell(row, column))));
  return set.value_or(false);
}

std::string Sheet::id(const Row& row) {
  const std::string written = name(row);
  std::string id = text::id_of(written);
  if (written.empty()) {
    fault(row, name_column_, "This row has no name.");
  } else if (count_letters(written) > longest_name) {
    fault(row, name_column_,
          fmt::format("{} is too long for a name. The limit is {} letters.", quoted_briefly(written),
                      longest_name));
    return "";
  } else if (id.empty()) {
    fault(row, name_column_,
          fmt::format("{} has no letter or digit, so no order could name it.", quoted_briefly(written)));
  }
  return id;
}

std::vector<std::string> Sheet::aliases(const Row& row) {
  constexpr std::size_t most_aliases = 20;
  std::vector<std::string> names = pieces_of(cell(row, "Aliases"), separators);
  std::erase_if(names, [](const std::string& alias) { return text::id_of(alias).empty(); });
  const auto is_long = [](const std::string& alias) { return count_letters(alias) > longest_name; };
  if (names.size() <= most_aliases && std::ranges::none_of(names, is_long)) return names;
  fault(row, "Aliases",
        fmt::format("{} can have {} other names at most, of {} letters each.", name(row), most_aliases,
                    longest_name));
  return {};
}

void Sheet::fault(const Row& row, std::string_view column, std::string message, bool warning) {
  constexpr std::size_t most_faults = 2000;
  if (faults_.size() < most_faults || (!warning && faults_.back().warning))
    faults_.push_back({file_, row.line, std::string(column), name(row), std::move(message), warning});
}

void Sheet::fault(std::string message) { faults_.push_back({.file = file_, .message = std::move(message)}); }

const Names::Bearer* Names::add(std::string_view spelling, const Bearer& bearer) {
  const auto [found, is_new] = bearers_.try_emplace(text::id_of(spelling), bearer);
  const Bearer& first = found->second;
  return is_new || (first.id == bearer.id && first.line == bearer.line) ? nullptr : &first;
}

bool Names::add(Sheet& sheet, const Row& row, std::string_view column, const std::string& spelling,
                const Bearer& bearer) {
  const Bearer* other = add(spelling, bearer);
  if (other == nullptr) return true;
  sheet.fault(
      row, column,
      other->name == spelling && bearer.name == spelling
          ? fmt::format("{} is on line {} too. An order could not tell them apart, so rename or remove one.",
                        spelling, other->line)
          : fmt::format("An order could not tell {} from {}, on line {}. Change one of them.",
                        quoted_briefly(spelling), other->name, other->line));
  return false;
}

const Names::Bearer* Names::find(std::string_view spelling) const {
  const auto found = bearers_.find(text::id_of(spelling));
  return found == bearers_.end() ? nullptr : &found->second;
}

const Names::Bearer* Names::only_bearer() const {
  const auto is_first = [&](const auto& known) { return known.second.id == bearers_.begin()->second.id; };
  return !bearers_.empty() && std::ranges::all_of(bearers_, is_first) ? &bearers_.begin()->second : nullptr;
}

const Names::Bearer* Names::nearest_to(std::string_view spelling) const {
  if (--guesses_left_ < 0) return nullptr;
  std::vector<std::string_view> spellings;
  spellings.reserve(bearers_.size());
  for (const auto& known : bearers_) spellings.emplace_back(known.first);
  const auto near = nearest(text::id_of(spelling), spellings);
  return near ? find(*near) : nullptr;
}

std::string Names::hint_for(std::string_view spelling) const {
  const Bearer* meant = nearest_to(spelling);
  return meant == nullptr ? "" : fmt::format(" Did you mean \"{}\"?", meant->name);
}

/// Empty unless every word has its place.
std::vector<Names::Mention> Names::in_words(const std::string& piece) const {
  constexpr std::size_t most_words = 8;
  const std::vector<std::string> words = pieces_of(piece, " ");
  std::vector<Mention> mentions;
  for (std::size_t at = 0; at < words.size();) {
    std::size_t count = std::min(most_words, words.size() - at);
    while (count > 0 && find(joined(words, at, count)) == nullptr) --count;
    if (count > 0) {
      mentions.push_back({joined(words, at, count), find(joined(words, at, count))});
    } else if (const std::string word = text::id_of(words[at]); !word.empty() && word != "and") {
      return {};
    }
    at += std::max<std::size_t>(count, 1);
  }
  return mentions;
}

std::vector<Names::Mention> Names::in_cell(std::string_view cell) const {
  constexpr std::size_t most_pieces = 3;
  const std::vector<std::string> pieces = pieces_of(cell, separators);
  std::vector<Mention> mentions;
  for (std::size_t at = 0, count = 0; at < pieces.size(); at += count) {
    // A name may have a comma of its own: "Richmond, Surrey".
    for (count = std::min(most_pieces, pieces.size() - at); count > 1; --count) {
      const Bearer* whole = find(joined(pieces, at, count));
      if (whole != nullptr && whole->name.find_first_of(separators) != std::string::npos) break;
    }
    const std::string written = joined(pieces, at, count);
    const Bearer* bearer = find(written);
    const bool may_be_several = pieces.size() == 1 || (' ' + written).find(" and ") != std::string::npos ||
                                written.find('&') != std::string::npos;
    const std::vector<Mention> several =
        bearer == nullptr && may_be_several ? in_words(written) : std::vector<Mention>{};
    if (several.empty()) mentions.push_back({written, bearer});
    mentions.insert(mentions.end(), several.begin(), several.end());
  }
  return mentions;
}

}  // namespace cursus::map_campaign::csv
