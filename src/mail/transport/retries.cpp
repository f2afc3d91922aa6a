#include "mail/transport/retries.hpp"

#include <algorithm>

#include <spdlog/spdlog.h>

namespace cursus::mail {

std::chrono::seconds Retries::fail(const std::exception& error, std::optional<std::int64_t> asked) {
  if (logged_ != error.what()) {
    logged_ = error.what();
    spdlog::warn("Cannot {} mail. {}", way_ == host::Way::in ? "fetch" : "send", logged_);
  }
  try {
    const bool explains_itself = dynamic_cast<const Trouble*>(&error) != nullptr ||
                                 dynamic_cast<const store::Unavailable*>(&error) != nullptr;
    host::Mailroom(host_).note_trouble(way_, explains_itself ? logged_ : "The server's log says why.", asked);
  } catch (const std::exception& unnoted) {
    spdlog::debug("Cannot tell the desk: {}", unnoted.what());
  }
  // A provider locks an account that keeps failing to sign in.
  const int longest = dynamic_cast<const Denied*>(&error) != nullptr ? 900 : 60;
  return std::chrono::seconds(std::min(1 << std::min(failures_++, 10), longest));
}

void Retries::succeed() {
  if (is_failing()) spdlog::info("Mail is being {} again", way_ == host::Way::in ? "fetched" : "sent");
  failures_ = 0;
  logged_.clear();
}

}  // namespace cursus::mail
