#pragma once

#include "cursus/host/archive.hpp"
#include "render/map/ground.hpp"
#include "render/map/svg.hpp"

namespace cursus::render {

Box legend_size(const Atlas& atlas, const Board& board);
/// The campaign's name, the turn, and what each sign means.
void draw_legend(Svg& svg, const host::Scene& scene, const Box& box);

}  // namespace cursus::render
