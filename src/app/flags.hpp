#pragma once

#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include <CLI/App.hpp>
#include <CLI/Config.hpp>
#include <CLI/Formatter.hpp>

// What the commands share in declaring and reading their flags. A wrong call is a Refusal.
namespace cursus::app {

/// CLI11 would take an empty value for a flag that was not given.
void add_optional(CLI::App& command, const std::string& name, std::optional<std::string>& value,
                  const std::string& type, const std::string& help);
void add_repeated(CLI::App& command, const std::string& name, std::vector<std::string>& values,
                  const std::string& type, const std::string& help);

/// From a repeated KEY=VALUE. `shape` is how the flag is written, for the Refusal.
std::map<std::string, std::string> pairs_in(const std::vector<std::string>& values, std::string_view flag,
                                            std::string_view shape);
std::uint64_t seed_in(const std::string& text);

/// From a flag's text. Throws a Refusal that names the flag.
int number_in(const std::string& text, std::string_view flag, int least, int most);

/// --db, for a command that opens cursus.db unless it is told otherwise.
void add_database(CLI::App& command, std::string& file);
CLI::Option* add_campaign(CLI::App& command, std::string& id);

}  // namespace cursus::app
