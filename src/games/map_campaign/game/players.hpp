#pragma once

#include <memory>

#include "cursus/core/game.hpp"
#include "games/map_campaign/model/pack.hpp"

// What a number of players decides: the factions, the part of the map in play, and the victory count.
namespace cursus::map_campaign {

/// The pack that a campaign is played on: `whole`, or its set-up for the option `players`.
std::shared_ptr<const Pack> pack_for(std::shared_ptr<const Pack> whole, const Setup& setup);
/// The same for a stored campaign, by its options.
std::shared_ptr<const Pack> stored_pack(std::shared_ptr<const Pack> whole, const Input& options);

/// The setup with `players` turned into factions left out and a victory count. `pack` is from pack_for().
Setup seat_players(const Pack& pack, Setup setup);

/// Each number of players that the pack can seat, from 2. One whose set-up has a fault is missing.
std::vector<ClubSize> club_sizes(const Pack& whole);

}  // namespace cursus::map_campaign
