#pragma once

#include <cstdint>
#include <memory>
#include <string>

namespace cursus::store {

class Connection;

/// Texts that are put aside until they are needed. Past half a megabyte they go to a temporary file, which
/// has no name and goes when this does. Throws Unavailable if that cannot be written. For one thread at a
/// time.
class Spool {
 public:
  enum class Key : std::int64_t {};

  Spool();

  Key put(const std::string& text);
  [[nodiscard]] std::string get(Key key) const;

 private:
  std::shared_ptr<Connection> sql_;
};

}  // namespace cursus::store
