#pragma once

#include "cursus/core/json.hpp"
#include "games/map_campaign/model/state.hpp"

namespace cursus::map_campaign {

/// The factions, places, tables, cards and army lists, for the pack's rulebook.md.
Json rulebook_tables(const Pack& pack, const State& state);
/// Those, and all else that fills it.
Json values_for_rulebook(const Pack& pack, const State& state);
/// As Markdown, in the engine's words. Throws a Refusal if the template has bad syntax.
std::string filled_rulebook(const Pack& pack, const State& state);

}  // namespace cursus::map_campaign
