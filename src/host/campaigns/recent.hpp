#pragma once

#include <cstddef>
#include <list>
#include <memory>
#include <mutex>
#include <string>
#include <unordered_map>
#include <utility>

namespace cursus::host {

/// Keeps the values that were used last. A key must name its value's contents, so none can go stale.
template <class Value>
class Recent {
 public:
  using Shared = std::shared_ptr<const Value>;

  explicit Recent(std::size_t most) : most_(most) {}

  Shared find(const std::string& key) {
    const std::lock_guard guard(mutex_);
    const auto found = places_.find(key);
    if (found == places_.end()) return nullptr;
    newest_first_.splice(newest_first_.begin(), newest_first_, found->second);
    return found->second->second;
  }

  void keep(const std::string& key, Shared value) {
    const std::lock_guard guard(mutex_);
    if (places_.contains(key)) return;
    places_[key] = newest_first_.emplace(newest_first_.begin(), key, std::move(value));
    if (places_.size() <= most_) return;
    places_.erase(newest_first_.back().first);
    newest_first_.pop_back();
  }

 private:
  using List = std::list<std::pair<std::string, Shared>>;

  std::size_t most_;
  std::mutex mutex_;
  List newest_first_;
  std::unordered_map<std::string, typename List::iterator> places_;
};

}  // namespace cursus::host
