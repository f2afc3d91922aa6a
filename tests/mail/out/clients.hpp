#pragma once

#include <cstddef>
#include <functional>
#include <string>
#include <vector>

#include "cursus/render/mail.hpp"

// Replies as mail programs and people make them.
namespace cursus::testing {

struct Reply {
  std::string type;  ///< "text/plain" and the like
  std::string body;
};

struct Client {
  std::string name;
  /// `typed` is the player's own sentence.
  std::function<Reply(const render::Mail& ours, const std::string& typed)> reply;
};

std::vector<Client> clients();

std::vector<std::string> split_lines(const std::string& text);
/// Each line is wrapped by itself, and each piece gets the prefix.
std::string wrapped(const std::string& text, std::size_t width, const std::string& prefix = "");
/// The lines of each paragraph are joined.
std::string reflowed(const std::string& text);

}  // namespace cursus::testing
