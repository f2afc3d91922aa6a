#pragma once

#include <optional>
#include <string>

#include "cursus/host/chronicles.hpp"

// The chronicle, as values for its template, and the maps that it names.
namespace cursus::render {

/// Each "map" and each photograph's "file" is the name of a file beside the page.
Json book_json(const host::Chronicle& chronicle);

/// With its "stories", as story.html shows them.
Json told_battle_json(const host::ToldBattle& battle, const host::Situation& situation);
Json story_json(const store::Story& story, const host::Situation& situation);

/// "photograph-1f.jpg"
std::string file_of(const store::Photograph& photograph);

/// The map of a step, or with none of the present.
std::string map_file(const host::Scene& scene, std::optional<std::size_t> step);
/// Its bytes. On a club's picture it is a JPEG, as an SVG would have to hold the picture each time.
std::string map_for_book(const host::Scene& scene);

}  // namespace cursus::render
