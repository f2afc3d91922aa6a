#pragma once

#include <string>

#include "cursus/core/json.hpp"
#include "games/map_campaign/model/state.hpp"

namespace cursus::map_campaign {

inline constexpr int most_to_win = 99999;

/// Throws a Refusal that lists the choices.
void set_option(const Pack& pack, Options& options, const std::string& key, const std::string& value);
/// The pack's defaults, changed by a preset (if not empty), changed by the coordinator.
Options choose_options(const Pack& pack, const std::string& preset, const Settings& chosen);
/// A set-up has fewer territories than its pack's presets may ask for.
void require_victory_in_reach(const Pack& pack, const Options& options);

Json options_json(const Pack& pack, const Options& options);
/// With the later options only where they are set, so that an older campaign replays to the same bytes.
Json stored_options_json(const Pack& pack, const Options& options);
Options read_options(const Pack& pack, const Input& input);

}  // namespace cursus::map_campaign
