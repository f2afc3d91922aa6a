#include <algorithm>

#include "cursus/core/recent.hpp"
#include "cursus/host/powers.hpp"
#include "cursus/store/lineage.hpp"
#include "host/powers/deeds.hpp"

namespace cursus::host {
namespace {

/// The answer is kept, since every body would have to be unpacked for each look at the log.
bool is_the_coordinators(const store::Reader& reader, store::EntryId entry, const std::string& hash) {
  static Recent<bool> answers(4096);
  if (const auto known = answers.find(hash)) return *known;
  const bool answer = store::first_phase(reader, entry) == coordinator_phase;
  answers.keep(hash, std::make_shared<const bool>(answer));
  return answer;
}

}  // namespace

std::vector<LogEntry> public_log(Host& host, const Caller& caller) {
  std::vector<LogEntry> log;
  host.store().read([&](const store::Reader& reader) {
    const Campaign campaign = open_campaign(reader, host.cache(), caller.campaign);
    const std::vector<store::EntryId> line = store::line_to(reader, campaign.head.entry.value());
    for (const auto& [id, hash] : store::entry_hashes(reader, caller.campaign)) {
      if (!is_the_coordinators(reader, id, hash)) continue;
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
