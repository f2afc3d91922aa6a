#pragma once

#include <string>
#include <string_view>

// Mail addresses, whose domain has two spellings if it is international.
namespace cursus::text {

/// Whether a word of running text, with any marks round it, looks like a mail address.
bool is_mail_address(std::string_view word);
/// Whether it looks like that, or like a link.
bool is_address_or_link(std::string_view word);

/// As SMTP carries it: "Ann@xn--bcher-kva.example" for "Ann@Bücher.example".
std::string with_ascii_domain(std::string_view address);
/// The same for every way of writing one address.
std::string folded_address(std::string_view address);

}  // namespace cursus::text
