#include "net/target.hpp"

#include <charconv>

#include <boost/url/grammar/hexdig_chars.hpp>
#include <boost/url/parse.hpp>
#include <boost/url/url_view.hpp>

#include "cursus/net/server.hpp"

namespace cursus::net {

namespace {

/// Browsers send as they are some characters that RFC 3986 forbids, and in a query a "%" that starts no
/// escape.
std::string as_a_url(std::string_view target) {
  const auto is_hex = [&](std::size_t at) {
    return at < target.size() && boost::urls::grammar::hexdig_chars(target[at]);
  };
  const std::size_t query = target.find('?');
  const std::size_t start = target.starts_with('/') ? 0 : query;  // an IPv6 host keeps its brackets
  std::string url;
  url.reserve(target.size());
  for (std::size_t at = 0; at < target.size(); ++at) {
    const bool is_bare =
        at >= start && std::string_view("[]{}|^`\\").find(target[at]) != std::string_view::npos;
    const bool is_stray = at > query && target[at] == '%' && !(is_hex(at + 1) && is_hex(at + 2));
    if (is_bare || is_stray) {
      url += percent_encoded(target.substr(at, 1));
    } else {
      url += target[at];
    }
  }
  return url;
}

}  // namespace

bool read_target(std::string_view target, Request& request) {
  const std::string text = as_a_url(target);
  const auto url =
      target.starts_with('/') ? boost::urls::parse_origin_form(text) : boost::urls::parse_absolute_uri(text);
  if (!url) return false;
  request.path.reserve(url->segments().size());
  for (std::string segment : url->segments()) request.path.push_back(std::move(segment));
  if (!request.path.empty() && request.path.back().empty()) request.path.pop_back();
  for (auto parameter : url->params()) {
    request.query.emplace_back(std::move(parameter.key), std::move(parameter.value));
  }
  return true;
}

std::optional<Address> parse_address(std::string_view text) {
  const std::size_t colon = text.rfind(':');
  if (colon == std::string_view::npos || colon == 0) return std::nullopt;
  std::string_view host = text.substr(0, colon);
  if (host.starts_with('[') && host.ends_with(']')) host = host.substr(1, host.size() - 2);
  Address address{.host = std::string(host)};
  const char* const end = text.data() + text.size();
  const auto [stop, error] = std::from_chars(text.data() + colon + 1, end, address.port);
  if (error != std::errc{} || stop != end || host.empty()) return std::nullopt;
  return address;
}

}  // namespace cursus::net
