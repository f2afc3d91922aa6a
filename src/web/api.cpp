#include "web/api.hpp"

#include <limits>

#include "cursus/host/receipt_json.hpp"
#include "web/api_json.hpp"

namespace cursus::web::api {
namespace {

constexpr const char* the_request = "The request";

host::Submission submission_in(const Call& call) {
  const Body body(call, {"turn", "text", "orders", "revision"});
  host::Submission submission{.turn = body->at("turn").text()};
  if (const auto revision = body->find("revision"))
    submission.replaces = revision->number(0, std::numeric_limits<int>::max());
  if (!body->has("orders")) {
    submission.orders = body->at("text").text();
    return submission;
  }
  if (body->has("text")) body->refuse("give either \"text\" or \"orders\", not both.", Cause::malformed);
  std::vector<Json> orders;
  for (const Input& order : body->at("orders").items()) orders.push_back(order.json());
  submission.orders = std::move(orders);
  return submission;
}

net::Response with_changes(const host::Acknowledgement& answer) {
  Json json = json_of(answer);
  json["changes"] = host::changes_json(answer.changes);
  return ok(json);
}

}  // namespace

Body::Body(const Call& call, const std::vector<std::string_view>& keys)
    : json_(parse_json(call.request.body, the_request)), input_(json_, the_request) {
  input_.only(keys);
}

net::Response ok(const Json& body) {
  return {.content_type = "application/json", .body = body.dump() + '\n'};
}

net::Response health(const Call& /*call*/) { return ok({{"status", "ok"}}); }

net::Response view(const Call& call) { return ok(json_of(call.host.view(call.caller))); }

net::Response map(const Call& call) { return ok(call.host.map(call.caller)); }

net::Response news(const Call& call) { return ok(json_of(call.host.news(call.caller))); }

net::Response report(const Call& call) {
  return ok(json_of(call.host.report(call.caller, call.path.at("turn"))));
}

net::Response sheet(const Call& call) { return ok(json_of(call.host.sheet(call.caller))); }

net::Response submit(const Call& call) {
  return ok(json_of(call.host.submit(call.caller, submission_in(call))));
}

net::Response amend(const Call& call) {
  host::Submission submission = submission_in(call);
  submission.amends = true;
  return with_changes(call.host.submit(call.caller, submission));
}

net::Response remove_order(const Call& call) {
  return with_changes(call.host.remove_order(call.caller, {}, call.path.at("order")));
}

net::Response check(const Call& call) {
  return ok(json_of(call.host.check(call.caller, submission_in(call))));
}

net::Response act(const Call& call) { return ok(json_of(call.host.act(call.caller, submission_in(call)))); }

net::Response resolve(const Call& call) {
  const Body body(call, {"turn", "attempt", "force"});
  host::ResolveRequest request{.turn = body->at("turn").text(), .force = body->flag("force")};
  if (const auto attempt = body->find("attempt"))
    request.attempt = attempt->number(0, std::numeric_limits<int>::max());
  const host::Resolution resolution = call.host.resolve(call.caller, request);
  return ok({{"resolved", resolution.resolved}, {"turn", resolution.next}});
}

}  // namespace cursus::web::api
