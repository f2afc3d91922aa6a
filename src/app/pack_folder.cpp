#include "app/pack_folder.hpp"

#include <algorithm>
#include <fstream>

#include <fmt/core.h>

#include "app/system.hpp"
#include "cursus/core/refusal.hpp"

namespace cursus::app {
namespace {

namespace fs = std::filesystem;

std::vector<fs::directory_entry> entries_of(const fs::path& folder) {
  std::vector<fs::directory_entry> entries;
  std::error_code error;
  for (const fs::directory_entry& entry : fs::directory_iterator(folder, error)) {
    if (!packs::is_litter(entry.path().filename().string())) entries.push_back(entry);
    if (entries.size() > packs::most_pack_files) {
      throw Refusal(Cause::too_large, fmt::format("{} holds over {} files, too many for a rule pack.",
                                                  folder.string(), packs::most_pack_files));
    }
  }
  if (error)
    throw Refusal(Cause::not_found, fmt::format("Cannot read {}: {}.", folder.string(), error.message()));
  return entries;
}

/// A file that a pack has no use for is there by its name alone, and so is a folder.
Files files_in(const fs::path& folder) {
  std::vector<fs::directory_entry> entries = entries_of(folder);
  // As when a zip has been unpacked into a folder of its own.
  if (entries.size() == 1 && entries.front().is_directory()) entries = entries_of(entries.front());
  Files files;
  std::size_t size = 0;
  for (const fs::directory_entry& entry : entries) {
    const std::string name = entry.path().filename().string();
    std::string& content = files[entry.is_directory() ? name + "/file" : name];
    if (entry.is_regular_file() && packs::is_worth_reading(name))
      content = read_file(entry, packs::most_zip_megabytes);
    size += content.size();
    if (size > packs::most_pack_megabytes << 20U) {
      throw Refusal(Cause::too_large, fmt::format("{} holds over {} MB, too much for a rule pack.",
                                                  folder.string(), packs::most_pack_megabytes));
    }
  }
  return files;
}

void write_pack_file(const fs::path& file, const std::string& content) {
  if (!(std::ofstream(file, std::ios::binary) << content << std::flush))
    throw std::runtime_error(
        fmt::format("Cannot write {}: {}.", file.string(), std::generic_category().message(errno)));
}

}  // namespace

packs::Opened open_pack_at(const fs::path& path) {
  if (!fs::is_directory(path))
    return packs::open_zip(read_file(path, packs::most_zip_megabytes), path.string());
  return packs::open_pack(files_in(path), fs::canonical(path).filename().string());
}

void write_pack_at(const Files& pack, const fs::path& path) {
  if (path.extension() == ".zip") {
    if (fs::exists(path))
      throw Refusal(Cause::conflict,
                    fmt::format("{} is there already, so nothing was written.", path.string()));
    return write_pack_file(path, packs::zip_to_hand_out(pack));
  }
  std::error_code error;
  fs::create_directories(path, error);
  if (error)
    throw Refusal(Cause::impossible,
                  fmt::format("Cannot make the folder {}: {}.", path.string(), error.message()));
  if (!fs::is_empty(path)) {
    throw Refusal(Cause::conflict,
                  fmt::format("{} is not empty, so nothing was written. Name a new folder.", path.string()));
  }
  for (const auto& [name, content] : packs::to_hand_out(pack)) write_pack_file(path / name, content);
}

}  // namespace cursus::app
