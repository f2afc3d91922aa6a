#pragma once

#include <string>
#include <string_view>

#include "mail/in/message.hpp"

// What the headers say of who, or what, sent a message.
namespace cursus::mail {

/// The sign of automation that a test mail has if it has no other.
inline constexpr std::string_view sign_of_a_probe = "the mark of a test mail";

/// The sign that a program wrote it, such as "the header x-autoreply". Empty if there is none.
std::string sign_of_automation(const Headers& headers);
/// The sign that it is a list's or wants no answer, which a person's mail can also get on its way.
std::string sign_of_list(const Headers& headers);

bool is_from_daemon(const Headers& headers);
bool is_forwarded(const Headers& headers);

}  // namespace cursus::mail
