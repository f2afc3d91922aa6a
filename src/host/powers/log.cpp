#include <algorithm>

#include "cursus/host/powers.hpp"
#include "cursus/store/lineage.hpp"
#include "host/powers/deeds.hpp"

namespace cursus::host {

std::vector<LogEntry> public_log(Host& host, const Caller& caller) {
  std::vector<LogEntry> log;
  host.store().read([&](const store::Reader& reader) {
    const Campaign campaign = open_campaign(reader, host.cache(), caller.campaign);
    const std::vector<store::EntryId> line = store::line_to(reader, campaign.head.entry.value());
    for (const store::EntryId id : store::entries_of_phase(reader, caller.campaign, coordinator_phase)) {
      const store::PastEntry entry = store::past_entry(reader, id);
      const Json body = Json::parse(entry.body);
      const auto kind = body.at("kind").get<std::string>();
      for (Event& event : events_in(body, spectator_seat)) {
        if (event.phase != coordinator_phase) continue;
        log.push_back({.turn = entry.turn.name,
                       .turn_title = campaign.game->turn_title(entry.turn.name),
                       .time = Time(std::chrono::seconds(body.at("now").get<std::int64_t>())),
                       .kind = event.kind,
                       .deed = event.facts.contains("deed") ? event.facts["deed"] : event.text,
                       .reason = event.facts["reason"],
                       .taken_back = (kind == entry_kind::amendment || kind == entry_kind::ending) &&
                                     !std::ranges::binary_search(line, id)});
      }
    }
  });
  return log;
}

}  // namespace cursus::host
