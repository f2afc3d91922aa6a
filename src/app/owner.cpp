#include "app/owner.hpp"

#include <array>
#include <cerrno>
#include <filesystem>
#include <system_error>

#include <grp.h>
#include <pwd.h>
#include <sys/stat.h>
#include <unistd.h>

#include "app/settings.hpp"
#include "cursus/core/refusal.hpp"

namespace cursus::app {
namespace {

std::optional<std::string> value_given(const CLI::App& command, const std::string& flag) {
  const CLI::Option* option = command.get_option_no_throw(flag);
  if (option == nullptr || option->results().empty()) return std::nullopt;
  return option->results().back();
}

std::optional<std::string> database_called_on(const CLI::App& command) {
  if (const auto below = command.get_subcommands(); !below.empty()) return database_called_on(*below.front());
  if (command.get_option_no_throw("--db") == nullptr) return std::nullopt;
  if (auto database = value_given(command, "--db")) return database;
  const auto config = value_given(command, "--config");
  if (!config) return Settings{}.database;
  // A pipe can be read only once.
  if (std::error_code unreadable; !std::filesystem::is_regular_file(config.value(), unreadable))
    return std::nullopt;
  try {
    return load_settings(config.value()).database;
  } catch (const Refusal&) {
    return std::nullopt;  // the command says what is wrong with it
  }
}

/// A database that is yet to be made or restored belongs to whoever has its folder to themselves.
uid_t owner_of_database(const std::string& database) {
  struct stat status{};
  if (::stat(database.c_str(), &status) == 0) return status.st_uid;
  const std::filesystem::path folder = std::filesystem::path(database).parent_path() / ".";
  const bool is_private = ::stat(folder.c_str(), &status) == 0 && (status.st_mode & (S_IRWXG | S_IRWXO)) == 0;
  return is_private ? status.st_uid : 0;
}

}  // namespace

void become_database_owner(const CLI::App& parsed) {
  if (::geteuid() != 0) return;
  const auto database = database_called_on(parsed);
  const uid_t owner = database ? owner_of_database(database.value()) : 0;
  if (owner == 0) return;

  passwd entry{};
  passwd* user = nullptr;
  std::array<char, 16384> strings{};
  ::getpwuid_r(owner, &entry, strings.data(), strings.size(), &user);
  // A number with no account, as on a container's volume, has no server on this machine.
  if (user == nullptr) return;
  if (::initgroups(user->pw_name, user->pw_gid) != 0 || ::setgid(user->pw_gid) != 0 || ::setuid(owner) != 0) {
    throw std::system_error(errno, std::generic_category(),
                            "Cannot run as " + std::string(user->pw_name) + ", who owns " + database.value());
  }
}

}  // namespace cursus::app
