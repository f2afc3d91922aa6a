#include "app/doctor.hpp"

#include <filesystem>

#include <fmt/core.h>
#include <unistd.h>

#include "app/rule_sets.hpp"
#include "app/settings.hpp"
#include "cursus/core/wording.hpp"
#include "cursus/host/mailroom.hpp"
#include "cursus/host/proof.hpp"
#include "cursus/mail/check.hpp"
#include "cursus/store/backup.hpp"

namespace cursus::app {
namespace {

/// One check that throws stops no other. False if it threw.
bool try_check(const Diagnosis& tell, const std::string& about, const std::function<void()>& check) {
  try {
    check();
    return true;
  } catch (const std::exception& error) {
    tell(Health::wrong, about + error.what());
    return false;
  }
}

void check_file(const std::string& database, const Diagnosis& tell) {
  using std::filesystem::perms;
  if ((std::filesystem::status(database).permissions() & (perms::others_read | perms::others_write)) !=
      perms::none)
    tell(Health::note,
         fmt::format("Anyone on this machine can read the sealed orders. Run: chmod 600 {}", database));
  const std::filesystem::path folder = std::filesystem::canonical(database).parent_path();
  if (::access(database.c_str(), W_OK) != 0 || ::access(folder.c_str(), W_OK) != 0)
    tell(Health::wrong, "This user cannot write to the database, or to its folder.");
  constexpr std::uintmax_t megabyte = 1U << 20U;
  const std::uintmax_t size = std::filesystem::file_size(database);
  const std::uintmax_t free = std::filesystem::space(folder).available;
  const bool roomy = free > size + 16 * megabyte;
  tell(roomy ? Health::well : Health::wrong,
       fmt::format("It takes {} MB, and its disk has {} MB free{}.", (size + megabyte - 1) / megabyte,
                   free / megabyte, roomy ? "" : ", too little for a backup"));
}

void check_backups(const Settings& settings, Time now, const Diagnosis& tell) {
  const Backups backups(settings.database, settings.backups);
  const std::vector<Backups::Copy> copies = backups.copies();
  if (settings.backups.every.count() == 0)
    tell(Health::note, "The server makes no backups: every_hours is 0.");
  if (copies.empty()) {
    tell(Health::note,
         fmt::format("There is no backup in {} yet. `cursus backup` makes one.", backups.folder().string()));
    return;
  }
  const std::string last = copies.back().file;
  const std::vector<std::string> faults = store::examine(last).faults;
  if (!faults.empty()) throw std::runtime_error(fmt::format("{} is damaged: {}.", last, faults.front()));
  const auto age = std::chrono::floor<std::chrono::hours>(now - copies.back().made);
  const bool late = settings.backups.every.count() > 0 && age > settings.backups.every;
  tell(late ? Health::note : Health::well,
       fmt::format("The last backup, {}, is sound and {} old.{}", last,
                   counted(static_cast<int>(age.count()), "hour"),
                   late ? " That is overdue: see the server's log, if it is running." : ""));
}

void check_campaigns(host::Host& host, const std::vector<std::string>& ids, const Diagnosis& tell) {
  int sound = 0;
  for (const std::string& id : ids) {
    const auto check = [&] { check_campaign(host, id); };
    if (try_check(tell, fmt::format("Campaign {}: ", id), check)) ++sound;
  }
  if (sound > 0)
    tell(Health::well,
         fmt::format("The journal, the dice and the snapshots of {} check.", counted(sound, "campaign")));
}

void check_post(store::Store& store, Time now, const Diagnosis& tell) {
  store.read([&](const store::Reader& reader) {
    for (const std::string& trouble : host::mail_troubles(reader, now)) tell(Health::wrong, trouble);
  });
  for (const mail::Finding& finding : mail::check_connections(store))
    tell(finding.ok ? Health::well : Health::wrong, finding.text);
}

}  // namespace

void check_campaign(host::Host& host, const std::string& id) {
  host::read_arrival(host::export_whole(host, id), host.rule_sets());
}

void consult_doctor(const std::optional<std::string>& config, const std::optional<std::string>& database,
                    Time now, const Diagnosis& tell) {
  Settings settings;
  const auto check_settings = [&] {
    settings = load_settings(*config);
    if (!net::parse_address(settings.listen))
      throw std::runtime_error(
          fmt::format("{}: listen must be HOST:PORT, not {}.", *config, quoted_briefly(settings.listen)));
    tell(Health::well, fmt::format("The settings in {} can be used.", *config));
  };
  if (config && !try_check(tell, "", check_settings) && !database) return;
  settings.database = database.value_or(settings.database);

  store::Checkup checkup;
  const bool opens = try_check(tell, "", [&] { checkup = store::examine(settings.database); });
  for (const std::string& fault : checkup.faults)
    tell(Health::wrong, fmt::format("{} is damaged: {}. `cursus restore` puts a backup in its place.",
                                    settings.database, fault));
  const bool sound = opens && checkup.faults.empty();
  if (sound) {
    tell(Health::well, fmt::format("{} is sound, at schema version {}.", settings.database, checkup.version));
    try_check(tell, "", [&] { check_file(settings.database, tell); });
  }
  try_check(tell, "The last backup: ", [&] { check_backups(settings, now, tell); });
  if (!sound) return;
  if (checkup.version < checkup.latest_version) {
    tell(Health::note,
         "An older Cursus wrote it. The next `cursus serve` copies it and brings it up to date; its "
         "campaigns and mail can be checked after that.");
    return;
  }
  try_check(tell, "", [&] {
    store::Store store(settings.database, {});
    host::Host host(store, rule_sets(), [now] { return now; });
    check_campaigns(host, checkup.campaigns, tell);
    check_post(store, now, tell);
  });
}

}  // namespace cursus::app
