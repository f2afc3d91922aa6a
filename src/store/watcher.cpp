#include "store/watcher.hpp"

namespace cursus::store {

std::optional<std::int64_t> Watcher::version(const std::string& campaign, Instant as_of) {
  const std::lock_guard guard(mutex_);
  try {
    if (looked_at_ <= as_of) {
      const Instant now = Instant::clock::now();
      catch_up();
      looked_at_ = now;
    }
  } catch (const SQLite::Exception&) {
    return std::nullopt;
  }
  const auto found = versions_.find(campaign);
  return found == versions_.end() ? of_the_rest_ : found->second;
}

void Watcher::catch_up() {
  constexpr std::size_t most_campaigns = 20'000;
  if (!connection_)
    connection_ = std::make_unique<Connection>(path_, SQLite::OPEN_READONLY, std::chrono::milliseconds(0));
  Rows commits = connection_->query("PRAGMA data_version");
  commits.next();
  const auto data_version = commits.number<std::int64_t>(0);
  if (data_version == data_version_) return;

  ++latest_;
  Rows changes =
      connection_->query("SELECT id, changed FROM changes WHERE id >= ? ORDER BY id", last_change_);
  // If the last row that was read has gone, so may others that never were.
  bool more = changes.next();
  if (!more || changes.number<std::int64_t>(0) != last_change_ || versions_.size() > most_campaigns) {
    versions_.clear();
    of_the_rest_ = latest_;
  } else {
    more = changes.next();
  }
  for (; more; more = changes.next()) {
    last_change_ = changes.number<std::int64_t>(0);
    versions_[changes.text(1)] = latest_;
  }
  data_version_ = data_version;
}

}  // namespace cursus::store
