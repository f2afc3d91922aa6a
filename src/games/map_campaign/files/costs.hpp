#pragma once

#include <string_view>
#include <utility>
#include <vector>

#include "cursus/core/json.hpp"
#include "games/map_campaign/model/pack.hpp"

namespace cursus::map_campaign {

/// Any of the costs, by their keys in costs.json.
void change_costs(Traits& traits, const Input& input);
/// Each cost's key and figure.
std::vector<std::pair<std::string_view, int>> costs_in(const Traits& traits);

}  // namespace cursus::map_campaign
