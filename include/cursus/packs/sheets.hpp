#pragma once

#include <string>
#include <string_view>

#include "cursus/text/table.hpp"

namespace cursus::packs {

/// `table` is "places", "factions" or "lists". `bytes` are pasted text, CSV, an .xlsx or an .ods, or for
/// lists wm-selector's JSON. Of a workbook it takes the sheet with the table's name, or else with its
/// headings. Throws a Refusal with `source`, the cause and the cure.
text::Table read_sheet(std::string_view table, std::string_view bytes, const std::string& source);

}  // namespace cursus::packs
