#pragma once

#include "cursus/games/map_campaign.hpp"
#include "games/map_campaign/model/pack.hpp"

namespace cursus::map_campaign {

Odds odds_under(const Pack& pack, const Input& question);
/// The page and the API of `cursus odds`, on the built-in pack.
const Tool& odds_tool();

}  // namespace cursus::map_campaign
