// The club's channel and a player's private notices, on their page and in the API.

#include <array>

#include "cursus/core/wording.hpp"
#include "cursus/host/chat.hpp"
#include "cursus/render/map.hpp"
#include "web/api.hpp"
#include "web/topics.hpp"

namespace cursus::web {
namespace {

constexpr int chat_map_width = 1200;

/// In the order of HookState.
constexpr std::array<std::string_view, 6> hook_states{"untried", "testing", "working",
                                                      "delayed", "refused", "dead"};

Json hook_json(host::Host& host, const host::Caller& caller) {
  const auto hook = host::Chat(host).status(caller);
  if (!hook)
    return {{"kind", nullptr}, {"state", "none"}, {"reason", ""}, {"sent_at", nullptr}, {"waiting", 0}};
  return {{"kind", host::chat_service_ids().at(static_cast<std::size_t>(hook->service))},
          {"state", hook_states.at(static_cast<std::size_t>(hook->state))},
          {"reason", hook->reason},
          {"sent_at", hook->sent_at ? time_json(*hook->sent_at).at("iso") : Json()},
          {"waiting", hook->waiting}};
}

host::ChatService service_in(const Input& kind) {
  return static_cast<host::ChatService>(kind.one_of(host::chat_service_ids()));
}

net::Response get_hook(const Call& call) { return api::ok(hook_json(call.host, call.caller)); }

net::Response put_hook(const Call& call) {
  const api::Body body(call, {"kind", "url"});
  host::Chat(call.host).use_hook(call.caller, service_in(body->at("kind")), body->at("url").text());
  return get_hook(call);
}

net::Response delete_hook(const Call& call) {
  host::Chat(call.host).remove_hook(call.caller);
  return get_hook(call);
}

net::Response post_hook_test(const Call& call) {
  host::Chat(call.host).test(call.caller);
  return get_hook(call);
}

/// For chat_status.html.
Json hook_values(const Visit& visit) {
  Json values{{"club", visit.caller.seat == coordinator_seat}, {"hook", nullptr}};
  if (const auto hook = host::Chat(visit.host).status(visit.caller)) {
    values["hook"] = {{"service", host::chat_service_name(hook->service)},
                      {hook_states.at(static_cast<std::size_t>(hook->state)), true},
                      {"reason", hook->reason},
                      {"sent", hook->sent_at ? time_json(*hook->sent_at) : Json()},
                      {"waiting", counted(hook->waiting, "notice")}};
  }
  return values;
}

Json channel_card(const Visit& visit) {
  Json card = hook_values(visit);
  card["stopped"] = Json::array();
  for (const host::HookStatus& hook : host::Chat(visit.host).dead_hooks(visit.caller))
    card["stopped"].push_back({{"name", visit.situation.name_of(hook.seat)}, {"reason", hook.reason}});
  return card;
}

Json own_hook_card(const Visit& visit) {
  return is_among(visit.caller.seat, Who::faction) ? hook_values(visit) : Json();
}

/// An address that was typed is never sent back.
net::Response chat_page(const Visit& visit, const Refusal* refusal) {
  Json values = hook_values(visit);
  const Json state = hook_json(visit.host, visit.caller);
  const Json chosen = refusal != nullptr ? Json(visit.field("kind")) : state.at("kind");
  values[chosen == "slack" ? "slack" : chosen == "ntfy" ? "ntfy" : "discord"] = true;
  if (refusal != nullptr) values["error"] = refusal->what();
  net::Response response = show(
      visit,
      {.file = "chat.html", .title = "Chat", .values = std::move(values), .status = status_for(refusal)});
  if (refusal == nullptr && state.at("state") == "testing") response.headers.emplace_back("Refresh", "1");
  return response;
}

net::Response show_chat(const Visit& visit) { return chat_page(visit, nullptr); }

/// ntfy's app shows a topic without its server.
std::string pasted_hook(host::ChatService service, std::string typed) {
  if (service != host::ChatService::ntfy || typed.find_first_of("./:") != std::string::npos) return typed;
  return "ntfy.sh/" + typed.erase(0, typed.find_first_not_of(' '));
}

net::Response change_chat(const Visit& visit) {
  host::Chat chat(visit.host);
  if (visit.field("do") == "remove") {
    chat.remove_hook(visit.caller);
    return redirect(visit, visit.url("chat"), "Nothing more will be posted there.");
  }
  try {
    if (visit.field("do") != "test") {
      const Json kind = visit.field("kind");
      const host::ChatService service = service_in(Input(kind, "The service"));
      chat.use_hook(visit.caller, service, pasted_hook(service, visit.field("url")));
    }
    chat.test(visit.caller);
  } catch (const Refusal& refusal) {
    return chat_page(visit, &refusal);
  }
  return redirect(visit, visit.url("chat"));
}

net::Response channel_map(const Visit& visit) {
  const host::Scene scene =
      host::Chat(visit.host)
          .map_for_channel(visit.path.at("campaign"), visit.path.at("turn"), visit.path.at("code"));
  return {.content_type = "image/png", .body = render::map_png(scene, chat_map_width)};
}

}  // namespace

Topic chat_topic() {
  constexpr auto actor = host::Access::actor;
  return {.api = {{"GET", "/api/v1/campaigns/{id}/chat", actor, get_hook},
                  {"PUT", "/api/v1/campaigns/{id}/chat", actor, put_hook},
                  {"DELETE", "/api/v1/campaigns/{id}/chat", actor, delete_hook},
                  {"POST", "/api/v1/campaigns/{id}/chat/test", actor, post_hook_test}},
          .pages = {{"GET", "/c/{campaign}/{seat}/chat", Who::actor, show_chat},
                    {"POST", "/c/{campaign}/{seat}/chat", Who::actor, change_chat},
                    {"GET", "/chat/{campaign}/{turn}/{code}/map.png", Who::anyone, channel_map}},
          .desk = channel_card,
          .seat = own_hook_card};
}

}  // namespace cursus::web
