#include "app/settings.hpp"

#include <algorithm>
#include <filesystem>
#include <sstream>

#include <fmt/core.h>
#include <nlohmann/json.hpp>
#include <toml++/toml.h>

#include "app/saved_files.hpp"
#include "app/settings/sections.hpp"
#include "app/system.hpp"
#include "cursus/core/wording.hpp"
#include "cursus/text/saved.hpp"

namespace cursus::app {
namespace {

toml::table parse_toml(std::string_view bytes, const std::string& file_name) {
  try {
    return toml::parse(text::mended_toml(text::decoded(bytes, file_name)));
  } catch (const toml::parse_error& error) {
    throw Refusal(Cause::malformed,
                  fmt::format("{}, line {}: {}.", file_name, error.source().begin.line, error.description()));
  }
}

/// Of the last key of a Misreading's path, whatever its case.
std::optional<int> line_in_toml(const toml::table& file, std::string_view path) {
  std::optional<int> line;
  for (const toml::table* table = &file; table != nullptr && !path.empty();) {
    const std::string_view step = path.substr(0, path.find_first_of(".["));
    path.remove_prefix(std::min(step.size() + 1, path.size()));
    const auto found = std::find_if(table->begin(), table->end(), [&](const auto& entry) {
      return slips_between(entry.first.str(), step) == 0;
    });
    if (found == table->end()) break;
    line = static_cast<int>(found->first.source().begin.line);
    table = found->second.as_table();
  }
  return line;
}

/// By way of JSON, so that Input checks the keys and words the refusals as it does for every other file.
Settings settings_in(const toml::table& toml, const std::string& file_name) {
  std::ostringstream formatted;
  formatted << toml::json_formatter(toml);
  const Json json = parse_json(text::mended_json(formatted.str()), file_name);
  const Input file(json, file_name);
  file.only({"server", "limits", "mail", "chat", "backup"});
  Settings settings;
  // An empty file is the way to serve a copy of a database without sending its mail.
  settings.decides_mail = file.has("mail") || json.empty();
  if (const auto server = file.find("server")) read_server(*server, settings);
  if (const auto limits = file.find("limits")) read_limits(*limits, settings);
  if (const auto table = file.find("mail")) {
    settings.mail =
        mail::read_settings(*table, file_name, std::filesystem::absolute(file_name).parent_path());
  }
  if (const auto table = file.find("chat")) read_chat(*table, settings);
  if (const auto backup = file.find("backup")) settings.backups = read_backup_plan(*backup);
  return settings;
}

}  // namespace

Settings read_settings(std::string_view toml, const std::string& file_name) {
  const toml::table table = parse_toml(toml, file_name);
  try {
    return settings_in(table, file_name);
  } catch (const Misreading& misreading) {
    throw with_line(misreading, line_in_toml(table, misreading.path()));
  }
}

Settings load_settings(const std::string& file_name) {
  return read_settings(read_file(file_name), file_name);
}

Settings settings_from(const std::optional<std::string>& config, const std::optional<std::string>& database) {
  Settings settings = config ? load_settings(*config) : Settings{};
  settings.database = database.value_or(settings.database);
  return settings;
}

}  // namespace cursus::app
