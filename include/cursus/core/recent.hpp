#pragma once

#include <cstddef>
#include <list>
#include <memory>
#include <mutex>
#include <string>
#include <unordered_map>
#include <utility>

namespace cursus {

/// Keeps the values that were used last. A key must name its value's contents, so none can go stale.
template <class Value>
class Recent {
 public:
  using Shared = std::shared_ptr<const Value>;

  /// `most` is what they may weigh together.
  explicit Recent(std::size_t most) : most_(most) {}

  Shared find(const std::string& key) {
    const std::lock_guard guard(mutex_);
    const auto found = places_.find(key);
    if (found == places_.end()) return nullptr;
    newest_first_.splice(newest_first_.begin(), newest_first_, found->second);
    return found->second->value;
  }

  void keep(const std::string& key, Shared value, std::size_t weight = 1) {
    const std::lock_guard guard(mutex_);
    if (weight > most_ || places_.contains(key)) return;
    places_[key] = newest_first_.insert(newest_first_.begin(), {key, std::move(value), weight});
    for (weight_ += weight; weight_ > most_; newest_first_.pop_back()) {
      weight_ -= newest_first_.back().weight;
      places_.erase(newest_first_.back().key);
    }
  }

 private:
  struct Kept {
    std::string key;
    Shared value;
    std::size_t weight = 0;
  };
  using List = std::list<Kept>;

  std::size_t most_;
  std::size_t weight_ = 0;
  std::mutex mutex_;
  List newest_first_;
  std::unordered_map<std::string, typename List::iterator> places_;
};

}  // namespace cursus
