#pragma once

#include <vector>

#include "cursus/host/archive.hpp"
#include "render/map/ground.hpp"

namespace cursus::render {

/// Across a phone's 390 pixels, this much of a sheet shows the smallest name at over 8 pixels.
inline constexpr double close_up_width = 720;

/// The parts of the sheet where the reader's forces are, the strongest first. None if the reader has no
/// force, or if a phone can show the whole sheet.
std::vector<Box> close_ups_of(const host::Scene& scene);

}  // namespace cursus::render
