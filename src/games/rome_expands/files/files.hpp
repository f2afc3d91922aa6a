#pragma once

#include <string>
#include <string_view>

#include <nlohmann/json.hpp>

#include "cursus/core/files.hpp"
#include "cursus/core/json.hpp"
#include "games/rome_expands/model/facts.hpp"

namespace cursus::rome_expands {

/// The lists in which a position has a nation's wars and treaties.
inline constexpr std::array<std::pair<const char*, Relation>, 3> relation_keys{
    {{"wars", Relation::war}, {"pacts", Relation::pact}, {"allies", Relation::alliance}}};

// pack_file.cpp
/// Throws a Refusal with the file, the key and the cause.
Pack read_pack(const Files& files);
Json map_json(const Pack& pack);
NationId read_nation(const Pack& pack, const Input& input);
PlaceId read_place(const Pack& pack, const Input& input);
std::optional<NationId> read_nation(const Pack& pack, const Input& input, std::string_view key);
std::optional<NationId> nation_of_seat(const Pack& pack, std::string_view seat);
/// Its id, or null.
Json nation_json(const Pack& pack, std::optional<NationId> nation);
std::vector<std::string> seats_of(const Pack& pack, const std::vector<NationId>& nations);

// options.cpp
/// Throws a Refusal for a key or a value that there is not.
void set_option(Options& options, std::string_view key, std::string_view value);
Options choose_options(const Pack& pack, const std::string& preset, const Settings& settings);
/// A text, or a number as one.
std::string setting_of(const Input& value);
Json options_json(const Options& options);

// order_json.cpp
Json order_json(const Pack& pack, const Order& order);
Order read_order(const Pack& pack, const Input& input);
Json result_json(const Pack& pack, const Result& result);
Result read_result(const Pack& pack, const Input& input);

// position_write.cpp
/// What one reader may see, or with no reader all of it.
Json position_json(const State& state, std::optional<std::string_view> reader);

// position_read.cpp
/// Changes the nations, cards, armies and sieges field by field.
void read_position(const Input& position, State& state);
/// Reads what only a start or a snapshot may set: the turn, the playing cards and the battles.
void read_beginning(const Input& position, State& state);

// position_check.cpp
/// Refuses a position that the rules could not have reached, in a way that matters to them.
void check_position(const Input& position, const State& state);

// snapshot.cpp
Json season_json(const State& state, std::optional<std::string_view> reader);
/// Refuses a key that season_json() never writes.
void check_season_keys(const Pack& pack, const Input& season);
Json snapshot_of(const State& state);
State read_snapshot(std::shared_ptr<const Pack> pack, const Json& snapshot);

}  // namespace cursus::rome_expands
