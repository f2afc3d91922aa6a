#pragma once

#include <memory>
#include <string>
#include <string_view>

#include <SQLiteCpp/Database.h>

namespace cursus::store {

/// Zstandard frames, each with a checksum. One thread uses it at a time.
class Compression {
 public:
  /// Gives the database the SQL functions compressed(text) and decompressed(blob), and must outlive their
  /// use. A damaged frame is null there, so that one seat's row cannot stop a query over all the seats.
  explicit Compression(SQLite::Database& database);
  ~Compression();
  Compression(const Compression&) = delete;
  Compression& operator=(const Compression&) = delete;

  /// What the text shares with `base` takes next to no room. It is read back with the same base.
  std::string compressed(std::string_view text, std::string_view base = {});
  /// Throws if the frame is damaged.
  std::string decompressed(std::string_view frame, std::string_view base = {});

 private:
  struct Contexts;
  std::unique_ptr<Contexts> contexts_;
};

}  // namespace cursus::store
