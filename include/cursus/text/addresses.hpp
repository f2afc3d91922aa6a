#pragma once

#include <string>
#include <string_view>

// Mail addresses, whose domain has two spellings if it is international.
namespace cursus::text {

/// As SMTP carries it: "Ann@xn--bcher-kva.example" for "Ann@Bücher.example".
std::string with_ascii_domain(std::string_view address);
/// The same for every way of writing one address.
std::string folded_address(std::string_view address);

}  // namespace cursus::text
