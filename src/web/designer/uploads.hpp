#pragma once

#include <chrono>
#include <map>
#include <mutex>
#include <string>
#include <string_view>

namespace cursus::web {

/// Files that are arriving in pieces. Each piece is an ordinary small request, so that a slow phone needs no
/// longer time limit, a proxy no setting, and nobody can send much before they are known. Safe between
/// threads.
class Uploads {
 public:
  /// A piece that is sent again does no harm. Throws a Refusal for one that leaves a gap or passes the limit.
  void add(const std::string& id, std::size_t offset, std::string_view piece);
  /// The whole file, of which this is the last piece.
  std::string finish(const std::string& id, std::size_t offset, std::string_view piece);

 private:
  struct Upload {
    std::string bytes;
    std::chrono::steady_clock::time_point heard;
  };

  Upload& extended(const std::string& id, std::size_t offset, std::string_view piece);

  std::mutex mutex_;
  std::map<std::string, Upload> uploads_;
};

}  // namespace cursus::web
