#pragma once

#include <string>
#include <string_view>

namespace cursus::text {

/// Bytes as UTF-8 with no byte-order mark. Unicode is known by its bytes, and anything else by `label`, which
/// is a MIME charset. A byte that has no meaning there becomes U+FFFD.
std::string in_utf8(std::string_view bytes, const std::string& label);

}  // namespace cursus::text
