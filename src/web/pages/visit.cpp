#include "web/pages/visit.hpp"

#include <fmt/chrono.h>

#include "cursus/core/strings.hpp"
#include "cursus/core/wording.hpp"
#include "web/pages/cookies.hpp"

namespace cursus::web {

std::string Visit::field(std::string_view name) const {
  const std::vector<std::string> values = fields(name);
  return values.empty() ? "" : values.front();
}

std::vector<std::string> Visit::fields(std::string_view name) const {
  std::vector<std::string> values;
  for (const auto& [key, value] : form) {
    if (key == name) values.push_back(value);
  }
  return values;
}

std::string Visit::site_url(std::string_view page) const { return options.root() + std::string(page); }

std::string Visit::url(std::string_view page) const { return url(caller, page); }

std::string Visit::url(const host::Caller& seat, std::string_view page) const {
  return site_url(
      fmt::format("c/{}/{}/{}", net::percent_encoded(seat.campaign), net::percent_encoded(seat.seat), page));
}

std::string Visit::full_url(std::string_view page) const { return origin_of(*this) + site_url(page); }

Visit as_it_stands(Visit visit) {
  visit.situation = visit.host.situation(visit.caller);
  return visit;
}

Entries fields_under(const net::Fields& fields, std::string_view prefix) {
  Entries entries;
  for (const auto& [name, value] : fields) {
    if (name.starts_with(prefix)) entries[name.substr(prefix.size())] = value;
  }
  return entries;
}

int posted_count(std::string_view text, std::string_view what, int most) {
  if (text.empty()) return 0;
  if (const auto count = parse_number(text, 0, most)) return *count;
  throw Refusal(Cause::impossible, fmt::format("For {} give a whole number from 0 to {}, not {}.", what, most,
                                               quoted_briefly(text)));
}

net::Response redirect(const Visit& visit, std::string url, std::string_view notice) {
  net::Response response{.status = 303, .headers = {{"Location", std::move(url)}}};
  if (!notice.empty()) leave_notice(visit, response, notice);
  return response;
}

Json time_json(Time time) {
  const std::tm parts = fmt::gmtime(static_cast<std::time_t>(time.time_since_epoch().count()));
  return {{"iso", fmt::format("{:%Y-%m-%dT%H:%M:%SZ}", parts)},
          {"utc", fmt::format("{0:%a} {1} {0:%b %Y, %H:%M} UTC", parts, parts.tm_mday)}};
}

}  // namespace cursus::web
