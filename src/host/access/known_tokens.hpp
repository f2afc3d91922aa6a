#pragma once

#include <cstdint>
#include <mutex>
#include <optional>
#include <string>
#include <unordered_map>

#include "cursus/store/store.hpp"

namespace cursus::host {

/// The holders of the tokens that have been used, by hash. All are forgotten when any token ends or changes
/// hands, in any process. Safe between threads, and never waits.
class KnownTokens {
 public:
  explicit KnownTokens(store::Store& store) : store_(store) {}

  /// To be taken before a token is looked up, and given to keep().
  [[nodiscard]] std::optional<std::int64_t> version(store::Instant as_of = store::Instant::max()) const {
    return store_.version("tokens", as_of);
  }

  std::optional<store::Holder> find(const std::string& hash, std::optional<std::int64_t> version) {
    const std::lock_guard guard(mutex_);
    const auto found = version == version_ ? holders_.find(hash) : holders_.end();
    return found == holders_.end() ? std::nullopt : std::optional(found->second);
  }

  void keep(const std::string& hash, const store::Holder& holder, std::optional<std::int64_t> version) {
    constexpr std::size_t most_tokens = 10'000;
    const std::lock_guard guard(mutex_);
    if (!version || *version < version_) return;
    if (*version > version_ || holders_.size() >= most_tokens) holders_.clear();
    version_ = *version;
    holders_.emplace(hash, holder);
  }

 private:
  store::Store& store_;
  std::mutex mutex_;
  std::int64_t version_ = 0;
  std::unordered_map<std::string, store::Holder> holders_;
};

}  // namespace cursus::host
