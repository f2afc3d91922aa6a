#pragma once

#include "cursus/core/json.hpp"
#include "games/map_campaign/model/orders.hpp"

// Orders as receipts show them and sheets keep them. The writer's own forces go by their short names.
namespace cursus::map_campaign {

Json order_json(const Pack& pack, std::optional<FactionId> writer, const Order& order);
Order read_order(const Pack& pack, std::optional<FactionId> writer, const Input& input);

Json result_json(const Pack& pack, const Result& result);
Result read_result(const Pack& pack, const Input& input);

}  // namespace cursus::map_campaign
