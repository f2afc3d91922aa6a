#pragma once

#include <optional>
#include <string_view>

#include "cursus/host/inbox.hpp"
#include "mail/in/message.hpp"

namespace cursus::mail {

/// What an automatic message says went wrong. Nothing for an absence note, a delay or a read receipt.
std::optional<host::Incoming::Failure> failure_in(const Headers& headers, std::string_view message);

}  // namespace cursus::mail
