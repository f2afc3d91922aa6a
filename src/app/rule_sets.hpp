#pragma once

#include <string>
#include <vector>

#include "cursus/core/game.hpp"
#include "cursus/packs/pack.hpp"

namespace cursus::app {

/// Every rule set in the program.
std::vector<RuleSet> rule_sets();

struct ChosenRules {
  RuleSet rule_set;
  Files pack;
};

/// A rule set's id, or else the folder or the zip of a pack. Throws a Refusal if it is none of those.
packs::Opened open_rules(const std::string& id_or_path);
/// The same, for a pack that can be played. It prints the warnings, and throws all the faults.
ChosenRules choose_rules(const std::string& id_or_path);

}  // namespace cursus::app
