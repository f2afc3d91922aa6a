#pragma once

#include "cursus/web/routes.hpp"

/// The JSON API, as docs/openapi.json describes it.
namespace cursus::web::api {

/// A request's JSON. Throws a Refusal if it is malformed, or has a key that is not among `keys`.
class Body {
 public:
  Body(const Call& call, const std::vector<std::string_view>& keys);
  Body(const Body&) = delete;
  Body& operator=(const Body&) = delete;

  const Input* operator->() const { return &input_; }

 private:
  Json json_;
  Input input_;  ///< points into json_
};

/// An answer in JSON.
net::Response ok(const Json& body);

net::Response health(const Call& call);
net::Response view(const Call& call);
net::Response map(const Call& call);
net::Response news(const Call& call);
net::Response report(const Call& call);
net::Response sheet(const Call& call);
net::Response submit(const Call& call);
net::Response amend(const Call& call);
net::Response remove_order(const Call& call);
net::Response check(const Call& call);
net::Response act(const Call& call);
net::Response resolve(const Call& call);

}  // namespace cursus::web::api
