#pragma once

#include "chat/http.hpp"
#include "cursus/host/chat.hpp"

namespace cursus::chat {

/// A bulletin in its service's form and within its limits. Its text can ping nobody, and is not markup.
Post post_of(const host::Bulletin& bulletin);

}  // namespace cursus::chat
