#pragma once

#include <chrono>
#include <stop_token>
#include <string>
#include <vector>

#include "cursus/host/hook_address.hpp"

namespace cursus::chat {

struct Post {
  /// One field of a multipart form.
  struct Part {
    std::string name;
    std::string type;
    std::string file_name;  ///< empty unless it is a file
    std::string bytes;
  };

  host::HookAddress address;
  std::vector<std::string> headers;
  std::string body;
  std::vector<Part> parts;  ///< if there are any, they are the body
};

struct Reply {
  int status = 0;    ///< 0 if there was no answer
  std::string body;  ///< its start; or with no answer, why not
  std::chrono::seconds retry_after{};
};

/// It checks the certificate, follows no redirect, and gives up on a slow server or soon after a stop.
Reply send(const Post& post, const std::stop_token& stop);

}  // namespace cursus::chat
