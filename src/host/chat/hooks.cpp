// Setting, testing and removing a hook.

#include <algorithm>

#include <fmt/core.h>

#include "cursus/host/chat.hpp"
#include "host/access/addresses.hpp"
#include "host/campaigns/secrets.hpp"
#include "host/chat/posting.hpp"

namespace cursus::host {
namespace {

constexpr std::string_view chat_hosts_setting = "chat.hosts";

/// The channel is the club's, so it outlasts a coordinator.
store::Holder hook_owner(const Caller& caller) {
  require(caller, Access::actor);
  return caller.seat == coordinator_seat ? store::Holder{caller.campaign, Seat(spectator_seat)} : caller;
}

HookStatus status_of(const store::Reader& reader, const store::Hook& hook) {
  return {.seat = hook.owner.seat,
          .service = hook.service,
          .state = hook.state,
          .reason = hook.reason,
          .sent_at = hook.sent_at,
          .waiting = static_cast<int>(store::hook_notices(reader, hook.id).size())};
}

}  // namespace

std::vector<std::string> listed_chat_hosts(const store::Reader& reader) {
  return Json::parse(reader.setting(chat_hosts_setting).value_or("[]")).get<std::vector<std::string>>();
}

void Chat::allow_hosts(const std::vector<std::string>& hosts) {
  host_.store().write([&](store::Writer& writer) {
    if (hosts != listed_chat_hosts(writer)) writer.set(chat_hosts_setting, Json(hosts).dump());
  });
}

std::optional<HookStatus> Chat::status(const Caller& caller) {
  return host_.store().read([&](const store::Reader& reader) {
    const auto hook = store::hook_of(reader, hook_owner(caller));
    return hook ? std::optional(status_of(reader, *hook)) : std::nullopt;
  });
}

std::vector<HookStatus> Chat::dead_hooks(const Caller& caller) {
  require(caller, Access::coordinator);
  std::vector<HookStatus> dead;
  host_.store().read([&](const store::Reader& reader) {
    for (const store::Hook& hook : store::hooks(reader, caller.campaign)) {
      if (hook.state == HookState::dead && hook.owner.seat != spectator_seat)
        dead.push_back(status_of(reader, hook));
    }
  });
  return dead;
}

void Chat::use_hook(const Caller& caller, ChatService service, std::string_view url) {
  const store::Holder owner = hook_owner(caller);
  host_.store().write([&](store::Writer& writer) {
    const std::string allowed = allowed_hook(service, url, listed_chat_hosts(writer)).url();
    const auto old = store::hook_of(writer, owner);
    if (old && old->service == service && old->url == allowed && old->state != HookState::dead) return;
    store::drop_hook(writer, owner);
    store::add_hook(writer, {.owner = owner, .service = service, .url = allowed});
  });
}

void Chat::remove_hook(const Caller& caller) {
  host_.store().write([&](store::Writer& writer) { store::drop_hook(writer, hook_owner(caller)); });
}

void Chat::test(const Caller& caller) {
  host_.store().write([&](store::Writer& writer) {
    auto hook = store::hook_of(writer, hook_owner(caller));
    if (!hook) throw Refusal(Cause::conflict, "There is no hook to test. Give its address first.");
    hook->state = HookState::testing;
    hook->reason.clear();
    store::update_hook(writer, *hook);
    store::set_hook_notices_due(writer, hook->id, host_.now());
    const auto is_test = [&](store::NoticeId id) {
      return chat_note_in(store::notice(writer, id).value()).is_test;
    };
    if (std::ranges::any_of(store::hook_notices(writer, hook->id), is_test)) return;
    post_to_hook(writer, open_campaign(writer, host_.cache(), caller.campaign), *hook,
                 {.subject = "A test",
                  .lines = {caller.seat == coordinator_seat
                                ? "It works. This channel will get the campaign's public news."
                                : "It works. You will be told here when it is your turn."},
                  .is_test = true},
                 host_.now());
  });
}

std::string map_code(const store::Reader& reader, const store::Hook& hook, std::string_view turn) {
  return derived_code(reader, fmt::format("chat-map/{}/{}/{}", hook.owner.campaign, hash_of(hook.url), turn),
                      24);
}

Scene Chat::map_for_channel(std::string_view campaign, std::string_view turn, std::string_view code) {
  const Caller club{std::string(campaign), Seat(spectator_seat)};
  const bool was_posted = host_.store().read([&](const store::Reader& reader) {
    const auto hook = store::hook_of(reader, club);
    return hook && hash_of(code) == hash_of(map_code(reader, *hook, turn));
  });
  if (was_posted) {
    if (Scene scene = Archive(host_).after(club, turn); scene.has_map()) return scene;
  }
  throw Refusal(Cause::not_found, "There is no such map.");
}

}  // namespace cursus::host
