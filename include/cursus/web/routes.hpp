#pragma once

#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "cursus/host/host.hpp"
#include "cursus/net/http.hpp"

namespace cursus::web {

/// What a route's pattern has in braces, by name.
using PathParameters = std::map<std::string, std::string, std::less<>>;

/// A request that has found its route, from a caller who may use it.
struct Call {
  host::Host& host;
  const net::Request& request;
  PathParameters path;
  host::Caller caller;  ///< empty on a route that is open to anyone
};

struct Route {
  std::string_view method;
  std::string_view pattern;  ///< "{id}" in it is the campaign that the caller must belong to
  host::Access access;
  net::Response (*answer)(const Call&);
};

const std::vector<Route>& routes();

/// Nothing unless the pattern fits the whole path.
std::optional<PathParameters> match_path(std::string_view pattern, const std::vector<std::string>& path);

/// The first in a table of the API or of pages that takes the request, or else null. GET serves for HEAD.
template <class AnyRoute>
std::pair<const AnyRoute*, PathParameters> find_route(const std::vector<AnyRoute>& table,
                                                      std::string_view method,
                                                      const std::vector<std::string>& path) {
  if (method == "HEAD") method = "GET";
  for (const AnyRoute& route : table) {
    if (route.method != method) continue;
    if (auto parameters = match_path(route.pattern, path)) return {&route, std::move(*parameters)};
  }
  return {};
}

}  // namespace cursus::web
