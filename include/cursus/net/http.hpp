#pragma once

#include <chrono>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace cursus::net {

/// Names and values in the order sent. A name can repeat.
using Fields = std::vector<std::pair<std::string, std::string>>;

struct Request {
  std::string method;
  std::vector<std::string> path;  ///< its segments, decoded: {"api", "v1"}
  Fields query;                   ///< decoded
  Fields headers;                 ///< the names are in lower case
  std::string body;
  std::string peer;  ///< the client's IP address
  std::chrono::steady_clock::time_point read_at = std::chrono::steady_clock::now();

  [[nodiscard]] std::optional<std::string_view> header(std::string_view lower_case_name) const;
  [[nodiscard]] std::optional<std::string_view> parameter(std::string_view name) const;
  [[nodiscard]] std::optional<std::string_view> cookie(std::string_view name) const;
  /// What follows "Authorization: Bearer".
  [[nodiscard]] std::optional<std::string_view> bearer_token() const;
};

struct Response {
  int status = 200;
  std::string content_type;
  Fields headers;
  std::string body;
  std::shared_ptr<const std::string> kept_body;  ///< from a cache; it is sent instead, with no copy

  [[nodiscard]] const std::string& bytes() const { return kept_body ? *kept_body : body; }
};

/// Called on worker threads, several at a time. It may block. It answers HEAD as it would GET.
using Handler = std::function<Response(const Request&)>;

/// Reads application/x-www-form-urlencoded. Nothing if it is malformed.
std::optional<Fields> read_form(std::string_view body);
/// For a cookie, a query or one segment of a path.
std::string percent_encoded(std::string_view text);
/// True if the request's Accept-Encoding allows it.
bool takes_gzip(const Request& request);
std::string gzipped(std::string_view bytes);

/// An error as application/problem+json (RFC 9457).
Response problem(int status, std::string_view detail);

}  // namespace cursus::net
