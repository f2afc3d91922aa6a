#pragma once

#include "cursus/core/atlas.hpp"
#include "games/map_campaign/model/pack.hpp"

namespace cursus::map_campaign {

/// On the pack's drawing.json, or else on what it has of a picture, shapes.json and points.
Atlas atlas_of(const Pack& pack, const Files& files);

/// The atlas of `before`, with the names and the borders of `after`.
Atlas atlas_after_mends(Atlas atlas, const Pack& before, const Pack& after);

}  // namespace cursus::map_campaign
