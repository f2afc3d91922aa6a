#pragma once

#include <functional>
#include <span>
#include <string>
#include <string_view>

#include "cursus/core/json.hpp"

namespace cursus {

/// Gives a long text a block at a time, and then an empty one.
using NextBlock = std::function<std::string()>;

/// Is offered each whole item of a list that is reached by `keys` alone. It is left out if this returns true.
using TakeItem = std::function<bool(std::span<const std::string> keys, const Json& item)>;

/// parse_json for a text that is too long to hold.
Json parse_json(NextBlock text, std::string_view source, const TakeItem& take);

}  // namespace cursus
