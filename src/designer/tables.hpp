#pragma once

#include <string>
#include <vector>

#include "cursus/core/files.hpp"
#include "cursus/text/table.hpp"
#include "designer/geometry.hpp"

namespace cursus::designer {

/// As a file of a document.
Json table_json(const text::Table& table);
/// Rewrites the tables that can be read, so that a fault's line gives its row.
void tidy_tables(Files& pack);

/// These two keep a tenth of a unit.
std::string in_cell(double figure);
Json rings_json(const std::vector<Ring>& rings, double scale);

}  // namespace cursus::designer
