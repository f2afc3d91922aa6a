#pragma once

#include "cursus/core/event.hpp"
#include "cursus/core/json.hpp"
#include "cursus/host/archive.hpp"

namespace cursus::render {

/// Events as the lines of a report, laid out by the game of `scene`, whose board they led to.
Events report_lines(const host::Scene& scene, Events events);

/// Events for a template, the reader's own news first: a list of parts, each with a "heading" and "phases".
/// A phase has a "name" and "events", and an event its "text", "rule", "rule_name", "private" and "rolls".
/// The names of phases and rules are in the words of `board`.
Json chronicle_json(const Events& events, std::string_view reader, const Board* board = nullptr);

}  // namespace cursus::render
