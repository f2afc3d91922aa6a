#pragma once

#include "cursus/core/reporter.hpp"
#include "cursus/host/archive.hpp"

namespace cursus::render {

/// The few things that a scene's events will be remembered for, the weightiest first. They are public news
/// whoever reads them: a faction only has its own put higher. A quiet turn has none.
std::vector<Headline> headlines(const host::Scene& scene, std::string_view reader, std::size_t most = 5);

/// The same for the club's chat, where a quiet turn is said to be one.
std::vector<std::string> club_headlines(const host::Scene& scene);

}  // namespace cursus::render
