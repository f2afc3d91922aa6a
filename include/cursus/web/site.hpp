#pragma once

#include <algorithm>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "cursus/host/host.hpp"
#include "cursus/net/http.hpp"
#include "cursus/net/rate_limit.hpp"
#include "cursus/web/routes.hpp"

namespace cursus::web {

class Gate;
class MailSetup;
class Metrics;
class ViewCache;

struct SiteOptions {
  /// "https://club.example/cursus/", if a proxy serves the site and takes that path off. Ends in a slash.
  std::string public_url;
  std::vector<std::string> demos;  ///< the campaigns in which a visitor can sit in any seat
  MailSetup* mail = nullptr;

  [[nodiscard]] bool is_demo(std::string_view campaign) const {
    return std::ranges::count(demos, campaign) > 0;
  }
  [[nodiscard]] std::string origin() const { return public_url.substr(0, path_start()); }
  [[nodiscard]] std::string root() const {
    return public_url.empty() ? "/" : public_url.substr(path_start());
  }

 private:
  [[nodiscard]] std::size_t path_start() const { return public_url.find('/', public_url.find("//") + 2); }
};

/// Finds a request's route, checks who is calling, and turns whatever goes wrong into a status.
class Site {
 public:
  /// With no rate there is no limit.
  Site(host::Host& host, std::optional<net::Rate> rate, SiteOptions options = {});
  ~Site();
  Site(const Site&) = delete;
  Site& operator=(const Site&) = delete;

  /// Does not throw. Safe between threads.
  net::Response answer(const net::Request& request);
  /// A view that was sent before and still holds, if that is what is asked for. It never waits.
  std::optional<net::Response> answer_at_once(const net::Request& request);
  /// The seat that a request has a right to speak for, or else its address. See net::CallerOf.
  [[nodiscard]] std::optional<std::string> caller_of(const net::Request& request, bool may_wait) const;

 private:
  net::Response follow(const Route& route, Call& call);
  std::optional<net::Response> over_limit(const std::optional<host::Caller>& caller,
                                          const net::Request& request);

  host::Host& host_;
  std::optional<net::RateLimit> limit_;
  std::unique_ptr<Metrics> metrics_;
  std::unique_ptr<ViewCache> views_;
  std::unique_ptr<Gate> pages_;
};

}  // namespace cursus::web
