#pragma once

#include <string>
#include <vector>

#include "store/connection.hpp"

namespace cursus::store {

enum class Checksum { none, added };

/// Writes the database, as it is at one moment, to a single file that only its owner can read. The file has
/// been checked and is on disk before it gets its name, so a copy that is there is whole.
void copy_database(Connection& from, const std::string& to, Checksum checksum = Checksum::none);

/// What SQLite finds wrong with the file's pages and indexes.
std::vector<std::string> faults_in(Connection& connection);

/// Makes a new name in the file's folder last.
void sync_folder_of(const std::string& file);

}  // namespace cursus::store
