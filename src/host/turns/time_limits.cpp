#include "host/turns/time_limits.hpp"

#include <span>
#include <thread>

#include "cursus/host/host.hpp"
#include "cursus/host/mailroom.hpp"
#include "cursus/store/calendar.hpp"
#include "host/calendar/downtime.hpp"
#include "host/calendar/tending.hpp"

namespace cursus::host {
namespace {

/// An answer may lie unread in the mailbox, or have found the server down.
bool limit_has_run(const store::Reader& reader, Time limit, Time now) {
  return !reason_to_wait_for_mail(reader, limit, now) && !is_making_up_time(reader, limit, now);
}

bool limits_wait(const store::Reader& reader, const Campaign& campaign, Time now) {
  const auto calendar = store::calendar(reader, campaign.head.campaign.id);
  if (calendar && (calendar->paused_at || calendar->limits_from > now)) return true;
  return !limit_has_run(reader, campaign.game->next_time_limit().value(), now);
}

void load_games(Host& host, std::span<const std::string> campaigns) {
  try {
    for (const std::string& campaign : campaigns) open_campaign(host, campaign);
  } catch (const std::exception&) {
    return;  // the writer will meet the same fault, and report it
  }
}

}  // namespace

std::optional<Change> overdue_change(const store::Reader& reader, const Campaign& campaign, Time now) {
  if (!campaign.is_due(now) || limits_wait(reader, campaign, now)) return std::nullopt;
  const Sheets sheets = sheets_of(sealed_orders(reader, campaign));
  KeyedDice dice = campaign.dice();
  const std::shared_ptr<Game> game = campaign.game->clone();
  Events events =
      without_refusal([&] { return game->catch_up({.sheets = sheets, .dice = dice, .now = now}); });
  // Otherwise the ticker would add an entry every second, for ever.
  ensure(!Campaign{.game = game}.is_due(now), "catching up applies every time limit that has run out");
  Change change{.kind = entry_kind::time_limit, .now = now, .events = std::move(events), .after = game};
  change.input["sheets"] = sheets;
  return change;
}

Campaign open_for_change(store::Writer& writer, GameCache& cache, std::string_view id, Time now) {
  Campaign campaign = open_campaign(writer, cache, id);
  if (const auto change = overdue_change(writer, campaign, now)) record(writer, campaign, *change);
  return campaign;
}

std::vector<std::string> Host::campaigns_due() {
  std::vector<std::string> due;
  store_.read([&](const store::Reader& reader) {
    const Time now = clock_();
    due = store::campaigns_to_tend(
        reader, now, [&](Time by) { return !reason_to_wait_for_mail(reader, by, now); },
        [&](Time limit) { return limit_has_run(reader, limit, now); });
  });
  return due;
}

void Host::catch_up(std::string_view campaign) {
  const std::exception_ptr failure = catch_up_each({std::string(campaign)}).front();
  if (failure) std::rethrow_exception(failure);
}

std::vector<std::exception_ptr> Host::catch_up_each(const std::vector<std::string>& campaigns) {
  std::vector<store::Store::Work> works;
  works.reserve(campaigns.size());
  for (const std::string& campaign : campaigns)
    works.emplace_back([&](store::Writer& writer) { tend(writer, *cache_, campaign, clock_()); });
  // Only one thread can write, but another can have the games ready for it.
  std::jthread loader;
  if (campaigns.size() > 1)
    loader = std::jthread([&] { load_games(*this, std::span(campaigns).subspan(1)); });
  return store_.write_each(works);
}

}  // namespace cursus::host
