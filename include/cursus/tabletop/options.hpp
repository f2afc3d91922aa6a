#pragma once

#include <chrono>
#include <optional>

#include "cursus/core/prospectus.hpp"

// A campaign's options, as every rule set takes them.
namespace cursus::tabletop {

using Settings = std::map<std::string, std::string>;

/// One KEY=VALUE. Each way of reading it throws a Refusal that lists the choices.
struct Setting {
  std::string_view key;
  std::string_view value;

  [[noreturn]] void refuse(std::string_view choices) const;
  [[noreturn]] void refuse_key(const std::vector<std::string_view>& keys) const;
  [[nodiscard]] bool is_second(std::string_view first, std::string_view second) const;
  [[nodiscard]] int number(int least, int most, std::string_view or_else = "") const;
  /// A number, or "none".
  [[nodiscard]] std::optional<int> limit(int least, int most) const;
  [[nodiscard]] std::optional<std::chrono::sys_days> date() const;
};

/// A pack's defaults, changed by one of its presets (if named), changed by the coordinator.
Settings settings_of(const Settings& defaults, const std::map<std::string, Settings>& presets,
                     const std::string& preset, Settings chosen);
/// The rules as written, under that title, and then each preset.
std::vector<Preset> presets_of(const Settings& defaults, const std::map<std::string, Settings>& presets,
                               const std::string& as_written);
/// The option `players`, if it is given: from 2 to the number of factions.
std::optional<int> players_asked(const Settings& chosen, std::size_t factions);
Field how_battles_are_fought();

}  // namespace cursus::tabletop
