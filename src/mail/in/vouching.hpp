#pragma once

#include <string>

#include "mail/in/message.hpp"

// What our own mail server says of a message's author, in Authentication-Results (RFC 8601).
namespace cursus::mail {

/// What trusted_server would have to be for the topmost results to count. Empty if there are none.
std::string vouching_server(const Headers& headers);
bool has_results_of(const Headers& headers, const std::string& server);
/// Whether the topmost results are `server`'s, and have DMARC passing for the author's domain.
bool is_vouched_for(const Headers& headers, const std::string& server);

}  // namespace cursus::mail
