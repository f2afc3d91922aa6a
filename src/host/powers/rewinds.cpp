#include "cursus/host/rewinds.hpp"

#include <fmt/core.h>

#include "cursus/core/wording.hpp"
#include "cursus/store/lineage.hpp"
#include "host/bots/seats.hpp"
#include "host/calendar/turns.hpp"
#include "host/powers/going_back.hpp"
#include "host/turns/resolution.hpp"

namespace cursus::host {
namespace {

/// The entry that the head was at when a turn opened, looking back from one within it.
store::EntryId opening_of(const store::Reader& reader, store::EntryId last, std::string_view turn) {
  store::PastEntry entry = store::past_entry(reader, last);
  while (entry.parent && entry.turn.name == turn) entry = store::past_entry(reader, *entry.parent);
  return entry.id;
}

}  // namespace

std::string reopening_warning(Host& host, const Caller& caller) {
  return host.store().read(
      [&](const store::Reader& reader) { return shown_by_export(reader, caller.campaign); });
}

Done rewind(Host& host, const Caller& caller, const RewindRequest& request) {
  return use_power(host, caller, {.reason = request.reason}, Needs::nothing, [&](PowerUse& power) {
    store::Writer& writer = power.writer;
    Campaign& campaign = power.campaign;
    store::Head& head = campaign.head;
    const auto closed = writer.closed_turn(caller.campaign, request.turn);
    if (!closed && !(request.from_start && request.turn == head.turn.name)) {
      throw Refusal(Cause::conflict,
                    fmt::format("{} has not been resolved, so it cannot be rewound. The campaign is at {}.",
                                quoted_briefly(request.turn), head.turn.name));
    }
    const store::Turn old = closed ? closed->turn : head.turn;
    require_attempt(old, request.attempt);
    const store::EntryId last =
        closed ? store::past_entry(writer, closed->last_entry).parent.value() : head.entry.value();
    const Campaign left = campaign;
    go_back(power, request.from_start ? opening_of(writer, last, old.name) : last);
    open_with_new_secrets(power, old.name, Renewal::rewind);
    const std::string due = reopen_turn(writer, campaign, left, old.id, power.now);

    const std::string title = campaign.game->turn_title(old.name);
    Change change = power.proclaim(
        "rewind",
        fmt::format(
            "{}The coordinator rewound the campaign to {}. That turn's sealed orders stand as they were, and "
            "can be changed. All dice are new.{}",
            own_up_to_export(power),
            request.from_start ? "the start of " + title : "just before the resolution of " + title, due));
    mark_as_renewal(power, change, Renewal::rewind, left.head.hash);
    power.enter(change);
    let_bots_play(writer, campaign, power.now);
  });
}

}  // namespace cursus::host
