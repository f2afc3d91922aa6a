#include "cursus/tabletop/options.hpp"

#include <fmt/core.h>

#include "cursus/core/refusal.hpp"
#include "cursus/core/wording.hpp"
#include "cursus/text/numbers.hpp"

namespace cursus::tabletop {

void Setting::refuse(std::string_view choices) const {
  throw Refusal(Cause::impossible,
                fmt::format("The option {} can be {}, not {}.", key, choices, quoted_briefly(value)));
}

void Setting::refuse_key(const std::vector<std::string_view>& keys) const {
  throw Refusal(Cause::impossible, fmt::format("There is no option {}.{}", quoted_briefly(key),
                                               keys.empty() ? " These rules have none." : hint(key, keys)));
}

bool Setting::is_second(std::string_view first, std::string_view second) const {
  if (value != first && value != second) refuse(fmt::format("{} or {}", first, second));
  return value == second;
}

int Setting::number(int least, int most, std::string_view or_else) const {
  const int number = text::number_from_digits(value).value_or(-1);
  if (number < least || number > most) refuse(fmt::format("a number from {} to {}{}", least, most, or_else));
  return number;
}

std::optional<int> Setting::limit(int least, int most) const {
  return value == "none" ? std::nullopt : std::optional(number(least, most, ", or none"));
}

std::optional<std::chrono::sys_days> Setting::date() const {
  if (value == "none") return std::nullopt;
  if (value.size() == 10 && value[4] == '-' && value[7] == '-') {
    const auto part = [&](std::size_t at, std::size_t size) {
      return text::number_from_digits(value.substr(at, size)).value_or(0);
    };
    const auto day = std::chrono::year(part(0, 4)) / part(5, 2) / part(8, 2);
    if (part(0, 4) >= 1970 && day.ok()) return day;
  }
  refuse("a date such as 2027-12-31, or none");
}

Settings settings_of(const Settings& defaults, const std::map<std::string, Settings>& presets,
                     const std::string& preset, Settings chosen) {
  if (const auto found = presets.find(preset); found != presets.end()) {
    chosen.insert(found->second.begin(), found->second.end());
  } else if (!preset.empty()) {
    std::vector<std::string_view> names;
    names.reserve(presets.size());
    for (const auto& known : presets) names.emplace_back(known.first);
    throw Refusal(Cause::impossible,
                  fmt::format("There is no preset {}.{}", quoted_briefly(preset), hint(preset, names)));
  }
  chosen.insert(defaults.begin(), defaults.end());
  return chosen;
}

std::vector<Preset> presets_of(const Settings& defaults, const std::map<std::string, Settings>& presets,
                               const std::string& as_written) {
  std::vector<Preset> all{{"", as_written, defaults}};
  for (const auto& known : presets)
    all.push_back({known.first, capitalised(known.first), settings_of(defaults, presets, known.first, {})});
  return all;
}

std::optional<int> players_asked(const Settings& chosen, std::size_t factions) {
  const auto asked = chosen.find("players");
  if (asked == chosen.end()) return std::nullopt;
  const int players = text::number_from_digits(asked->second).value_or(0);
  if (players >= 2 && static_cast<std::size_t>(players) <= factions) return players;
  throw Refusal(Cause::impossible,
                fmt::format("These rules are for {}{} players, not {}.", factions > 2 ? "2 to " : "",
                            factions, quoted_briefly(asked->second)));
}

Field how_battles_are_fought() {
  return {.key = "battles",
          .label = "How battles are fought",
          .kind = Field::Kind::choice,
          .choices = {{"tabletop", "On the table-top"}, {"dice", "By dice, at once"}},
          .help = "Dice settle a table-top battle that is not played in time."};
}

}  // namespace cursus::tabletop
