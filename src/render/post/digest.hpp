#pragma once

#include "cursus/host/dispatch.hpp"
#include "render/post/paper.hpp"

namespace cursus::render {

/// A turn's results for the club's list. It links to the map, and to whatever news would make it too long.
void write_digest(Paper& paper, const host::Dispatch& dispatch);

}  // namespace cursus::render
