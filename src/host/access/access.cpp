#include "cursus/host/access.hpp"

#include "cursus/host/host.hpp"
#include "host/access/known_tokens.hpp"
#include "host/bots/visitors.hpp"
#include "host/campaigns/campaign.hpp"
#include "host/campaigns/secrets.hpp"

namespace cursus::host {

void require(const Caller& caller, Access access) {
  if (access == Access::anyone || access == Access::member) return;
  const bool coordinates = caller.seat == coordinator_seat;
  if (access == Access::coordinator && !coordinates) {
    throw Refusal(Cause::forbidden, "Only the coordinator can do this.");
  }
  if (caller.seat == spectator_seat) throw Refusal(Cause::forbidden, "A spectator can only watch.");
  if (access == Access::seat && coordinates) {
    throw Refusal(Cause::forbidden,
                  "The coordinator has no orders, and sees nobody's. Use the token of a faction's seat.");
  }
}

std::optional<Caller> Host::recognise(std::string_view token, store::Instant as_of) {
  return tokens_->find(hash_of(token), tokens_->version(as_of));
}

std::optional<Caller> Host::identify(std::string_view token) {
  const std::string hash = hash_of(token);
  const auto version = tokens_->version();
  std::optional<Caller> caller = tokens_->find(hash, version);
  if (caller) return caller;
  bool first_use = false;
  store_.read([&](const store::Reader& reader) {
    caller = reader.holder(hash);
    first_use =
        caller && (caller->seat != coordinator_seat || caller->partner > 0) && !reader.is_taken(*caller);
  });
  if (first_use) store_.write([&](store::Writer& writer) { take_seat(writer, *this, *caller); });
  if (caller) tokens_->keep(hash, *caller, version);
  return caller;
}

void Host::admit(const Caller& caller, std::string_view campaign) {
  if (caller.campaign == campaign) return;
  store_.read([&](const store::Reader& reader) {
    if (!reader.has_campaign(campaign)) throw no_such_campaign();
  });
  throw Refusal(Cause::forbidden, "This token belongs to another campaign.");
}

}  // namespace cursus::host
