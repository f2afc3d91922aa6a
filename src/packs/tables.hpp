#pragma once

#include <array>
#include <string>
#include <string_view>
#include <vector>

#include "cursus/text/table.hpp"
#include "packs/workbook.hpp"

namespace cursus::packs {

inline constexpr std::array<std::string_view, 3> table_names{"places", "factions", "lists"};

/// The table that a sheet holds, by its name or else its headings. Empty if none.
std::string_view table_in(const Worksheet& sheet);

/// The one that holds that table, or the only one.
const Worksheet& worksheet_for(std::string_view table, const std::vector<Worksheet>& sheets,
                               std::string_view source);

/// Whether a JSON text is an army list from wm-selector.
bool is_selector_list(std::string_view json);
text::Table selector_list(std::string_view json, const std::string& source);

/// Adds the rows of `more`, and any column that only it has.
void append_rows(text::Table& table, const text::Table& more);

}  // namespace cursus::packs
