#include "cursus/store/backup.hpp"

#include <filesystem>
#include <mutex>

#include <fcntl.h>
#include <fmt/core.h>
#include <unistd.h>

#include "cursus/core/refusal.hpp"
#include "cursus/store/store.hpp"
#include "store/checksum.hpp"
#include "store/copy.hpp"
#include "store/lock_file.hpp"
#include "store/schema.hpp"

namespace cursus::store {
namespace {

namespace fs = std::filesystem;

constexpr std::chrono::seconds usual_patience{5};

/// Runs `work` on a read-only connection to a database of ours, and its schema's version.
template <class Work>
void with_database(const std::string& path, const Work& work) {
  const std::string file = existing_file(path, false);
  try {
    const Mark mark = mark_of(file, usual_patience);
    check_mark(mark, path);
    if (mark.version == 0)
      throw Refusal(Cause::impossible, fmt::format("{} is empty, not a Cursus database.", path));
    Connection connection(file, SQLite::OPEN_READONLY, usual_patience);
    work(connection, mark.version);
  } catch (const SQLite::Exception& error) {
    explain_opening(error, path);
  }
}

void require_free_name(const std::string& path) {
  if (!fs::exists(fs::symlink_status(path))) return;
  throw Refusal(Cause::conflict, fmt::format("There is a file {} already, and it was left as it is.", path));
}

/// SQLite holds a lock on both files for as long as it has them open, so this works on a damaged database
/// too, and on one that was deleted under its server.
void require_closed(const std::string& file) {
  for (const char* suffix : {"", "-shm"}) {
    const int opened = ::open((file + suffix).c_str(), O_RDONLY | O_CLOEXEC);
    if (opened < 0) continue;
    struct flock lock{};
    lock.l_type = F_WRLCK;
    const bool held = ::fcntl(opened, F_GETLK, &lock) == 0 && lock.l_type != F_UNLCK;
    ::close(opened);
    if (!held) continue;
    throw Refusal(Cause::conflict,
                  fmt::format("{} is in use by process {}. Stop the server, and then restore. "
                              "Nothing was changed.",
                              file, lock.l_pid));
  }
}

/// A damaged file may be replaced, and so may a newer one: that is the way back from an upgrade.
void require_replaceable(const std::string& path) {
  try {
    check_mark({.foreign = mark_of(existing_file(path, false), usual_patience).foreign}, path);
  } catch (const SQLite::Exception&) {
    return;
  }
}

/// The log goes with it, as it may hold the last commits, and would damage the file that takes its place.
bool set_aside(const std::string& file, const std::string& aside) {
  const bool there = fs::exists(file);
  if (there) fs::rename(file, aside);
  for (const char* suffix : {"-wal", "-journal"}) {
    if (fs::exists(file + suffix)) fs::rename(file + suffix, aside + suffix);
  }
  fs::remove(file + "-shm");
  return there;
}

/// What opening a database of this version leaves beside it.
void remove_companions(const std::string& file, int version) {
  for (const char* suffix : {".lock", "-wal", "-shm"}) fs::remove(file + suffix);
  fs::remove(fmt::format("{}.schema-{}.bak", file, version));
}

}  // namespace

void back_up(const std::string& database, const std::string& copy) {
  require_free_name(copy);
  with_database(database, [&](Connection& connection, int /*version*/) {
    copy_database(connection, copy, Checksum::added);
  });
}

bool restore(const std::string& backup, const std::string& database, const std::string& aside,
             const Preparation& prepare) {
  const std::string file = fs::weakly_canonical(fs::absolute(database));
  if (existing_file(backup, false) == file) {
    throw Refusal(Cause::impossible, fmt::format("{} is the database itself, not a backup of it.", backup));
  }
  require_free_name(aside);
  require_closed(file);
  if (fs::exists(file)) require_replaceable(database);
  const Checkup checkup = examine(backup);
  if (!checkup.faults.empty()) {
    throw Refusal(Cause::impossible,
                  fmt::format("{} is damaged: {}. Nothing was changed. Try an earlier backup.", backup,
                              checkup.faults.front()));
  }
  const std::string ready = file + ".restoring";
  remove_companions(ready, checkup.version);
  with_database(backup, [&](Connection& connection, int /*version*/) { copy_database(connection, ready); });
  try {
    if (prepare) {
      Store store(ready, {});
      prepare(store, checkup.campaigns);
      store.purge();
    }
    remove_companions(ready, checkup.version);
    // A server that starts now waits for this lock before it opens the file.
    LockFile lock(file + ".lock");
    const std::unique_lock held(lock, usual_patience);
    if (!held) throw Unavailable(locked_message);
    require_closed(file);
    const bool kept = set_aside(file, aside);
    fs::rename(ready, file);
    sync_folder_of(file);
    return kept;
  } catch (...) {
    fs::remove(ready);
    remove_companions(ready, checkup.version);
    throw;
  }
}

Checkup examine(const std::string& database) {
  Checkup checkup{.latest_version = latest_version()};
  if (fails_checksum(existing_file(database, false))) {
    checkup.faults.emplace_back("it is no longer as it was written, by its checksum");
    return checkup;
  }
  with_database(database, [&](Connection& connection, int version) {
    checkup.version = version;
    checkup.faults = faults_in(connection);
    if (!checkup.faults.empty()) return;
    for (Rows rows = connection.query("SELECT DISTINCT \"table\", parent FROM pragma_foreign_key_check");
         rows.next();) {
      checkup.faults.push_back(
          fmt::format("rows of {} refer to {} that are missing", rows.text(0), rows.text(1)));
    }
    if (!checkup.faults.empty()) return;
    for (Rows rows = connection.query("SELECT id FROM campaigns ORDER BY rowid"); rows.next();) {
      checkup.campaigns.push_back(rows.text(0));
    }
  });
  return checkup;
}

}  // namespace cursus::store
