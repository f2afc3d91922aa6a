#pragma once

#include <chrono>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "cursus/host/archive.hpp"
#include "cursus/host/hook_address.hpp"

namespace cursus::host {

using store::HookState;

/// All that is shown of a hook. Its address is a secret.
struct HookStatus {
  Seat seat;  ///< the spectators' for the club's channel
  ChatService service = ChatService::discord;
  HookState state = HookState::untried;
  std::string reason;
  std::optional<Time> sent_at;
  int waiting = 0;
};

/// The coordinator's hook is the club's channel, and a player's is their own.
class Chat {
 public:
  explicit Chat(Host& host) : host_(host) {}

  /// Those that may be posted to besides the services' own.
  void allow_hosts(const std::vector<std::string>& hosts);

  std::optional<HookStatus> status(const Caller& caller);
  /// The players' hooks that have died, for the coordinator.
  std::vector<HookStatus> dead_hooks(const Caller& caller);
  /// What waited for another address is dropped. It posts nothing.
  void use_hook(const Caller& caller, ChatService service, std::string_view url);
  void remove_hook(const Caller& caller);
  /// Posts a test message, even to a dead hook, and tries at once whatever waits.
  void test(const Caller& caller);

  /// The spectators' map after a turn. Throws a Refusal unless `code` is from a link that was posted to the
  /// club's present channel.
  Scene map_for_channel(std::string_view campaign, std::string_view turn, std::string_view code);

 private:
  Host& host_;
};

/// All that one chat message is written from.
struct Bulletin {
  ChatService service = ChatService::discord;
  HookAddress address;
  std::string title;
  /// A turn that has ended, as spectators see it. Its headlines go before the lines.
  std::optional<Scene> turn;
  std::vector<std::string> lines;
  std::string link;      ///< it signs nobody in
  std::string map_link;  ///< empty if there is no map
};

/// What became of a post.
struct Delivery {
  HookState state = HookState::working;
  std::string reason;
  std::chrono::seconds retry_after{};  ///< if the service named a wait
};

/// The notices in the outbox that go to hooks.
class ChatOutbox {
 public:
  explicit ChatOutbox(Host& host) : host_(host) {}

  /// At most one for each hook.
  std::vector<store::HookNotice> due();
  /// Nothing if it has gone stale, and then it is dropped. Throws a Refusal if its host is no longer allowed.
  std::optional<Bulletin> open(const store::HookNotice& due);
  void record(const store::HookNotice& due, const Delivery& delivery);

 private:
  Host& host_;
};

}  // namespace cursus::host
