#include "cursus/web/routes.hpp"

#include <algorithm>

#include "web/api.hpp"
#include "web/topics.hpp"

namespace cursus::web {

namespace {

std::vector<Route> all_routes() {
  using enum host::Access;
  // clang-format off
  std::vector<Route> table{
      {"GET",    "/healthz",                              anyone,      api::health},
      {"GET",    "/api/v1/campaigns/{id}",                member,      api::view},
      {"GET",    "/api/v1/campaigns/{id}/map",            member,      api::map},
      {"GET",    "/api/v1/campaigns/{id}/news",           member,      api::news},
      {"GET",    "/api/v1/campaigns/{id}/reports/{turn}", member,      api::report},
      {"GET",    "/api/v1/campaigns/{id}/orders",         seat,        api::sheet},
      {"PUT",    "/api/v1/campaigns/{id}/orders",         seat,        api::submit},
      {"PATCH",  "/api/v1/campaigns/{id}/orders",         seat,        api::amend},
      {"DELETE", "/api/v1/campaigns/{id}/orders/{order}", seat,        api::remove_order},
      {"POST",   "/api/v1/campaigns/{id}/orders/check",   seat,        api::check},
      {"POST",   "/api/v1/campaigns/{id}/actions",        actor,       api::act},
      {"POST",   "/api/v1/campaigns/{id}/resolve",        coordinator, api::resolve},
  };
  // clang-format on
  for (const auto& [name, topic] : topics()) table.insert(table.end(), topic.api.begin(), topic.api.end());
  return table;
}

}  // namespace

const std::vector<Route>& routes() {
  static const std::vector<Route> table = all_routes();
  return table;
}

std::optional<PathParameters> match_path(std::string_view pattern, const std::vector<std::string>& path) {
  PathParameters parameters;
  std::string_view rest = pattern.substr(1);
  for (const std::string& segment : path) {
    if (rest.empty()) return std::nullopt;
    const std::string_view step = rest.substr(0, rest.find('/'));
    rest.remove_prefix(std::min(step.size() + 1, rest.size()));
    if (step.starts_with('{')) {
      parameters.emplace(step.substr(1, step.size() - 2), segment);
    } else if (step != segment) {
      return std::nullopt;
    }
  }
  if (!rest.empty()) return std::nullopt;
  return parameters;
}

}  // namespace cursus::web
