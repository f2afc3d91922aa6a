#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "app/backups.hpp"
#include "cursus/host/upkeep.hpp"
#include "cursus/mail/settings.hpp"
#include "cursus/net/rate_limit.hpp"
#include "cursus/net/server.hpp"

namespace cursus::app {

/// What a settings file can set. docs/host/command-line.md lists the keys.
struct Settings {
  std::string database = "cursus.db";
  std::string listen = "127.0.0.1:8080";
  std::string public_url;  ///< ends in a slash, or is empty
  bool log_requests = false;
  net::Limits limits;
  net::Rate rate;
  int most_campaigns = host::default_campaign_limit;
  mail::Settings mail;
  bool decides_mail = false;  ///< so that what the admin set up on the page does not count
  std::vector<std::string> chat_hosts;
  BackupPlan backups;
};

/// Throws a Refusal with the file, the key or line, and the cause. A misspelt key is never ignored.
Settings read_settings(std::string_view toml, const std::string& file_name);
Settings load_settings(const std::string& file_name);

/// From the flags --config and --db, of which the second wins.
Settings settings_from(const std::optional<std::string>& config, const std::optional<std::string>& database);

}  // namespace cursus::app
