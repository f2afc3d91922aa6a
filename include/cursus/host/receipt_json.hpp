#pragma once

#include "cursus/host/answers.hpp"

namespace cursus::host {

/// A receipt as the API shows it and the store keeps it.
Json receipt_json(const Receipt& receipt);
Receipt read_receipt(const Input& input);

/// With the keys "waiting" and "ended".
Json lasting_json(const LastingOrders& lasting);
LastingOrders read_lasting(const Input& input);

/// One turn, as the API shows it but for its time.
Json lodging_json(const Lodging& lodging);
Lodging read_lodging(const Input& input);

Json changes_json(const std::vector<SheetChange>& changes);
std::vector<SheetChange> read_changes(const std::vector<Input>& items);

}  // namespace cursus::host
