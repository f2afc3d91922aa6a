#include <filesystem>
#include <iostream>
#include <thread>

#include <fmt/core.h>

#include "app/commands.hpp"
#include "app/doctor.hpp"
#include "app/rule_sets.hpp"
#include "app/settings.hpp"
#include "app/system.hpp"
#include "cursus/core/wording.hpp"
#include "cursus/host/restoring.hpp"
#include "cursus/store/backup.hpp"

namespace cursus::app {
namespace {

struct KeepingFlags {
  std::optional<std::string> database;
  std::optional<std::string> config;
  std::optional<std::string> file;
};

void backup_command(const KeepingFlags& flags) {
  Settings settings = settings_from(flags.config, flags.database);
  if (flags.file && !flags.file->ends_with('/') && !std::filesystem::is_directory(*flags.file)) {
    store::back_up(settings.database, *flags.file);
    std::cout << *flags.file << '\n';
    return;
  }
  settings.backups.folder = flags.file.value_or(settings.backups.folder);
  std::cout << Backups(settings.database, settings.backups).make(system_time()).string() << '\n';
}

void check_and_resume(store::Store& store, const std::vector<std::string>& campaigns,
                      const std::string& backup) {
  host::Host host(store, rule_sets(), system_time);
  for (const std::string& id : campaigns) {
    try {
      check_campaign(host, id);
    } catch (const store::Unavailable&) {
      throw;
    } catch (const std::exception& error) {
      throw Refusal(
          Cause::impossible,
          fmt::format("{} is damaged, so nothing was changed. Try an earlier backup. Campaign {}: {}", backup,
                      id, error.what()));
    }
  }
  // Mail is dated to the second, and each must fall clearly before the restore or after it.
  const auto now = std::chrono::system_clock::now();
  std::this_thread::sleep_for(std::chrono::ceil<std::chrono::seconds>(now) - now);
  host::resume_after_restore(host, campaigns);
}

void restore_command(const KeepingFlags& flags) {
  const std::string database = settings_from(flags.config, flags.database).database;
  std::string aside;
  for (Time time = system_time(); aside.empty() || std::filesystem::exists(aside);
       time += std::chrono::seconds(1))
    aside = fmt::format("{}.replaced-{}", database, file_stamp(time));
  const bool kept = store::restore(flags.file.value(), database, aside,
                                   [&](store::Store& store, const std::vector<std::string>& campaigns) {
                                     check_and_resume(store, campaigns, *flags.file);
                                   });
  std::cout << fmt::format("Restored {} from {}.\n", database, *flags.file);
  if (kept) std::cout << fmt::format("The file that was there is now {}.\n", aside);
  std::cout
      << "Each campaign in play has new dice. When the server starts, its players are told, and asked to\n"
         "confirm any mail that they sent after the backup was made.\n";
}

void doctor_command(const KeepingFlags& flags) {
  int faults = 0;
  consult_doctor(flags.config, flags.database, system_time(), [&](Health health, const std::string& text) {
    if (health == Health::wrong) ++faults;
    const char* const mark = health == Health::wrong ? "WRONG" : health == Health::note ? "note" : "ok";
    std::cout << fmt::format("{:<7}{}", mark, text) << std::endl;
  });
  std::cout << (faults == 0 ? "All is well." : counted(faults, "thing") + " to put right.") << std::endl;
  if (faults > 0) throw CLI::RuntimeError(1);
}

CLI::App& add_keeping_command(CLI::App& program, KeepingFlags& flags, const char* name, const char* help) {
  CLI::App& command = *program.add_subcommand(name, help);
  add_optional(command, "--db", flags.database, "FILE", "The database (cursus.db)");
  add_optional(command, "--config", flags.config, "FILE", "Settings, in TOML");
  return command;
}

}  // namespace

void add_keeping(CLI::App& program) {
  const auto flags = std::make_shared<KeepingFlags>();
  CLI::App& backup =
      add_keeping_command(program, *flags, "backup", "Copy the database, even while it is served");
  add_optional(backup, "to,--to", flags->file, "PATH",
               "A new file, or a folder for a dated one (DATABASE.backups)");
  backup.callback([flags] { backup_command(*flags); });

  CLI::App& restore = add_keeping_command(program, *flags, "restore", "Put a backup in the database's place");
  add_optional(restore, "backup,--from", flags->file, "FILE", "The backup");
  restore.get_option("backup")->required();
  restore.callback([flags] { restore_command(*flags); });

  add_keeping_command(program, *flags, "doctor", "Check the database, the settings, the backups and the mail")
      .callback([flags] { doctor_command(*flags); });
}

}  // namespace cursus::app
