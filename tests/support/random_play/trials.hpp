#pragma once

#include "games/map_campaign/bot/simulation.hpp"

// The trials that the bot has to pass. The tests play a few games of each, and bot_trials as many as it is
// told.
namespace cursus::map_campaign {

enum class Rivals { random_players, landlubbers };

/// Whether the bot, as `faction`, wins a `club` game against seven of them.
bool bot_wins(FactionId faction, Rivals rivals, std::uint64_t seed);

/// Whether Rome wins if it buys games in every territory at every council, and lets the bot spend what is
/// left.
bool rome_wins_by_games(const cursus::Setup& setup, std::uint64_t seed);

/// Plays a game of eight bots, and checks every sheet as a receipt would before it is resolved. Seeds take
/// turns between `club` with table-top battles, `club` with dice, and six years of the rules as written.
std::vector<Problem> refusals_in_game(std::uint64_t seed);
Match trial_match(std::uint64_t seed);

/// The receipt of typed orders.
Receipt receipt_for(const State& state, FactionId faction, const std::vector<Order>& orders);

}  // namespace cursus::map_campaign
