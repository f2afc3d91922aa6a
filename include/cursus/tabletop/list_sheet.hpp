#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "cursus/tabletop/army_list.hpp"

// Army lists as a spreadsheet: a row of headings, and then a row for each unit. docs/designer/own-campaign.md
// has the columns.
namespace cursus::tabletop {

/// From what the column "list" calls it.
std::string list_id(std::string_view name);

/// `bytes` are a CSV or TSV file as it was saved. A Refusal has `source`, the line and the cause.
std::vector<ArmyList> read_list_sheet(std::string_view bytes, const std::string& source,
                                      const Regions& regions);

/// A CSV file that reads as the same lists. `title` is its first row.
std::string list_sheet(const std::vector<ArmyList>& lists, const std::string& title);

}  // namespace cursus::tabletop
