#pragma once

#include <string>

// A backup ends with a checksum of its pages. It comes after the last page, where SQLite does not look, so
// the backup is still a plain database in one file.
namespace cursus::store {

/// No connection may have the file open.
void add_checksum(const std::string& file);
/// False for a file that has none, or that SQLite has written to since it got one.
bool fails_checksum(const std::string& file);

}  // namespace cursus::store
