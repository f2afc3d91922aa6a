#pragma once

#include <cstdint>
#include <memory>
#include <mutex>
#include <optional>
#include <string>

#include "store/connection.hpp"

namespace cursus::store {

/// Tells whether anyone, in any process, has committed. Safe between threads.
class Watcher {
 public:
  explicit Watcher(std::string path) : path_(std::move(path)) {}

  /// Differs after every commit. Nothing if it cannot be had without waiting.
  std::optional<std::int64_t> version();

 private:
  std::string path_;
  std::mutex mutex_;
  /// Apart from the writer, as a connection's data_version shows only the commits of others.
  std::unique_ptr<Connection> connection_;
};

}  // namespace cursus::store
