#pragma once

#include <filesystem>
#include <string>

#include "cursus/core/json_blocks.hpp"
#include "cursus/core/time.hpp"

namespace cursus::app {

Time system_time();

/// Throws a Refusal that names the file and the cause. A pipe will do.
std::string read_file(const std::filesystem::path& path, std::size_t most_megabytes = 16);
/// The same a block at a time, and with no limit if it begins like a JSON object in any encoding.
NextBlock read_json_of_any_size(const std::filesystem::path& path);

}  // namespace cursus::app
