#include "web/pages/tabletop.hpp"

#include <fmt/core.h>

#include "cursus/core/strings.hpp"
#include "cursus/core/wording.hpp"

namespace cursus::web {

std::shared_ptr<const Tabletop> tabletop_of(const Visit& visit) {
  auto table = host::Lookups(visit.host).tabletop(visit.caller);
  if (!table)
    throw Refusal(Cause::not_found, "This campaign's rules have no rosters, cards or battle sheets.");
  return table;
}

int posted_count(std::string_view text, std::string_view what, int most) {
  if (text.empty()) return 0;
  if (const auto count = parse_number(text, 0, most)) return *count;
  throw Refusal(Cause::impossible, fmt::format("For {} give a whole number from 0 to {}, not {}.", what, most,
                                               quoted_briefly(text)));
}

std::map<std::string, std::string> posted_under(const Visit& visit, std::string_view prefix) {
  std::map<std::string, std::string> values;
  for (const auto& [name, value] : visit.form) {
    if (name.starts_with(prefix)) values[name.substr(prefix.size())] = value;
  }
  return values;
}

}  // namespace cursus::web
