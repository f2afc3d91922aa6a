#pragma once

#include "web/designer/designer.hpp"
#include "web/metrics.hpp"
#include "web/pages/repeats.hpp"
#include "web/pages/table.hpp"

namespace cursus::web {

/// The way to every page: who is asking, whether they may, and a page for whatever goes wrong.
class Gate {
 public:
  Gate(host::Host& host, SiteOptions options, net::RateLimit* limit, Metrics& metrics)
      : host_(host), options_(std::move(options)), limit_(limit), metrics_(metrics) {}

  /// Nothing if there is no such page and the caller is not a browser.
  std::optional<net::Response> answer(const net::Request& request);

 private:
  net::Response follow(const PageRoute& route, Visit& visit);
  void keep_pace(const Visit& visit);

  host::Host& host_;
  SiteOptions options_;
  net::RateLimit* limit_;  ///< null if there is none
  Metrics& metrics_;
  Repeats repeats_;
  DesignerJobs designer_;
};

}  // namespace cursus::web
