#pragma once

#include <string>
#include <string_view>

namespace cursus::text {

/// A name in small Latin letters, digits and hyphens, 40 at most: "King's Lynn" is "kings-lynn". Empty if it
/// has no letter or digit.
std::string id_of(std::string_view name);

}  // namespace cursus::text
