#include "cursus/store/server_lock.hpp"

#include <fmt/core.h>

#include "cursus/core/refusal.hpp"
#include "store/lock_file.hpp"
#include "store/schema.hpp"

namespace cursus::store {

ServerLock::ServerLock(const std::string& database)
    : file_(std::make_unique<LockFile>(existing_file(database, false) + ".serving")) {
  // Long enough for a server that has just been told to stop.
  if (file_->try_lock_for(std::chrono::seconds(1))) return;
  throw Refusal(Cause::conflict,
                fmt::format("Another cursus serve is already running on {}, and two would send every mail "
                            "twice. Stop that one first, or give this one another --db.",
                            database));
}

ServerLock::~ServerLock() { file_->unlock(); }

}  // namespace cursus::store
