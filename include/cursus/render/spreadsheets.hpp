#pragma once

#include <string>

#include "cursus/core/ledger.hpp"
#include "cursus/host/archive.hpp"

// CSV files. docs/programmer/api.md has their columns.
namespace cursus::render {

/// A row for each faction, in order of rank.
std::string standings_csv(const host::Scene& present);
/// A row for each unit and general, and one for a force that shows none.
std::string rosters_csv(const host::Scene& present, const Ledger& roll);

}  // namespace cursus::render
