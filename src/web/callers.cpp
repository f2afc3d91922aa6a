// Whose queue a request waits in. A seat has one, however many links it has, and nobody else can join it.

#include <algorithm>

#include <fmt/core.h>

#include "cursus/host/sessions.hpp"
#include "cursus/web/site.hpp"
#include "web/pages/cookies.hpp"

namespace cursus::web {
namespace {

bool costs_nothing(const net::Request& request) {
  if (request.path.empty() || (request.method != "GET" && request.method != "HEAD")) return false;
  return request.path.front() == "healthz" || request.path.front() == "assets";
}

bool is_for_api(const net::Request& request) {
  return !request.path.empty() && request.path.front() == "api";
}

std::optional<host::Caller> seat_asking(const host::Sessions& sessions, const net::Request& request) {
  const std::vector<std::string>& path = request.path;
  if (is_for_api(request)) return sessions.holder(request.bearer_token().value_or(""));
  if (path.size() < 3 || path.front() != "c") return std::nullopt;
  std::vector<host::Caller> held = sessions.keyring(browser_key(request)).seats;
  std::erase_if(held, [&](const host::Caller& seat) { return seat.campaign != path[1]; });
  if (held.empty()) return std::nullopt;
  // Whoever holds a seat may open the spectators' pages too.
  const auto named = std::ranges::find(held, path[2], &host::Caller::seat);
  return named == held.end() ? held.front() : *named;
}

}  // namespace

std::optional<std::string> Site::caller_of(const net::Request& request, bool may_wait) const {
  if (costs_nothing(request)) return "";
  const auto token = is_for_api(request) ? request.bearer_token() : std::nullopt;
  auto seat = token && !may_wait ? host_.recognise(*token, request.read_at) : std::nullopt;
  if (!seat && !may_wait) return std::nullopt;
  if (!seat) seat = seat_asking(host::Sessions(host_), request);
  // Many people share the spectators' seat.
  if (!seat || seat->seat == spectator_seat) return "from " + request.peer;
  return fmt::format("{}/{}", seat->campaign, seat->seat);
}

}  // namespace cursus::web
