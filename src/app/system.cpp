#include "app/system.hpp"

#include <cerrno>
#include <fstream>
#include <memory>
#include <system_error>
#include <utility>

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

/// Empty at the file's end.
std::string next_block(std::ifstream& file, const std::filesystem::path& path) {
  std::string block(std::size_t{1} << 16U, '\0');
  file.read(block.data(), std::ssize(block));
  if (!file && !file.eof()) {
    throw Refusal(Cause::not_found,
                  fmt::format("Cannot read {}: {}.", path.string(), std::generic_category().message(errno)));
  }
  block.resize(static_cast<std::size_t>(file.gcount()));
  return block;
}

/// `bytes` have been read already.
std::string read_on(std::ifstream& file, const std::filesystem::path& path, std::string bytes,
                    std::size_t most_megabytes) {
  while (!file.eof()) {
    bytes += next_block(file, path);
    if (bytes.size() > most_megabytes << 20U) {
      throw Refusal(Cause::too_large,
                    fmt::format("{} is too large: over {} MB.", path.string(), most_megabytes));
    }
  }
  return bytes;
}

}  // namespace

Time system_time() { return std::chrono::floor<std::chrono::seconds>(std::chrono::system_clock::now()); }

std::string read_file(const std::filesystem::path& path, std::size_t most_megabytes) {
  std::ifstream file(path, std::ios::binary);
  return read_on(file, path, "", most_megabytes);
}

NextBlock read_json_of_any_size(const std::filesystem::path& path) {
  const auto file = std::make_shared<std::ifstream>(path, std::ios::binary);
  std::string start = next_block(*file, path);
  if (!opens_an_object(start)) start = read_on(*file, path, std::move(start), 16);
  return [file, path, first = std::move(start)]() mutable {
    return first.empty() ? next_block(*file, path) : std::exchange(first, {});
  };
}

}  // namespace cursus::app
