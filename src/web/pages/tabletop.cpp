#include "web/pages/tabletop.hpp"

#include <fmt/core.h>

namespace cursus::web {

std::shared_ptr<const Tabletop> tabletop_of(const Visit& visit) {
  auto table = host::Lookups(visit.host).tabletop(visit.caller);
  if (!table)
    throw Refusal(Cause::not_found, "This campaign's rules have no rosters, cards or battle sheets.");
  return table;
}

}  // namespace cursus::web
