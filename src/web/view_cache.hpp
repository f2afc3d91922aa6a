#pragma once

#include <memory>
#include <mutex>
#include <optional>
#include <string>
#include <unordered_map>

#include "cursus/host/host.hpp"

namespace cursus::web {

/// The last view that each token was sent. It is trusted as it is while its campaign's version stays the
/// same. After that its token and its campaign are looked up again. Safe between threads.
class ViewCache {
 public:
  struct Kept {
    host::Caller caller;
    std::optional<std::int64_t> version;  ///< of the campaign, before the token was checked
    std::string mark;
    std::shared_ptr<const std::string> body;
  };

  explicit ViewCache(host::Host& host) : host_(host) {}

  /// Never waits.
  std::shared_ptr<const Kept> if_unchanged(std::string_view token, store::Instant as_of);
  std::shared_ptr<const std::string> renew(std::string_view token, const host::Caller& caller,
                                           std::optional<std::int64_t> version);

 private:
  std::shared_ptr<const Kept> find(const std::string& key);
  void keep(const std::string& key, Kept kept);

  host::Host& host_;
  std::mutex mutex_;
  std::unordered_map<std::string, std::shared_ptr<const Kept>> by_token_hash_;
  std::size_t bytes_ = 0;
};

}  // namespace cursus::web
