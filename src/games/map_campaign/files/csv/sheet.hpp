#pragma once

#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "cursus/core/fault.hpp"
#include "cursus/text/table.hpp"

// places.csv and factions.csv. Their readers go on past a fault, to find them all.
namespace cursus::map_campaign::csv {

using Row = text::SheetRow;

/// One of a pack's tables, whose first known column has the names.
class Sheet {
 public:
  /// It has no rows if it cannot be read, or has over `most_rows`.
  Sheet(const Files& files, std::string file, const text::Columns& columns, std::size_t most_rows,
        Faults& faults);

  [[nodiscard]] const std::vector<Row>& rows() const { return table_.rows; }
  [[nodiscard]] bool has(std::string_view column) const { return table_.column(column).has_value(); }
  /// False, with a fault, if it is missing.
  bool require(std::string_view column, std::string_view what_it_holds);
  [[nodiscard]] std::string name(const Row& row) const { return table_.cell(row, name_column_); }
  /// Empty for a dash or "none".
  [[nodiscard]] std::string cell(const Row& row, std::string_view column) const;

  /// Nothing for a blank cell, nor after a fault.
  std::optional<int> whole_number(const Row& row, std::string_view column, int least, int most);
  bool flag(const Row& row, std::string_view column);
  /// Empty, with a fault, if the row's name will not do for one.
  std::string id(const Row& row);
  std::vector<std::string> aliases(const Row& row);

  void fault(const Row& row, std::string_view column, std::string message, bool warning = false);
  void fault(std::string message);

 private:
  void check_headings(const text::Columns& columns);

  std::string file_;
  std::string_view name_column_;
  text::Table table_;
  Faults& faults_;
};

/// The names and aliases of places or factions, however they are accented, spaced or capitalised.
class Names {
 public:
  struct Bearer {
    std::string id;
    std::string name;
    int line = 0;
  };
  struct Mention {
    std::string written;
    const Bearer* bearer = nullptr;
  };

  /// Another bearer that has the spelling already, if there is one.
  const Bearer* add(std::string_view spelling, const Bearer& bearer);
  /// The same, and a fault if so.
  bool add(Sheet& sheet, const Row& row, std::string_view column, const std::string& spelling,
           const Bearer& bearer);
  [[nodiscard]] const Bearer* find(std::string_view spelling) const;
  /// Null unless there is exactly one.
  [[nodiscard]] const Bearer* only_bearer() const;
  /// Whose name it is most likely a misspelling of.
  [[nodiscard]] const Bearer* nearest_to(std::string_view spelling) const;
  /// ` Did you mean "X"?`, or nothing.
  [[nodiscard]] std::string hint_for(std::string_view spelling) const;
  /// Each name in a cell. They are parted by commas or semicolons, or failing those by "and" or spaces.
  [[nodiscard]] std::vector<Mention> in_cell(std::string_view cell) const;

 private:
  [[nodiscard]] std::vector<Mention> in_words(const std::string& piece) const;

  std::map<std::string, Bearer, std::less<>> bearers_;
  mutable int guesses_left_ = 400;  ///< each looks at every name
};

}  // namespace cursus::map_campaign::csv
