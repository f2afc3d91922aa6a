#pragma once

#include <cstdint>
#include <memory>
#include <mutex>
#include <optional>
#include <string>
#include <unordered_map>

#include "cursus/store/store.hpp"
#include "store/connection.hpp"

namespace cursus::store {

/// Follows the table of changes, which any process may add to. Safe between threads.
class Watcher {
 public:
  explicit Watcher(std::string path) : path_(std::move(path)) {}

  /// As Store::version.
  std::optional<std::int64_t> version(const std::string& campaign, Instant as_of);

 private:
  void catch_up();

  std::string path_;
  std::mutex mutex_;
  /// Apart from the writer, as a connection's data_version shows only the commits of others.
  std::unique_ptr<Connection> connection_;
  Instant looked_at_;
  std::optional<std::int64_t> data_version_;
  std::int64_t last_change_ = 0;  ///< the id of the last row that was read
  std::int64_t latest_ = 0;       ///< the highest version that any campaign has
  std::unordered_map<std::string, std::int64_t> versions_;
  std::int64_t of_the_rest_ = 0;
};

}  // namespace cursus::store
