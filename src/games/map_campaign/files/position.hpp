#pragma once

#include <optional>
#include <string_view>

#include "cursus/core/json.hpp"
#include "games/map_campaign/model/state.hpp"

// POSITION: one shape for a view, a --position file and the snapshot. See docs/designer/position.md.
namespace cursus::map_campaign {

/// Changes `state` by what the position says. Each value is checked, but not whether they fit together.
void read_position(const Pack& pack, const Input& position, State& state);
void read_forces(const Pack& pack, const Input& position, State& state);
void read_battles(const Pack& pack, const Input& position, State& state);
void read_raids(const Pack& pack, const Input& position, State& state);
/// Refuses a position whose parts contradict each other. A snapshot is never put to this test.
void check_position(const Pack& pack, const Input& position, const State& state);

Roster read_roster(const Pack& pack, FactionId faction, const std::vector<Input>& units);
General read_general(const Pack& pack, const Input& input);
int read_turn(const Pack& pack, const Input& input);
/// A faction that was not left out.
FactionId read_seated(const Pack& pack, const State& state, const Input& input);

/// What `reader` may see, or with no reader everything.
Json position_json(const Pack& pack, const State& state, std::optional<std::string_view> reader);
Json battle_json(const Pack& pack, const State& state, const Battle& battle,
                 std::optional<std::string_view> reader);
/// Null until there has been the offer of one.
Json raids_json(const Pack& pack, const State& state, std::optional<std::string_view> reader);
Json roster_json(const Pack& pack, FactionId faction, const Roster& roster);
Json general_json(const General& general);

}  // namespace cursus::map_campaign
