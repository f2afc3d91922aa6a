#include "web/pages/errors.hpp"

#include <spdlog/spdlog.h>

namespace cursus::web {
namespace {

std::string error_title(int status) {
  switch (status) {
    case 401:
    case 403: return "No way through";
    case 404: return "Nothing here";
    case 409: return "The campaign has moved on";
    case 429: return "Not so fast";
    case 500: return "Something broke";
    case 503: return "Try again in a moment";
    default: return "That could not be done";
  }
}

}  // namespace

net::Response error_page(const Visit& visit, int status, std::string_view message) {
  Json typed = Json::array();
  for (const auto& [name, value] : visit.form) {
    if (name != "csrf" && name != "turn" && name != "revision" && name != "shown" && !value.empty())
      typed.push_back({{"name", name}, {"value", value}});
  }
  return show(visit,
              {.file = "error.html",
               .title = error_title(status),
               .values = {{"title", error_title(status)}, {"message", message}, {"typed", std::move(typed)}},
               .status = status});
}

net::Response failure_page(const Visit& visit, const PageRoute& route) {
  try {
    throw;
  } catch (const Refusal& refusal) {
    return error_page(visit, status_for(refusal.cause()), refusal.what());
  } catch (const store::Unavailable& error) {
    spdlog::warn("{} {}: {}", route.method, route.pattern, error.what());
    return error_page(visit, 503, error.what());
  } catch (const std::exception& error) {
    // The cause may speak of anyone's secrets.
    spdlog::error("{} {} by {} of {}: {}", route.method, route.pattern, visit.caller.seat,
                  visit.caller.campaign, error.what());
    return error_page(
        visit, 500,
        "The server failed, and nothing was changed. Try again, and if it fails again tell whoever "
        "runs it: its log has the cause.");
  }
}

}  // namespace cursus::web
