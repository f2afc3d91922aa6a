#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "cursus/store/outbox.hpp"

// Chat hooks, and their part of the outbox. The enums' numbers are stored.
namespace cursus::store {

enum class HookId : std::int64_t {};

enum class ChatService { discord, slack, ntfy };

enum class HookState {
  untried,
  testing,  ///< a test message waits
  working,
  delayed,  ///< its oldest notice will be tried again
  refused,  ///< its last notice was turned down and dropped
  dead,     ///< nothing is posted until it is tested or replaced
};

struct Hook {
  HookId id{};
  Holder owner;  ///< the spectators, for the club's channel
  ChatService service = ChatService::discord;
  std::string url;
  HookState state = HookState::untried;
  std::string reason;
  std::optional<Time> sent_at;
};

std::vector<Hook> hooks(const Reader& reader, std::string_view campaign);
std::optional<Hook> hook_of(const Reader& reader, const Holder& owner);
std::optional<Hook> hook(const Reader& reader, HookId id);
void add_hook(Writer& writer, const Hook& hook);
/// Keeps its state, reason and time sent.
void update_hook(Writer& writer, const Hook& hook);
/// Its notices go with it.
void drop_hook(Writer& writer, const Holder& owner);

struct HookNotice {
  HookId hook{};
  NoticeId notice{};
};

void add_hook_notice(Writer& writer, HookId hook, const Notice& notice);
/// Each hook's oldest notice, if that is due, so that a channel reads in order.
std::vector<HookNotice> hook_notices_due(const Reader& reader, Time now);
std::vector<NoticeId> hook_notices(const Reader& reader, HookId hook);
void set_hook_notices_due(Writer& writer, HookId hook, Time due);
void drop_hook_notices(Writer& writer, HookId hook);

}  // namespace cursus::store
