#include "chat/replies.hpp"

#include <algorithm>
#include <cmath>

#include <fmt/core.h>

namespace cursus::chat {
namespace {

constexpr int discord_needs_thread = 220001;

double number_in(const Reply& reply, const char* key) {
  const Json body = Json::parse(reply.body, nullptr, false);
  return body.is_object() && body.contains(key) && body.at(key).is_number() ? body.at(key).get<double>() : 0;
}

/// Discord names it in the body, with a fraction.
std::chrono::seconds wait_asked(const Reply& reply) {
  const double seconds = std::ceil(std::clamp(number_in(reply, "retry_after"), 0.0, 1e6));
  return std::max(reply.retry_after, std::chrono::seconds(static_cast<long>(seconds)));
}

}  // namespace

host::Delivery delivery_of(host::ChatService service, const Reply& reply) {
  using enum host::HookState;
  const std::string_view name = host::chat_service_name(service);
  const int status = reply.status;
  const auto answered = [&](std::string_view meaning) {
    return fmt::format("{} answered {}: {}", name, status, meaning);
  };
  if (status == 0) return {delayed, fmt::format("{} could not be reached: {}.", name, reply.body)};
  if (status < 300) return {};
  if (status < 400) return {dead, answered("it points to another address, and no redirect is followed.")};
  if (status == 429) return {delayed, answered("it has had too many messages for now."), wait_asked(reply)};
  if (status == 408 || status >= 500) return {delayed, answered("it is out of order."), wait_asked(reply)};
  if (status == 401 || status == 403) return {dead, answered("this hook may not post there.")};
  if (status == 404)
    return {dead, answered("the hook has been deleted, or its address was not copied whole.")};
  if (status == 410) return {dead, answered("the channel has been archived.")};
  if (static_cast<int>(std::clamp(number_in(reply, "code"), 0.0, 1e6)) == discord_needs_thread)
    return {
        dead,
        answered("the channel is a forum. Add ?thread_id= and the id of one of its posts to the address.")};
  return {refused, answered("it did not take the message.")};
}

}  // namespace cursus::chat
