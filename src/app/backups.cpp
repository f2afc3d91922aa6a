#include "app/backups.hpp"

#include <algorithm>
#include <ctime>

#include <fmt/chrono.h>
#include <spdlog/spdlog.h>

#include "app/system.hpp"
#include "cursus/host/pause.hpp"
#include "cursus/store/backup.hpp"

namespace cursus::app {
namespace {

std::optional<Time> time_of_backup(const std::string& name, const std::string& prefix) {
  if (!name.starts_with(prefix)) return std::nullopt;
  std::tm parts{};
  const char* rest = ::strptime(name.c_str() + prefix.size(), "%Y-%m-%dT%H%M%SZ", &parts);
  if (rest == nullptr || std::string_view(rest) != ".db") return std::nullopt;
  return Time(std::chrono::seconds(::timegm(&parts)));
}

}  // namespace

BackupPlan read_backup_plan(const Input& table) {
  table.only({"folder", "every_hours", "keep"});
  BackupPlan plan;
  plan.folder = table.text_or("folder", "");
  if (const auto hours = table.find("every_hours"))
    plan.every = std::chrono::hours(hours->number(0, 24 * 366));
  plan.keep = table.number_or("keep", plan.keep, 1, 10'000);
  return plan;
}

std::string file_stamp(Time time) {
  return fmt::format("{:%Y-%m-%dT%H%M%S}Z",
                     fmt::gmtime(static_cast<std::time_t>(time.time_since_epoch().count())));
}

Backups::Backups(std::string database, BackupPlan plan)
    : database_(std::move(database)),
      plan_(std::move(plan)),
      folder_(plan_.folder.empty() ? database_ + ".backups" : plan_.folder),
      prefix_(std::filesystem::path(database_).stem().string() + '-') {}

std::vector<Backups::Copy> Backups::copies() const {
  std::vector<Copy> found;
  std::error_code no_folder;
  for (const auto& entry : std::filesystem::directory_iterator(folder_, no_folder)) {
    if (const auto made = time_of_backup(entry.path().filename(), prefix_))
      found.push_back({entry.path(), *made});
  }
  std::ranges::sort(found, {}, &Copy::made);
  return found;
}

bool Backups::is_due(Time now) const {
  // One from the future, made while the clock was wrong, must not stop the rest.
  const auto is_fresh = [&](const Copy& copy) { return copy.made <= now && now < copy.made + plan_.every; };
  return plan_.every.count() > 0 && std::ranges::none_of(copies(), is_fresh);
}

std::filesystem::path Backups::make(Time now) const {
  if (std::error_code told_below;
      std::filesystem::exists(database_) && std::filesystem::create_directories(folder_, told_below)) {
    std::filesystem::permissions(folder_, std::filesystem::perms::owner_all, told_below);
  }
  const auto named = [&] { return folder_ / fmt::format("{}{}.db", prefix_, file_stamp(now)); };
  while (std::filesystem::exists(named())) now += std::chrono::seconds(1);
  store::back_up(database_, named());
  return named();
}

std::optional<std::filesystem::path> Backups::tick(Time now) const {
  if (!is_due(now)) return std::nullopt;
  std::filesystem::path made = make(now);
  std::vector<Copy> older = copies();
  std::erase_if(older, [&](const Copy& copy) { return copy.file == made; });
  for (std::size_t index = 0; index + static_cast<std::size_t>(plan_.keep) <= older.size(); ++index) {
    std::filesystem::remove(older[index].file);
  }
  return made;
}

void keep_backups(const std::string& database, const BackupPlan& plan, const std::stop_token& stop) {
  const Backups backups(database, plan);

  std::chrono::minutes pause{1};
  while (host::pause_for(pause, stop)) {
    try {
      if (const auto made = backups.tick(system_time())) spdlog::info("Backed up to {}", made->string());
      pause = std::chrono::minutes(1);
    } catch (const std::exception& error) {
      spdlog::error("The backup failed, and will be tried again: {}", error.what());
      pause = std::chrono::minutes(30);
    }
  }
}

}  // namespace cursus::app
