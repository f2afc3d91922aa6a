#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace cursus::mail {

/// The MIME entity that S/MIME's signed-data wraps. The signature is not checked, as it proves nothing here.
std::optional<std::string> signed_content(std::string_view der);

}  // namespace cursus::mail
