#pragma once

#include <optional>

#include "cursus/core/game_page.hpp"
#include "cursus/tabletop/score.hpp"

// What the rule sets' forms share. A Refusal names the field by `label`.
namespace cursus::tabletop {

/// Without the space around it. Empty if it is missing.
std::string entry(const Entries& entries, std::string_view key);
/// Nothing if it was left empty.
std::optional<int> count_in(const Entries& entries, std::string_view key, std::string_view label);

/// Their keys start with `prefix`.
std::vector<Field> casualty_fields(const std::string& prefix);
Casualties casualties_in(const Entries& entries, const std::string& prefix, std::string_view side);

}  // namespace cursus::tabletop
