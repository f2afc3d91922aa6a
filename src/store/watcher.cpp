#include "store/watcher.hpp"

namespace cursus::store {

std::optional<std::int64_t> Watcher::version() {
  const std::lock_guard guard(mutex_);
  try {
    if (!connection_)
      connection_ = std::make_unique<Connection>(path_, SQLite::OPEN_READONLY, std::chrono::milliseconds(0));
    if (Rows row = connection_->query("PRAGMA data_version"); row.next()) return row.number<std::int64_t>(0);
  } catch (const SQLite::Exception&) {
    return std::nullopt;
  }
  return std::nullopt;
}

}  // namespace cursus::store
