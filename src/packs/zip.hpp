#pragma once

#include <string>
#include <string_view>

#include "cursus/core/files.hpp"
#include "cursus/packs/zipped.hpp"

// Zips in memory. Nothing here touches the disk.
namespace cursus::packs {

bool is_zip(std::string_view bytes);

/// Each file by its path, with "/" between folders. Throws a Refusal with `source` for a zip that is damaged,
/// locked or past a limit, or has a path that leads out of it.
Files unzipped(std::string_view bytes, std::string_view source, std::size_t most_megabytes);

}  // namespace cursus::packs
