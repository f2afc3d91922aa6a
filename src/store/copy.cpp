#include "store/copy.hpp"

#include <cerrno>
#include <cstdlib>
#include <filesystem>
#include <system_error>

#include <SQLiteCpp/Backup.h>
#include <fcntl.h>
#include <fmt/core.h>
#include <sqlite3.h>
#include <unistd.h>

#include "cursus/core/refusal.hpp"
#include "cursus/store/store.hpp"
#include "store/checksum.hpp"

namespace cursus::store {
namespace {

Unavailable cannot_write(const std::string& path, std::string_view why) {
  return Unavailable{fmt::format("Cannot write the copy {}: {}.", path, why)};
}

void fill_copy(Connection& from, const std::string& file) {
  Connection copy(file, SQLite::OPEN_READWRITE, {});
  // In one step, or each write by the server would start it again.
  if (SQLite::Backup(copy.database(), from.database()).executeStep() != SQLITE_DONE) {
    throw SQLite::Exception("the database is locked", SQLITE_BUSY);
  }
  copy.database().exec("PRAGMA journal_mode = DELETE");
  if (const auto faults = faults_in(copy); !faults.empty()) {
    throw Refusal(Cause::impossible, fmt::format("{} is damaged, so it was not copied: {}.",
                                                 from.database().getFilename(), faults.front()));
  }
}

}  // namespace

void copy_database(Connection& from, const std::string& to, Checksum checksum) {
  std::string partial = std::filesystem::absolute(to).string() + ".partial-XXXXXX";
  const int made = ::mkstemp(partial.data());
  if (made < 0) throw cannot_write(to, std::generic_category().message(errno));
  ::close(made);
  const auto discard = [&] {
    std::error_code ignored;
    for (const char* suffix : {"", "-journal", "-wal", "-shm"})
      std::filesystem::remove(partial + suffix, ignored);
  };
  try {
    fill_copy(from, partial);
    if (checksum == Checksum::added) add_checksum(partial);
    std::filesystem::rename(partial, to);
  } catch (const Refusal&) {
    discard();
    throw;
  } catch (const std::exception& error) {
    discard();
    throw cannot_write(to, error.what());
  }
  sync_folder_of(to);
}

std::vector<std::string> faults_in(Connection& connection) {
  std::vector<std::string> faults;
  try {
    for (Rows rows = connection.query("PRAGMA integrity_check(5)"); rows.next();) {
      if (rows.text(0) != "ok") faults.push_back(rows.text(0));
    }
  } catch (const SQLite::Exception& error) {
    if ((error.getErrorCode() & 0xFF) != SQLITE_CORRUPT) throw;
    faults.emplace_back(error.what());
  }
  return faults;
}

void sync_folder_of(const std::string& file) {
  const std::string folder = std::filesystem::absolute(file).parent_path();
  const int opened = ::open(folder.c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC);
  // Some network file systems cannot sync a folder, and say EINVAL.
  const int error = opened < 0 || ::fsync(opened) != 0 ? errno : 0;
  if (opened >= 0) ::close(opened);
  if (error != 0 && error != EINVAL) throw cannot_write(file, std::generic_category().message(error));
}

}  // namespace cursus::store
