#include "host/campaigns/campaign.hpp"

#include <fmt/core.h>

#include "cursus/core/wording.hpp"
#include "cursus/host/host.hpp"

namespace cursus::host {

bool Campaign::is_due(Time now) const {
  const auto limit = game->next_time_limit();
  return !game->over() && limit && *limit <= now;
}

void Campaign::require_turn(std::string_view turn) const {
  if (game->over()) throw Refusal(Cause::conflict, "The campaign is over, so nothing in it can change.");
  if (turn == head.turn.name) return;
  throw Refusal(Cause::conflict, fmt::format("The turn being played is {}, not {}. Nothing was changed.",
                                             head.turn.name, quoted_briefly(turn)));
}

Refusal no_such_campaign() { return {Cause::not_found, "There is no campaign with that id."}; }

store::Head head_of(const store::Reader& reader, std::string_view campaign) {
  auto head = reader.head(campaign);
  if (!head) throw no_such_campaign();
  return std::move(*head);
}

Campaign open_campaign(const store::Reader& reader, GameCache& cache, std::string_view campaign) {
  Campaign opened{.head = head_of(reader, campaign)};
  opened.game = cache.game(reader, opened.head);
  return opened;
}

Campaign open_campaign(Host& host, std::string_view campaign) {
  return host.store().read(
      [&](const store::Reader& reader) { return open_campaign(reader, host.cache(), campaign); });
}

}  // namespace cursus::host
