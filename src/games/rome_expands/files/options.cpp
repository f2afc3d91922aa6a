#include "games/rome_expands/files/files.hpp"

namespace cursus::rome_expands {

void set_option(Options& options, std::string_view key, std::string_view value) {
  constexpr int most_years = 50;
  constexpr int most_hours = 24 * 90;
  const tabletop::Setting setting{key, value};
  if (key == "years") {
    options.years = setting.number(1, most_years);
  } else if (key == "battles") {
    options.dice_battles = setting.is_second("tabletop", "dice");
  } else if (key == "cards") {
    options.open_cards = setting.is_second("hidden", "open");
  } else if (key == "decision_hours") {
    options.decision_hours = setting.limit(1, most_hours);
  } else if (key == "battle_hours") {
    options.battle_hours = setting.limit(1, most_hours);
  } else {
    setting.refuse_key({"years", "battles", "cards", "decision_hours", "battle_hours"});
  }
}

Options choose_options(const Pack& pack, const std::string& preset, const Settings& settings) {
  Options options;
  for (const auto& [key, value] : tabletop::settings_of(pack.options, pack.presets, preset, settings))
    set_option(options, key, value);
  return options;
}

std::string setting_of(const Input& value) {
  if (value.json().is_null()) return "none";
  return value.json().is_number_integer() ? value.json().dump() : value.text();
}

Json options_json(const Options& options) {
  const auto hours = [](std::optional<int> given) { return given ? Json(*given) : Json("none"); };
  return {{"years", options.years},
          {"battles", options.dice_battles ? "dice" : "tabletop"},
          {"cards", options.open_cards ? "open" : "hidden"},
          {"decision_hours", hours(options.decision_hours)},
          {"battle_hours", hours(options.battle_hours)}};
}

}  // namespace cursus::rome_expands
