#pragma once

#include <filesystem>
#include <string>

#include "cursus/core/time.hpp"

namespace cursus::app {

Time system_time();

/// Throws a Refusal that names the file and the cause. A pipe will do.
std::string read_file(const std::filesystem::path& path, std::size_t most_megabytes = 16);
/// The same with no limit, if it begins like a JSON object in any encoding.
std::string read_json_of_any_size(const std::filesystem::path& path);

}  // namespace cursus::app
