#include "cursus/tabletop/roster.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "cursus/core/wording.hpp"

namespace cursus::tabletop {

int points_of(const Roster& roster) {
  int points = 0;
  for (const Unit& unit : roster) points += unit.points;
  return points;
}

std::string counted_units(int count, std::string_view type) {
  // The plural may be any word of the name: "Knights of Rhodes", "Men-at-Arms", "Archers, mounted".
  bool plural = false;
  for (std::string_view rest = type; !rest.empty() && !plural;) {
    const std::string_view word = rest.substr(0, rest.find_first_of(" -,"));
    plural = word.ends_with("men") || word == "Men" ||
             (word.ends_with('s') && !word.ends_with("ss") && !word.ends_with("'s"));
    rest.remove_prefix(std::min(word.size() + 1, rest.size()));
  }
  return fmt::format("{} {}{}", count, count == 1 && plural ? "unit of " : "", type);
}

std::string summary_of(const std::vector<std::string>& types) {
  std::vector<std::string> parts;
  for (auto type = types.begin(); type != types.end(); ++type) {
    if (std::find(types.begin(), type, *type) != type) continue;
    parts.push_back(counted_units(static_cast<int>(std::count(type, types.end(), *type)), *type));
  }
  return parts.empty() ? "no units" : listed(parts);
}

std::vector<std::string> types_of(const Roster& roster) {
  std::vector<std::string> types;
  types.reserve(roster.size());
  for (const Unit& unit : roster) types.push_back(unit.type);
  return types;
}

}  // namespace cursus::tabletop
