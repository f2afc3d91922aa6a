#pragma once

#include <vector>

#include "cursus/core/game.hpp"

namespace cursus::host {

/// False for a game in which every order acts at once.
bool takes_sheets(const std::vector<Prompt>& prompts);
/// The factions that owe a sheet or, in a game without sheets, a decision.
std::vector<Seat> waiting_for(const std::vector<Prompt>& prompts, const std::vector<Seat>& senders);

}  // namespace cursus::host
