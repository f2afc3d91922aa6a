#pragma once

#include <string_view>

#include "cursus/host/photograph.hpp"

namespace cursus::render {

inline constexpr int longest_side_of_photograph = 1600;

/// fresh_picture() for a story, with its refusal in the answer. `file` is its name, if it has one.
host::SentPhotograph fresh_photograph(std::string_view bytes, std::string_view file);

}  // namespace cursus::render
