#include "app/system.hpp"

#include <array>
#include <cerrno>
#include <fstream>
#include <system_error>

#include <fmt/core.h>

#include "cursus/core/refusal.hpp"

namespace cursus::app {

namespace {

bool opens_an_object(std::string_view bytes) {
  using namespace std::string_view_literals;
  const std::string_view start = bytes.substr(0, 64);
  const std::size_t first = start.find_first_not_of("\0\t\n\r \xBB\xBF\xEF\xFE\xFF"sv);
  return first != std::string_view::npos && start[first] == '{';
}

std::string read_within(const std::filesystem::path& path, std::size_t most_megabytes, bool but_for_json) {
  std::ifstream file(path, std::ios::binary);
  std::string bytes;
  for (std::array<char, 16384> block{}; file;) {
    file.read(block.data(), block.size());
    bytes.append(block.data(), static_cast<std::size_t>(file.gcount()));
    if (bytes.size() > most_megabytes << 20U && !(but_for_json && opens_an_object(bytes))) {
      throw Refusal(Cause::too_large,
                    fmt::format("{} is too large: over {} MB.", path.string(), most_megabytes));
    }
  }
  if (file.eof()) return bytes;
  throw Refusal(Cause::not_found,
                fmt::format("Cannot read {}: {}.", path.string(), std::generic_category().message(errno)));
}

}  // namespace

Time system_time() { return std::chrono::floor<std::chrono::seconds>(std::chrono::system_clock::now()); }

std::string read_file(const std::filesystem::path& path, std::size_t most_megabytes) {
  return read_within(path, most_megabytes, false);
}

std::string read_json_of_any_size(const std::filesystem::path& path) { return read_within(path, 16, true); }

}  // namespace cursus::app
