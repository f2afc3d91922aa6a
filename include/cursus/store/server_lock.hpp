#pragma once

#include <memory>
#include <string>

namespace cursus::store {

class LockFile;

/// Keeps a second server off a database, where both would send its mail. It ends with the process, however
/// that ends. Commands do not take it.
class ServerLock {
 public:
  /// Throws a Refusal if another server has it.
  explicit ServerLock(const std::string& database);
  ~ServerLock();
  ServerLock(const ServerLock&) = delete;
  ServerLock& operator=(const ServerLock&) = delete;

 private:
  std::unique_ptr<LockFile> file_;
};

}  // namespace cursus::store
