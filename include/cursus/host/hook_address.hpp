#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "cursus/store/chat.hpp"

// Where the server may post. Nothing here opens a connection or looks a name up.
namespace cursus::host {

using store::ChatService;

/// "discord", "slack" and "ntfy", in the order of ChatService.
const std::vector<std::string_view>& chat_service_ids();
std::string_view chat_service_name(ChatService service);

/// An address in parts. They hold only letters that every reader of URLs takes in the same way.
struct HookAddress {
  bool tls = true;
  std::string host;  ///< in lower case
  std::string port;  ///< empty for the usual one
  std::string path;
  std::string query;

  [[nodiscard]] std::string url() const;
  [[nodiscard]] bool is_on_this_machine() const;
};

/// Throws a Refusal unless it is a hook at the service's own host, or at one of `listed`. The Refusal repeats
/// no more of it than the host.
HookAddress allowed_hook(ChatService service, std::string_view url, const std::vector<std::string>& listed);

/// A name or an IP address, with no scheme, port or path.
bool is_host_name(std::string_view text);

}  // namespace cursus::host
