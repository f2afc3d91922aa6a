#pragma once

#include <compare>
#include <string>
#include <vector>

#include "cursus/tabletop/army_list.hpp"

namespace cursus::tabletop {

/// What a unit or a general has earned.
struct Record {
  int wins = 0;
  int losses = 0;
  int xp = 0;
  int rewards_due = 0;
  std::string honour;   ///< a Battle Honour, or for a character a Commander Ability
  std::string offered;  ///< a second one, until the player says which to keep
};

struct Unit {
  std::string id;
  std::string type;
  std::string name;  ///< the player's own, if any
  int points = 0;    ///< with its honour
  bool unreliable = false;
  Record record;
};

using Roster = std::vector<Unit>;

/// Units as a player names them: one by its id, or some of a type.
struct Pick {
  std::string unit;
  int count = 1;
  auto operator<=>(const Pick&) const = default;
};

int points_of(const Roster& roster);
/// "2 Skirmishers", "1 Legion", and for a name that is a plural "1 unit of Skirmishers".
std::string counted_units(int count, std::string_view type);
/// "2 Legion and 1 Onager"
std::string summary_of(const std::vector<std::string>& types);
std::vector<std::string> types_of(const Roster& roster);

}  // namespace cursus::tabletop
