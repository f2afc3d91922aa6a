#pragma once

#include <exception>
#include <string>

#include "cursus/host/mailroom.hpp"
#include "mail/transport/wire.hpp"

namespace cursus::mail {

/// Counts one way's failures in a row, and tells the log and the desk of them.
class Retries {
 public:
  Retries(host::Host& host, host::Way way) : host_(host), way_(way) {}

  /// Returns how long to wait. `asked` is the count of fetches that this failure answers.
  std::chrono::seconds fail(const std::exception& error, std::optional<std::int64_t> asked = {});
  void succeed();
  [[nodiscard]] bool is_failing() const { return failures_ > 0; }

 private:
  host::Host& host_;
  host::Way way_;
  int failures_ = 0;
  std::string logged_;
};

}  // namespace cursus::mail
