#include "web/api.hpp"

#include <deque>
#include <limits>

#include "cursus/host/brief.hpp"
#include "cursus/host/power_table.hpp"
#include "web/powers/powers.hpp"

namespace cursus::web::powers {
namespace {

net::Response answer_power(const Call& call) {
  const Json request = parse_json(call.request.body, "The request");
  return api::ok(host::power_named(call.request.path.back()).use(call.host, call.caller, request));
}

net::Response answer_log(const Call& call) { return api::ok(host::log_json(call.host, call.caller)); }

net::Response answer_entries(const Call& call) { return api::ok(host::entries_json(call.host, call.caller)); }

net::Response answer_brief(const Call& call) {
  const host::Brief told = host::brief_for(call.host, call.caller);
  Json json{
      {"position", told.position}, {"story", Json::array()}, {"due", Json::array()}, {"held", Json::array()}};
  json["deadline"] = told.deadline ? time_json(*told.deadline).at("iso") : Json();
  for (const host::Brief::Chapter& chapter : told.story)
    json["story"].push_back({{"turn", chapter.turn}, {"events", chapter.events}});
  for (const Prompt& prompt : told.due) json["due"].push_back(prompt.question);
  for (const Problem& order : told.held) json["held"].push_back(order.source);
  return api::ok(json);
}

net::Response answer_sandbox(const Call& call) {
  const api::Body body(call, {"text", "rivals", "dice"});
  std::map<Seat, std::string> texts;
  for (const auto& [seat, text] : body->members("rivals")) {
    if (seat == call.caller.seat) text.refuse("your own orders go in \"text\".");
    texts[seat] = text.text();
  }
  texts[call.caller.seat] = body->text_or("text", "");
  std::optional<std::uint64_t> dice;
  if (const auto number = body->find("dice")) dice = number->number(0, std::numeric_limits<int>::max());
  return api::ok(host::trial_json(host::sandbox(call.host, call.caller, texts, dice)));
}

net::Response answer_invitation(const Call& call) {
  const api::Body body(call, {"invitation"});
  const auto [seat, token] = host::Sessions(call.host).accept(body->at("invitation").text());
  return api::ok({{"campaign", seat.campaign}, {"seat", seat.seat}, {"token", token}});
}

}  // namespace

std::vector<Route> api_routes() {
  using enum host::Access;
  // clang-format off
  std::vector<Route> table{
      {"GET",  "/api/v1/campaigns/{id}/log",     member, answer_log},
      {"GET",  "/api/v1/campaigns/{id}/entries", member, answer_entries},
      {"GET",  "/api/v1/campaigns/{id}/brief",   seat,   answer_brief},
      {"POST", "/api/v1/campaigns/{id}/sandbox", seat,   answer_sandbox},
      {"POST", "/api/v1/invitations",            anyone, answer_invitation},
  };
  // clang-format on
  static std::deque<std::string> patterns;  // a route only points to its own
  for (const host::Power& power : host::powers()) {
    patterns.push_back("/api/v1/campaigns/{id}/powers/" + std::string(power.name));
    table.push_back({"POST", patterns.back(), coordinator, answer_power});
  }
  return table;
}

}  // namespace cursus::web::powers
