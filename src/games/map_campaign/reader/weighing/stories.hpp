#pragma once

#include <optional>

#include "games/map_campaign/reader/sheet/results.hpp"

namespace cursus::map_campaign::reader {

/// Who won and what was lost, from a sentence that tells the story of the writer's own battle. Nothing if it
/// tells neither, or tells of what might be or of another battle.
std::optional<Tidings> tidings_of_story(Words words, const Scene& scene, Memory& memory);

}  // namespace cursus::map_campaign::reader
