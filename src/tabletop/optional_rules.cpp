#include "cursus/tabletop/optional_rules.hpp"

#include <array>

#include <fmt/core.h>

#include "cursus/tabletop/options.hpp"

namespace cursus::tabletop {
namespace {

struct OptionalRule {
  const char* key;
  bool OptionalRules::* taken;
  const char* name;
  const char* words;
};

constexpr std::array optional_rules{
    OptionalRule{"first_turn_bonus", &OptionalRules::first_turn_bonus, "First turn",
                 "Each character's first order of the game's first turn is given at +1 Command."},
    OptionalRule{
        "failed_order_move", &OptionalRules::failed_order_move, "Failed orders",
        "A unit or brigade that fails its first order of a turn may still go at half pace (flyers 10 cm), "
        "in the same formation and not as a charge."}};

}  // namespace

bool OptionalRules::set(const std::string& key, const std::string& value) {
  for (const OptionalRule& rule : optional_rules) {
    if (key != rule.key) continue;
    this->*rule.taken = !Setting{key, value}.is_second("yes", "no");
    return true;
  }
  return false;
}

std::map<std::string, std::string> OptionalRules::settings() const {
  std::map<std::string, std::string> values;
  for (const OptionalRule& rule : optional_rules) values[rule.key] = this->*rule.taken ? "yes" : "no";
  return values;
}

std::vector<std::string> OptionalRules::in_words() const {
  std::vector<std::string> lines;
  for (const OptionalRule& rule : optional_rules) {
    if (this->*rule.taken) lines.push_back(fmt::format("{}: {}", rule.name, rule.words));
  }
  return lines;
}

std::vector<Field> OptionalRules::questions() {
  std::vector<Field> all;
  all.reserve(optional_rules.size());
  for (const OptionalRule& rule : optional_rules) {
    all.push_back({.key = rule.key,
                   .label = fmt::format("Warmaster house rule: {}", rule.name),
                   .kind = Field::Kind::choice,
                   .choices = {{"no", "Not used"}, {"yes", "Used"}},
                   .help = rule.words});
  }
  return all;
}

}  // namespace cursus::tabletop
