#include "cursus/host/chronicles.hpp"

#include <fmt/core.h>

#include "cursus/core/tabletop.hpp"
#include "cursus/store/bots.hpp"
#include "host/campaigns/campaign.hpp"
#include "host/campaigns/secrets.hpp"

namespace cursus::host {

Chronicle Chronicles::read(const Caller& caller) const {
  const Caller anyone{caller.campaign, Seat(spectator_seat)};
  const auto table = open_campaign(host_, caller.campaign).game->pages().tabletop();
  return {.situation = host_.situation(anyone),
          .scenes = Archive(host_).scenes(anyone),
          .battles = Stories(host_).battles(anyone),
          .roll_of_honour = table ? table->roll_of_honour() : Json()};
}

std::optional<std::string> Chronicles::page(const Caller& caller) const {
  const auto link = host_.store().read(
      [&](const store::Reader& reader) { return store::chronicle_link(reader, caller.campaign); });
  return link ? std::optional(fmt::format("chronicle/{}/{}", caller.campaign, *link)) : std::nullopt;
}

std::optional<std::string> Chronicles::set_public(const Caller& caller, bool is_public) {
  require(caller, Access::coordinator);
  host_.store().write([&](store::Writer& writer) {
    if (store::chronicle_link(writer, caller.campaign).has_value() == is_public) return;
    if (store::is_solo_game(writer, caller.campaign))
      throw Refusal(Cause::forbidden, "The chronicle of a game alone cannot be published.");
    store::set_chronicle_link(writer, caller.campaign,
                              is_public ? std::optional(random_hex(24)) : std::nullopt);
  });
  return page(caller);
}

Caller Chronicles::reader_at(std::string_view campaign, std::string_view link) const {
  const auto published = host_.store().read(
      [&](const store::Reader& reader) { return store::chronicle_link(reader, campaign); });
  if (!published || hash_of(*published) != hash_of(link))
    throw Refusal(Cause::not_found, "No chronicle is published at this address. It may have been withdrawn.");
  return {std::string(campaign), Seat(spectator_seat)};
}

}  // namespace cursus::host
