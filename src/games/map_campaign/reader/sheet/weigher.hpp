#pragma once

#include "games/map_campaign/reader/battles/story.hpp"
#include "games/map_campaign/reader/sheet/desk.hpp"

namespace cursus::map_campaign::reader {

/// Makes of each clause an order, a change to one, part of a report, a problem with offers, an answer or a
/// remark. With an `objection`, which comes from a heading, nothing is carried out.
void weigh_sentence(Clauses sentence, const std::string& objection, Desk& desk, Story& story);

}  // namespace cursus::map_campaign::reader
