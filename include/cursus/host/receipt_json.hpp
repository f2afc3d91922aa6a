#pragma once

#include "cursus/host/answers.hpp"

namespace cursus::host {

/// A receipt as the API shows it and the store keeps it.
Json receipt_json(const Receipt& receipt);
Receipt read_receipt(const Input& input);

Json changes_json(const std::vector<SheetChange>& changes);
std::vector<SheetChange> read_changes(const std::vector<Input>& items);

}  // namespace cursus::host
