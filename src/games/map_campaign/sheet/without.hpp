#pragma once

#include <optional>
#include <string>

#include "games/map_campaign/model/orders.hpp"

// Why an order cannot be given in a campaign that is played without what it needs.
namespace cursus::map_campaign {

std::optional<std::string> why_not_played(const Pack& pack, const Deed& deed);
/// For a sentence that could not be read, or a question, by the things that it speaks of.
std::optional<std::string> why_not_played(const Pack& pack, std::string_view sentence);

}  // namespace cursus::map_campaign
