#pragma once

#include "chat/http.hpp"
#include "cursus/host/chat.hpp"

namespace cursus::chat {

/// What a reply means. The reason is in our own words, as the service's might repeat the hook's address.
host::Delivery delivery_of(host::ChatService service, const Reply& reply);

}  // namespace cursus::chat
