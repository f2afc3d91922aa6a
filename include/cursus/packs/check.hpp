#pragma once

#include <memory>
#include <string>
#include <vector>

#include "cursus/core/game.hpp"
#include "cursus/packs/pack.hpp"

namespace cursus::packs {

struct Report {
  std::string name;
  Faults faults;  ///< with the warnings
  std::vector<std::string> facts;
  std::shared_ptr<const Rules> rules;  ///< null if it cannot be played
};

/// Reads a pack, and finds all that is wrong with its files. It throws nothing for a bad pack.
Report read_and_check(const Opened& pack, const std::vector<RuleSet>& rule_sets);

/// The same, and then does what a campaign would do with it, from `setup`: starts it under each preset, draws
/// its map and fills its rulebook. Throws a Refusal only for a bad position in `setup`.
Report check_pack(const Opened& pack, const std::vector<RuleSet>& rule_sets, const Setup& setup = {});

}  // namespace cursus::packs
