#pragma once

#include <stop_token>

#include "cursus/host/host.hpp"

namespace cursus::chat {

/// Posts the outbox's chat notices until it is asked to stop. What goes wrong is shown to the hook's owner.
void keep_posting(host::Host& host, const std::stop_token& stop);

}  // namespace cursus::chat
