#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "cursus/store/records.hpp"
#include "store/connection.hpp"

namespace cursus::store {

std::string snapshot_of(Connection& sql, EntryId entry);
/// `parent` is the entry before, whose snapshot is stored already.
void add_snapshot(Connection& sql, EntryId entry, std::optional<EntryId> parent, std::string_view state);

}  // namespace cursus::store
