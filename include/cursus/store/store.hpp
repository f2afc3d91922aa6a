#pragma once

#include <chrono>
#include <exception>
#include <functional>
#include <memory>
#include <span>
#include <stdexcept>
#include <string>
#include <type_traits>
#include <vector>

#include "cursus/store/transaction.hpp"

namespace cursus::store {

/// The database is locked, full or cannot be written. Nothing was changed, and trying again may work.
class Unavailable : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

using Instant = std::chrono::steady_clock::time_point;

/// One SQLite file. Safe to share between threads, and beside other processes.
class Store {
 public:
  using Work = std::function<void(Writer&)>;
  struct Options {
    bool create = false;
    std::chrono::milliseconds patience{5000};  ///< how long a write waits for another
  };

  /// Brings the schema up to date. Throws a Refusal, with the file untouched, if it is missing and may not be
  /// created, is not ours, or is from a newer version.
  Store(const std::string& path, const Options& options);
  ~Store();
  Store(const Store&) = delete;
  Store& operator=(const Store&) = delete;

  /// Never waits for a writer.
  void read(const std::function<void(const Reader&)>& work);
  /// The same for work that has an answer.
  template <typename Ask, typename Answer = std::invoke_result_t<const Ask&, const Reader&>>
    requires(!std::is_void_v<Answer>)
  Answer read(const Ask& ask) {
    Answer answer{};
    read([&](const Reader& reader) { answer = ask(reader); });
    return answer;
  }
  /// One transaction, which is on disk when this returns. If `work` throws, nothing changes. It may run on
  /// another thread, and share its commit with other writes.
  void write(const Work& work);
  /// Several such writes that share a commit. It gives what each would have thrown, or null.
  std::vector<std::exception_ptr> write_each(std::span<const Work> works);
  /// Differs after any process has changed the campaign's head, deadline or sheets, or ended one of its
  /// tokens. It never waits, and gives nothing if it would have to.
  /// It may leave out what was committed after `as_of`.
  std::optional<std::int64_t> version(const std::string& campaign, Instant as_of = Instant::max());
  /// Empties the write-ahead log, which holds earlier versions of what was changed.
  void purge();

 private:
  class Connections;
  std::unique_ptr<Connections> connections_;
};

}  // namespace cursus::store
