#include "app/flags.hpp"

#include <limits>

#include <fmt/core.h>

#include "cursus/core/refusal.hpp"
#include "cursus/core/strings.hpp"
#include "cursus/core/wording.hpp"

namespace cursus::app {

void add_optional(CLI::App& command, const std::string& name, std::optional<std::string>& value,
                  const std::string& type, const std::string& help) {
  command.add_option_function<std::string>(
             name, [&value](const std::string& given) { value = given; }, help)
      ->type_name(type);
}

void add_repeated(CLI::App& command, const std::string& name, std::vector<std::string>& values,
                  const std::string& type, const std::string& help) {
  command.add_option(name, values, help)->type_name(type)->allow_extra_args(false);
}

std::map<std::string, std::string> pairs_in(const std::vector<std::string>& values, std::string_view flag,
                                            std::string_view shape) {
  std::map<std::string, std::string> pairs;
  for (const std::string& value : values) {
    const std::size_t equals = value.find('=');
    if (equals == std::string::npos || equals == 0) {
      throw Refusal(Cause::malformed,
                    fmt::format("{} takes {}, not {}.", flag, shape, quoted_briefly(value)));
    }
    const std::string key = value.substr(0, equals);
    if (!pairs.emplace(key, value.substr(equals + 1)).second) {
      throw Refusal(Cause::malformed, fmt::format("{} names {} twice.", flag, quoted_briefly(key)));
    }
  }
  return pairs;
}

std::uint64_t seed_in(const std::string& text) {
  if (const auto seed = parse_number<std::uint64_t>(text)) return *seed;
  throw Refusal(Cause::malformed,
                fmt::format("--seed takes a whole number from 0 to {}, not {}.",
                            std::numeric_limits<std::uint64_t>::max(), quoted_briefly(text)));
}

int number_in(const std::string& text, std::string_view flag, int least, int most) {
  if (const auto number = parse_number(text, least, most)) return *number;
  throw Refusal(Cause::malformed, fmt::format("{} takes a whole number from {} to {}, not {}.", flag, least,
                                              most, quoted_briefly(text)));
}

void add_database(CLI::App& command, std::string& file) {
  command.add_option("--db", file, "The database (cursus.db)")->type_name("FILE");
}

CLI::Option* add_campaign(CLI::App& command, std::string& id) {
  return command.add_option("--campaign", id, "Its id, as in its pages' addresses")->type_name("ID");
}

}  // namespace cursus::app
