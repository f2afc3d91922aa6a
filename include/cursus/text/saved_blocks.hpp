#pragma once

#include "cursus/core/json_blocks.hpp"

namespace cursus::text {

/// `decoded` for a file that is too long to hold. Its first block shows its encoding. Line breaks stay as
/// they are.
NextBlock decoded_blocks(NextBlock bytes, std::string source);

}  // namespace cursus::text
