#pragma once

#include "cursus/core/game.hpp"
#include "cursus/store/bots.hpp"

// A dispute is for a person to rule on. The rules do not know which seats are the bot's, so the host sees to
// it.
namespace cursus::host {

/// The titles of the open battles whose deputy is that seat.
std::vector<std::string> battles_with_deputy(const Game& game, const Seat& seat);

/// Throws a Refusal if one of the bot's seats is a deputy in `after`, and was not in `before`, which may be
/// null.
void require_no_bot_as_deputy(const Game* before, const Game& after, const store::BotSeats& bots);

}  // namespace cursus::host
