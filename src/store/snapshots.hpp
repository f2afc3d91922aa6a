#pragma once

#include <string>
#include <string_view>

#include "cursus/store/records.hpp"
#include "store/connection.hpp"

namespace cursus::store {

std::string snapshot_of(Connection& sql, EntryId entry);
/// For an entry that the journal has.
void add_snapshot(Connection& sql, EntryId entry, std::string_view state);

}  // namespace cursus::store
