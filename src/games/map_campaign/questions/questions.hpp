#pragma once

#include <optional>
#include <string_view>

#include "cursus/core/receipt.hpp"
#include "games/map_campaign/model/state.hpp"

namespace cursus::map_campaign {

/// Answers one sentence from what `writer` may see. Nothing if it asks nothing that is understood, as with an
/// order put politely. The text is empty if the answer is about the deadline or the map.
std::optional<Answer> answer_to(const Pack& pack, const State& state, std::optional<FactionId> writer,
                                std::string_view question);

}  // namespace cursus::map_campaign
