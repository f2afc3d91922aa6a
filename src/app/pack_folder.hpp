#pragma once

#include <filesystem>

#include "cursus/packs/pack.hpp"

// A rule pack on the disk. Each function throws a Refusal with the file and the cause.
namespace cursus::app {

/// A folder or a zip.
packs::Opened open_pack_at(const std::filesystem::path& path);

/// Into a folder that is new or empty, or a zip that is new, so that nobody's edits are lost.
void write_pack_at(const Files& pack, const std::filesystem::path& path);

}  // namespace cursus::app
