#pragma once

#include "cursus/core/game.hpp"
#include "games/map_campaign/model/state.hpp"

// The state in the shapes that the host asks for.
namespace cursus::map_campaign {

std::vector<Prompt> prompts_of(const Pack& pack, const State& state);
Ledger ledger_of(const Pack& pack, const State& state);
Json map_json(const Pack& pack);

}  // namespace cursus::map_campaign
