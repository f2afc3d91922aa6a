#pragma once

#include "cursus/core/receipt.hpp"
#include "games/map_campaign/battle/acts.hpp"
#include "games/map_campaign/orders/table.hpp"
#include "games/map_campaign/reader/reader.hpp"

namespace cursus::map_campaign {

/// Checks what one person has written, by rehearsing it on a copy of the state.
Receipt review(const Pack& pack, const State& state, const Actor& writer, Script script);

std::vector<Suggestion> suggestions_of(const Author& author, const std::vector<Order>& offers);

/// Turns sealed orders that cannot run this turn, or not together, into problems.
void sift(const Pack& pack, const State& state, FactionId writer, std::vector<Sentence>& sentences);

/// What stands, but is probably not what the player wants. `rehearsal` has run the sheet.
std::vector<Problem> warnings_for(const State& before, Turn& rehearsal, FactionId writer,
                                  const Script& script);
/// The forces that the sheet leaves without an order, in a season.
std::vector<const Force*> idle_forces(const State& before, const Turn& rehearsal, FactionId writer);
/// At a council, and whenever the sheet spends.
std::optional<Budget> budget_for(const State& before, Turn& rehearsal, FactionId writer,
                                 const Script& script);

}  // namespace cursus::map_campaign
