#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "cursus/core/game.hpp"

namespace cursus::packs {

/// A pack that comes with the program: an engine's own, or a folder of rules/ that has a places.csv.
struct BuiltIn {
  std::string id;
  std::string name;
  const Files* files = nullptr;     ///< they last as long as the program
  const RuleSet* engine = nullptr;  ///< one of those that were given
};

/// Each engine's own, followed by the others that name it.
std::vector<BuiltIn> built_in_packs(const std::vector<RuleSet>& rule_sets);
/// Throws a Refusal if there is none.
BuiltIn built_in_pack(std::string_view id, const std::vector<RuleSet>& rule_sets);

}  // namespace cursus::packs
