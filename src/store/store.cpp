#include "cursus/store/store.hpp"

#include <algorithm>
#include <mutex>
#include <vector>

#include <sqlite3.h>

#include "store/commits.hpp"
#include "store/connection.hpp"
#include "store/lock_file.hpp"
#include "store/schema.hpp"
#include "store/watcher.hpp"

namespace cursus::store {

namespace {

std::exception_ptr explained(const std::exception_ptr& failure) {
  try {
    try {
      if (failure) std::rethrow_exception(failure);
    } catch (const SQLite::Exception& error) {
      explain(error);
    }
  } catch (...) {
    return std::current_exception();
  }
  return nullptr;
}

/// A reading transaction. SQLite::Transaction would parse its two statements each time.
class Moment {
 public:
  explicit Moment(Connection& connection) : connection_(connection) { connection_.run("BEGIN"); }
  ~Moment() {
    try {
      connection_.run("ROLLBACK");
    } catch (const SQLite::Exception&) {
      return;  // after some faults SQLite has rolled back by itself
    }
  }
  Moment(const Moment&) = delete;
  Moment& operator=(const Moment&) = delete;

 private:
  Connection& connection_;
};

}  // namespace

/// One connection writes. The others are read-only, so that they never checkpoint.
class Store::Connections {
 public:
  Connections(const std::string& path, std::chrono::milliseconds patience)
      : path_(path), patience_(patience), lock_(path + ".lock") {
    const auto held = hold_lock();
    auto writer = std::make_unique<Connection>(path_, SQLite::OPEN_READWRITE, patience_);
    writer->database().exec("PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA foreign_keys = ON");
    // So that a name which is erased leaves the file too.
    writer->database().exec("PRAGMA secure_delete = ON");
    // A group's savepoints and changed pages would otherwise spill into files.
    writer->database().exec("PRAGMA temp_store = MEMORY; PRAGMA cache_size = -4000");
    migrate(*writer, path_);
    writer_ = std::move(writer);
  }

  ~Connections() {
    readers_.clear();
    watcher_.reset();
    // Closing checkpoints. Without the lock, leave that to whoever holds it.
    const std::unique_lock held(lock_, patience_);
    if (!held)
      sqlite3_db_config(writer_->database().getHandle(), SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, 1, nullptr);
    writer_.reset();
  }

  Connections(const Connections&) = delete;
  Connections& operator=(const Connections&) = delete;

  void read(const std::function<void(const Reader&)>& work) {
    const auto give_back = [this](Connection* used) {
      const std::lock_guard guard(readers_mutex_);
      readers_.emplace_back(used);
    };
    const std::unique_ptr<Connection, decltype(give_back)> connection(take_reader().release(), give_back);
    const Moment moment(*connection);
    work(Reader(*connection));
  }

  void write(const CommitQueue::Group& jobs) {
    commits_.run(jobs, [this](const CommitQueue::Group& group) {
      const auto held = hold_lock();
      commit_group(*writer_, group);
    });
  }

  std::optional<std::int64_t> version(const std::string& campaign, Instant as_of) {
    return watcher_->version(campaign, as_of);
  }

  void purge() {
    const auto held = hold_lock();
    const bool busy = writer_->database().execAndGet("PRAGMA wal_checkpoint(TRUNCATE)").getInt() != 0;
    if (busy) throw Unavailable(locked_message);
  }

 private:
  std::unique_lock<LockFile> hold_lock() {
    std::unique_lock held(lock_, patience_);
    if (!held) throw Unavailable(locked_message);
    return held;
  }

  std::unique_ptr<Connection> take_reader() {
    if (const std::lock_guard guard(readers_mutex_); !readers_.empty()) {
      auto reader = std::move(readers_.back());
      readers_.pop_back();
      return reader;
    }
    auto reader = std::make_unique<Connection>(path_, SQLite::OPEN_READONLY, patience_);
    // There are many readers, and each commit empties their caches.
    reader->database().exec("PRAGMA cache_size = -256");
    return reader;
  }

  std::string path_;
  std::chrono::milliseconds patience_;
  LockFile lock_;
  std::unique_ptr<Connection> writer_;
  CommitQueue commits_;
  std::unique_ptr<Watcher> watcher_ = std::make_unique<Watcher>(path_);
  std::mutex readers_mutex_;
  std::vector<std::unique_ptr<Connection>> readers_;
};

Store::Store(const std::string& path, const Options& options) {
  const std::string file = existing_file(path, options.create);
  try {
    check_mark(mark_of(file, options.patience), path);
    connections_ = std::make_unique<Connections>(file, options.patience);
  } catch (const SQLite::Exception& error) {
    explain_opening(error, path);
  }
}

Store::~Store() = default;

void Store::read(const std::function<void(const Reader&)>& work) {
  try {
    connections_->read(work);
  } catch (const SQLite::Exception& error) {
    explain(error);
  }
}

void Store::write(const Work& work) {
  if (const std::exception_ptr failure = write_each({&work, 1}).front()) std::rethrow_exception(failure);
}

std::vector<std::exception_ptr> Store::write_each(std::span<const Work> works) {
  std::vector<Job> jobs(works.size());
  CommitQueue::Group group;
  for (Job& job : jobs) {
    job.work = &works[group.size()];
    group.push_back(&job);
  }
  connections_->write(group);
  std::vector<std::exception_ptr> failures;
  std::ranges::transform(jobs, std::back_inserter(failures),
                         [](const Job& job) { return explained(job.failure); });
  return failures;
}

std::optional<std::int64_t> Store::version(const std::string& campaign, Instant as_of) {
  return connections_->version(campaign, as_of);
}

void Store::purge() {
  try {
    connections_->purge();
  } catch (const SQLite::Exception& error) {
    explain(error);
  }
}

}  // namespace cursus::store
