#pragma once

#include "host/campaigns/campaign.hpp"

// What an order would have done at an earlier point of the journal.
namespace cursus::host {

std::shared_ptr<const Game> game_after(const store::Reader& reader, GameCache& cache,
                                       const Campaign& campaign, store::EntryId entry);
/// A copy of the game after an order that acts at once, with throw-away dice. Null if it is refused.
std::unique_ptr<Game> tried_on(const Game& game, const Seat& seat, const Reading& order, Time now);

/// Two who played one game may both enter its result, and the first has moved the campaign on. This gives the
/// title of the last turn, if another seat lately ended it with just what `order` says. Otherwise it is
/// empty.
std::string turn_echoed(const store::Reader& reader, GameCache& cache, const Campaign& campaign,
                        const Seat& seat, const Reading& order, Time now);

}  // namespace cursus::host
