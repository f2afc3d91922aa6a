#pragma once

#include <string>

#include "cursus/core/files.hpp"

namespace cursus::packs {

/// The same files always give the same bytes.
std::string zipped(const Files& files);

}  // namespace cursus::packs
