#pragma once

#include "games/map_campaign/reader/grammar/syntax.hpp"
#include "games/map_campaign/reader/reader.hpp"

// Words whose meaning depends on the other orders: those of the text, and those of the sheet that it amends.
namespace cursus::map_campaign::reader {

/// Gives the order of "all other forces" to each force that has none.
void order_the_others(Script& script, const Scene& scene);

}  // namespace cursus::map_campaign::reader
