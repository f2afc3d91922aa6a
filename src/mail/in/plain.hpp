#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace cursus::mail {

/// Joins the lines that format=flowed broke (RFC 3676).
std::string unflowed(std::string_view text, bool delete_space);

}  // namespace cursus::mail
