#include "web/pages/errors.hpp"

#include <algorithm>
#include <array>

#include <spdlog/spdlog.h>

#include "cursus/core/labels.hpp"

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

/// Whether a person typed it. Hidden fields and picks from a list hold keys, and cost nothing to enter again.
bool was_typed(std::string_view name, std::string_view value) {
  constexpr std::array<std::string_view, 13> hidden{"csrf",   "turn",  "revision", "shown", "form",
                                                    "back",   "entry", "agreed",   "read",  "offset",
                                                    "preset", "do",    "page"};
  if (value.empty() || std::ranges::count(hidden, name) > 0) return false;
  const bool is_key = value.find_first_of("_/-") != std::string_view::npos && value.front() >= 'a' &&
                      value.front() <= 'z' && value.find_first_of(" \n@") == std::string_view::npos;
  return !is_key || name.ends_with("text") || name.ends_with("name") || name == "reason";
}

std::string label_of_posted(std::string_view name) {
  for (const std::string_view prefix : {"f.", "option.", "calendar."}) {
    if (name.starts_with(prefix)) name.remove_prefix(prefix.size());
  }
  return label_from_key(name);
}

}  // namespace

net::Response error_page(const Visit& visit, int status, std::string_view message) {
  Json typed = Json::array();
  for (const auto& [name, value] : visit.form) {
    if (was_typed(name, value)) typed.push_back({{"name", label_of_posted(name)}, {"value", value}});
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
    return error_page(visit, status_for(refusal.cause()), labelled(refusal));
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
