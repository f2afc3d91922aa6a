#include "web/pages/gate.hpp"

#include <algorithm>

#include <fmt/core.h>
#include <spdlog/spdlog.h>

#include "cursus/core/strings.hpp"
#include "cursus/host/upkeep.hpp"
#include "web/pages/assets.hpp"
#include "web/pages/cookies.hpp"
#include "web/pages/errors.hpp"

namespace cursus::web {
namespace {

/// A script that sends a file as the body puts its form in a header.
net::Fields posted_form(const net::Request& request) {
  auto form = net::read_form(request.header("cursus-form").value_or(request.body));
  if (!form) throw Refusal(Cause::malformed, "The form could not be read, so nothing was changed.");
  try {
    static_cast<void>(Json(*form).dump());
  } catch (const Json::type_error&) {
    throw Refusal(Cause::malformed, "The form is not in UTF-8, so nothing was changed.");
  }
  for (auto& field : *form) std::erase(field.second, '\r');
  return std::move(*form);
}

bool holds_seat(const Visit& visit, const host::Caller& wanted) {
  if (visit.options.is_demo(wanted.campaign)) return true;
  return std::ranges::any_of(visit.keyring.seats, [&](const host::Caller& held) {
    return held.campaign == wanted.campaign && (held.seat == wanted.seat || wanted.seat == spectator_seat);
  });
}

void take_place(Visit& visit, Who who) {
  const host::Caller wanted{visit.path.at("campaign"), visit.path.at("seat")};
  if (!holds_seat(visit, wanted)) {
    throw Refusal(Cause::forbidden,
                  "This browser is not signed in to that seat. Open your personal link, and it will be.");
  }
  visit.situation = visit.host.situation(wanted);
  if (is_among(wanted.seat, Who::faction) &&
      std::ranges::count(visit.situation.factions, wanted.seat, &Banner::seat) == 0) {
    throw Refusal(Cause::not_found, "This campaign has no such seat.");
  }
  visit.caller = wanted;
  for (const host::Caller& held : visit.keyring.seats) {
    if (held.campaign == wanted.campaign && held.seat == wanted.seat) visit.caller = held;
  }
  if (is_among(wanted.seat, who)) return;
  throw Refusal(Cause::forbidden, who == Who::coordinator ? "This page is the coordinator's."
                                  : who == Who::faction   ? "This page is for those who play a faction."
                                                          : "A spectator can only watch.");
}

void let_in(Visit& visit, Who who) {
  if (who == Who::anyone || (who == Who::admin && visit.keyring.admin)) return;
  if (who != Who::admin) return take_place(visit, who);
  throw Refusal(Cause::forbidden,
                "Only this server's admin can do that. If that is you, \"cursus link\" prints a link that "
                "signs you in.");
}

bool is_scraper(const Visit& visit, const PageRoute& route) {
  return route.answer == pages::metrics &&
         host::is_metrics_token(visit.host, visit.request.bearer_token().value_or(""));
}

/// A form that comes back leaves its address in the bar. Opened again, that leads to the nearest page above
/// it.
std::optional<std::string> page_above_form(std::vector<std::string> path) {
  const auto takes = [&](std::string_view method) {
    return find_route(page_routes(), method, path).first != nullptr;
  };
  if (!takes("POST")) return std::nullopt;
  while (!path.empty() && !takes("GET")) path.pop_back();
  std::string page;
  for (const std::string& segment : path) page += (page.empty() ? "" : "/") + net::percent_encoded(segment);
  return page;
}

net::Response guarded(net::Response response) {
  response.headers.emplace_back(
      "Content-Security-Policy",
      "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data:; "
      "connect-src 'self'; form-action 'self'; base-uri 'none'; frame-ancestors 'none'");
  response.headers.emplace_back("Referrer-Policy", "same-origin");
  return response;
}

}  // namespace

std::optional<net::Response> Gate::answer(const net::Request& request) {
  if (auto asset = asset_for(request)) return asset;
  Visit visit{
      .host = host_, .request = request, .options = options_, .metrics = metrics_, .designer = designer_};
  if (auto [route, path] = find_route(page_routes(), request.method, request.path); route != nullptr) {
    const auto began = std::chrono::steady_clock::now();
    visit.path = std::move(path);
    net::Response response;
    try {
      response = follow(*route, visit);
      renew_key(visit, response);
    } catch (const std::exception&) {
      response = failure_page(visit, *route);
    }
    metrics_.count(route->method, route->pattern, response.status, std::chrono::steady_clock::now() - began);
    // The pattern and not the address, which may hold a link.
    spdlog::debug("{} {}: {}", route->method, route->pattern, response.status);
    return guarded(std::move(response));
  }
  if (const auto page =
          is_one_of(request.method, {"GET", "HEAD"}) ? page_above_form(request.path) : std::nullopt)
    return guarded(redirect(visit, visit.site_url(*page)));
  if (request.header("accept").value_or("").find("text/html") == std::string_view::npos) return std::nullopt;
  return guarded(error_page(visit, 404,
                            "There is no page at this address. If it is a link that you were sent, check "
                            "that it was copied whole."));
}

net::Response Gate::follow(const PageRoute& route, Visit& visit) {
  const bool posts = route.method == "POST";
  if (posts) visit.form = posted_form(visit.request);
  visit.keyring = host::Sessions(host_).keyring(browser_key(visit.request));
  keep_pace(visit);
  if (posts) require_own_form(visit);
  const auto answer = [&] {
    if (!is_scraper(visit, route)) let_in(visit, route.who);
    return route.answer(visit);
  };
  if (!posts || route.only_asks) return answer();
  const std::string sent =
      Json{visit.request.path, visit.form}.dump(-1, ' ', false, Json::error_handler_t::replace);
  net::Response response = repeats_.once(visit.field("csrf"), sha256(sent), answer);
  // A repeated redirect tells nothing, and its first click may have changed the key. A page may hold a
  // secret.
  if (response.status != 303 && visit.caller.seat.empty()) let_in(visit, route.who);
  return response;
}

void Gate::keep_pace(const Visit& visit) {
  if (limit_ == nullptr) return;
  const bool known = visit.keyring.admin || !visit.keyring.seats.empty();
  const std::string who = known ? std::string(browser_key(visit.request)) : visit.request.peer;
  if (const auto wait = limit_->wait_for(who, std::chrono::steady_clock::now())) {
    throw Refusal(Cause::too_fast, fmt::format("Too many requests. Try again in {} s.", wait->count()));
  }
}

}  // namespace cursus::web
