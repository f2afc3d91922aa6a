#pragma once

#include <string>
#include <vector>

#include "cursus/core/prospectus.hpp"

namespace cursus::tabletop {

/// The two house rules for Warmaster that a campaign takes or leaves. Each is an option, "yes" or "no".
struct OptionalRules {
  bool first_turn_bonus = false;
  bool failed_order_move = false;

  /// False if `key` is neither of them. Throws a Refusal for a wrong value.
  bool set(const std::string& key, const std::string& value);
  /// By their keys.
  [[nodiscard]] std::map<std::string, std::string> settings() const;
  /// Those in force, for a battle sheet.
  [[nodiscard]] std::vector<std::string> in_words() const;

  static std::vector<Field> questions();
};

}  // namespace cursus::tabletop
