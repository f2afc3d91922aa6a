#pragma once

#include <algorithm>
#include <string>
#include <string_view>
#include <vector>

namespace cursus {

/// One thing that a form asks for: on a game's own page, at the desk, or as an option of a campaign.
struct Field {
  enum class Kind { number, choice, flag, text, lines, date };
  struct Choice {
    std::string value;
    std::string words;
  };

  std::string key;
  std::string label;
  Kind kind = Kind::number;
  std::string value;
  std::vector<Choice> choices;
  std::string help;
  bool expected = false;  ///< a blank is taken for none, so the form is read back before it acts

  /// Null if no choice has that value.
  [[nodiscard]] const Choice* choice_of(std::string_view chosen) const {
    const auto found = std::ranges::find(choices, chosen, &Choice::value);
    return found == choices.end() ? nullptr : &*found;
  }
};

}  // namespace cursus
