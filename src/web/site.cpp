#include "cursus/web/site.hpp"

#include <algorithm>

#include <fmt/format.h>
#include <spdlog/spdlog.h>

#include "cursus/core/strings.hpp"
#include "web/api.hpp"
#include "web/metrics.hpp"
#include "web/pages/gate.hpp"
#include "web/view_cache.hpp"

namespace cursus::web {

int status_for(Cause cause) {
  switch (cause) {
    case Cause::malformed: return 400;
    case Cause::unknown_token: return 401;
    case Cause::forbidden: return 403;
    case Cause::not_found: return 404;
    case Cause::conflict: return 409;
    case Cause::too_large: return 413;
    case Cause::impossible: return 422;
    case Cause::too_fast: return 429;
  }
  return 500;
}

namespace {

net::Response problem_with(int status, std::string_view detail, std::string header, std::string value) {
  net::Response response = net::problem(status, detail);
  response.headers.emplace_back(std::move(header), std::move(value));
  return response;
}

net::Response unknown_caller(bool has_token) {
  return problem_with(401,
                      has_token
                          ? "This token is not known here. Check that it was copied whole."
                          : "This needs a token. Send it in the header \"Authorization: Bearer TOKEN\".",
                      "WWW-Authenticate", "Bearer");
}

net::Response no_route(const net::Request& request) {
  std::vector<std::string_view> methods;
  for (const Route& route : routes()) {
    if (!match_path(route.pattern, request.path)) continue;
    methods.push_back(route.method);
    if (route.method == "GET") methods.emplace_back("HEAD");
  }
  if (methods.empty()) {
    return net::problem(404, "There is nothing at this address. A campaign is at /api/v1/campaigns/{id}.");
  }
  const std::string allowed = fmt::format("{}", fmt::join(methods, ", "));
  return problem_with(405, fmt::format("This address does not take that method. It takes {}.", allowed),
                      "Allow", allowed);
}

/// For the log. It has the route's pattern and not the address, into which someone may have pasted a token.
std::string described(const Route& route, const host::Caller& caller) {
  if (caller.seat.empty()) return fmt::format("{} {}", route.method, route.pattern);
  return fmt::format("{} {} by {} of {}", route.method, route.pattern, caller.seat, caller.campaign);
}

/// The answer for the exception that is being handled.
net::Response failure(const Route& route, const host::Caller& caller) {
  try {
    throw;
  } catch (const Refusal& refusal) {
    // Those limits are by the day.
    if (refusal.cause() == Cause::too_fast) return problem_with(429, refusal.what(), "Retry-After", "3600");
    return net::problem(status_for(refusal.cause()), refusal.what());
  } catch (const store::Unavailable& error) {
    spdlog::warn("{}: {}", described(route, caller), error.what());
    return problem_with(503, error.what(), "Retry-After", "5");
  } catch (const std::exception& error) {
    // The cause may speak of anyone's secrets.
    spdlog::error("{}: {}", described(route, caller), error.what());
    return net::problem(500, "The server failed, and nothing was changed. Its log has the cause.");
  }
}

bool has_header(const net::Response& response, std::string_view name) {
  return std::ranges::count(response.headers, name, &net::Fields::value_type::first) > 0;
}

net::Response compressed(net::Response page, const net::Request& request) {
  constexpr std::size_t least_bytes = 1024;
  const bool is_packed =
      is_one_of(page.content_type, {"image/png", "image/jpeg", "image/webp", "application/zip"});
  if (page.body.size() < least_bytes || is_packed || has_header(page, "Vary")) return page;
  page.headers.emplace_back("Vary", "Accept-Encoding");
  if (!net::takes_gzip(request)) return page;
  page.headers.emplace_back("Content-Encoding", "gzip");
  page.body = net::gzipped(page.body);
  return page;
}

net::Response with_common_headers(net::Response response) {
  if (!has_header(response, "Cache-Control")) response.headers.emplace_back("Cache-Control", "no-store");
  response.headers.emplace_back("X-Content-Type-Options", "nosniff");
  return response;
}

net::Response noted(net::Response response, const Route& route, const host::Caller& caller,
                    std::chrono::steady_clock::time_point began, Metrics& metrics) {
  metrics.count(route.method, route.pattern, response.status, std::chrono::steady_clock::now() - began);
  if (spdlog::should_log(spdlog::level::debug))
    spdlog::debug("{}: {}", described(route, caller), response.status);
  return with_common_headers(std::move(response));
}

net::Response view_in(std::shared_ptr<const std::string> body) {
  return {.content_type = "application/json", .kept_body = std::move(body)};
}

}  // namespace

Site::Site(host::Host& host, std::optional<net::Rate> rate, SiteOptions options)
    : host_(host), metrics_(std::make_unique<Metrics>()), views_(std::make_unique<ViewCache>(host)) {
  if (rate) limit_.emplace(*rate);
  pages_ = std::make_unique<Gate>(host, std::move(options), limit_ ? &*limit_ : nullptr, *metrics_);
}

Site::~Site() = default;

net::Response Site::answer(const net::Request& request) {
  if (auto [route, path] = find_route(routes(), request.method, request.path); route != nullptr) {
    const auto began = std::chrono::steady_clock::now();
    Call call{.host = host_, .request = request, .path = std::move(path)};
    net::Response response;
    try {
      response = follow(*route, call);
    } catch (const std::exception&) {
      response = failure(*route, call.caller);
    }
    return noted(std::move(response), *route, call.caller, began, *metrics_);
  }
  const bool to_api = !request.path.empty() && request.path.front() == "api";
  auto page = to_api ? std::nullopt : pages_->answer(request);
  return with_common_headers(page ? compressed(std::move(*page), request) : no_route(request));
}

std::optional<net::Response> Site::answer_at_once(const net::Request& request) {
  static const Route& route = *std::ranges::find(routes(), &api::view, &Route::answer);
  const auto began = std::chrono::steady_clock::now();
  const auto path = request.method == route.method ? match_path(route.pattern, request.path) : std::nullopt;
  const auto token = path ? request.bearer_token() : std::nullopt;
  const auto kept = token ? views_->if_unchanged(*token, request.read_at) : nullptr;
  if (!kept || kept->caller.campaign != path->at("id")) return std::nullopt;
  auto refusal = over_limit(kept->caller, request);
  return noted(refusal ? std::move(*refusal) : view_in(kept->body), route, kept->caller, began, *metrics_);
}

net::Response Site::follow(const Route& route, Call& call) {
  if (route.access == host::Access::anyone) {
    auto refusal = route.answer == api::health ? std::nullopt : over_limit(std::nullopt, call.request);
    return refusal ? std::move(*refusal) : route.answer(call);
  }
  const auto version =
      route.answer == api::view ? host_.version(call.path.at("id"), call.request.read_at) : std::nullopt;
  const auto token = call.request.bearer_token();
  const auto caller = token ? host_.identify(*token) : std::nullopt;
  if (auto refusal = over_limit(caller, call.request)) return std::move(*refusal);
  if (!caller) return unknown_caller(token.has_value());
  call.caller = *caller;
  host_.admit(call.caller, call.path.at("id"));
  host::require(call.caller, route.access);
  if (!version) return route.answer(call);
  return {.content_type = "application/json", .body = *views_->renew(*token, call.caller, version)};
}

/// Seats are counted apart, so that nobody can use up another's share, even from behind the same proxy.
std::optional<net::Response> Site::over_limit(const std::optional<host::Caller>& caller,
                                              const net::Request& request) {
  if (!limit_) return std::nullopt;
  const std::string who = caller ? fmt::format("{}/{}", caller->campaign, caller->seat) : request.peer;
  const auto wait = limit_->wait_for(who, std::chrono::steady_clock::now());
  if (!wait) return std::nullopt;
  return problem_with(429, fmt::format("Too many requests. Try again in {} s.", wait->count()), "Retry-After",
                      std::to_string(wait->count()));
}

}  // namespace cursus::web
