#pragma once

#include "games/map_campaign/model/queries.hpp"

// Where a force can go in one turn, which under the option `march` can be further than next door.
namespace cursus::map_campaign {

/// The territories passed through on the way, which are none for the next one. Nothing if it is out of reach.
std::optional<std::vector<PlaceId>> route_of(const Pack& pack, const State& state, const Force& force,
                                             PlaceId to);
std::vector<PlaceId> reach_of(const Pack& pack, const State& state, const Force& force);

}  // namespace cursus::map_campaign
