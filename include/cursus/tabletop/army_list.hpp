#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "cursus/core/json.hpp"

namespace cursus::tabletop {

enum class UnitKind { infantry, cavalry, chariot, elephant, artillery, other, general, leader, subordinate };

/// One line of an army list.
struct UnitType {
  std::string name;
  UnitKind kind = UnitKind::infantry;
  int points = 0;
  int stands = 0;
  int min = 0;
  std::optional<int> max;
  std::vector<std::string> recruit;  ///< "home", "anywhere", or regions
  std::string counts_as;             ///< the type whose MIN and MAX it shares
  int command = 0;
  bool unreliable = false;
  bool one_in_army = false;     ///< its MAX never doubles
  bool one_in_faction = false;  ///< a faction has one at a time
  std::string kind_name;        ///< as the list has it, which may be a word of the club's own
  std::vector<std::pair<std::string, std::string>> profile;  ///< the club's own columns, for the table

  [[nodiscard]] bool is_character() const { return kind >= UnitKind::general; }
};

struct ArmyList {
  std::string id;
  std::string name;
  UnitType general;
  std::vector<UnitType> units;  ///< troops, leaders and subordinates

  [[nodiscard]] const UnitType* find(std::string_view type) const;
  /// For a type that is known to be in the list.
  [[nodiscard]] const UnitType& at(std::string_view type) const;
};

/// What a club's own kind and columns say of a unit: "Monster, Move 6, Fight 5+".
std::string profile_of(const UnitType& type);
/// The general of a list that names none. He costs nothing.
UnitType plain_general();
/// Whether a word is more likely one of these mistyped than a word of the club's own.
bool is_a_slip_for(std::string_view word, const std::vector<std::string_view>& known);

/// What a unit's `recruit` may name.
using Regions = std::vector<std::string_view>;

/// A list as a file has it, before it is checked.
struct WrittenList {
  std::string name;
  Input whole;
  std::vector<Input> lines;
  bool needs_general = false;
};

ArmyList read_army_list(const std::string& id, const WrittenList& written, const Regions& regions);

}  // namespace cursus::tabletop
