#include <fmt/core.h>

#include "cursus/host/mailroom.hpp"
#include "host/calendar/diary.hpp"
#include "host/calendar/feed.hpp"
#include "host/calendar/tending.hpp"

namespace cursus::host {
namespace {

constexpr std::size_t fixtures_shown = 6;

std::string why_overdue(const store::Reader& reader, const Campaign& campaign, const Diary& diary, Time now) {
  const Time closed = diary.closes_at().value();
  if (reason_to_wait_for_mail(reader, closed, now)) return "The turn waits until the mailbox has been read.";
  if (diary.terms.asks) return "The turn waits for the coordinator to resolve it.";
  if (const auto reason = campaign.game->reason_to_wait())
    return fmt::format("{} The turn waits for that, until {} at the latest.", *reason,
                       diary.terms.zone.words(closed + longest_wait));
  if (now - closed < std::chrono::minutes(10)) return "The turn is about to be resolved.";
  return "The server has not resolved the turn. If it is running, its log says why.";
}

std::string what_follows(const Diary& diary) {
  const Terms& terms = diary.terms;
  std::string words;
  if (diary.deadline) {
    if (terms.grace != Span{})
      words += fmt::format(" Late orders count for {} more.", span_words(terms.grace));
    words += terms.asks ? " Then the coordinator is asked to resolve the turn."
                        : " Then the turn resolves itself.";
  } else {
    words += " The coordinator resolves the turn.";
  }
  if (terms.early)
    words += fmt::format(" It ends sooner if all have been ready for {}.", span_words(*terms.early));
  return words;
}

std::vector<Fixture> fixtures_after(const Terms& terms, Time time) {
  std::vector<Fixture> fixtures;
  while (!terms.schedule.by_hand() && fixtures.size() < fixtures_shown) {
    const Day day = terms.day_after(time);
    time = terms.time_on(day);
    fixtures.push_back({.day = iso_day(day),
                        .time = time,
                        .words = terms.zone.words(time),
                        .skipped = terms.skipped.contains(day)});
  }
  return fixtures;
}

}  // namespace

CalendarView Calendars::view(const Caller& caller) {
  CalendarView shown;
  host_.store().read([&](const store::Reader& reader) {
    const Time now = host_.now();
    const Campaign campaign = open_campaign(reader, host_.cache(), caller.campaign);
    const Diary diary = diary_of(reader, campaign);
    shown = {.turn = campaign.head.turn.name,
             .settings = diary.terms.settings(),
             .status = "The campaign is over.",
             .feed = fmt::format("calendar/{}/{}/{}", caller.campaign, caller.seat,
                                 feed_file(reader, caller).value_or(""))};
    if (campaign.game->over()) return;
    shown.deadline = diary.deadline;
    shown.paused = diary.row.paused_at.has_value();
    shown.overdue = diary.deadline && diary.closes_at() <= now;
    shown.fixtures = fixtures_after(diary.terms, now);
    shown.status = shown.overdue ? fmt::format("The deadline passed at {}. {}",
                                               diary.terms.zone.full_words(*diary.deadline),
                                               why_overdue(reader, campaign, diary, now))
                                 : due_sentence(campaign, diary) + (shown.paused ? "" : what_follows(diary));
  });
  return shown;
}

Json calendar_json(const CalendarView& view) {
  Json dates = Json::array();
  for (const Fixture& fixture : view.fixtures) {
    dates.push_back({{"day", fixture.day},
                     {"time", iso_time(fixture.time)},
                     {"words", fixture.words},
                     {"skipped", fixture.skipped}});
  }
  return {{"turn", view.turn},        {"deadline", view.deadline ? Json(iso_time(*view.deadline)) : Json()},
          {"paused", view.paused},    {"overdue", view.overdue},
          {"status", view.status},    {"settings", view.settings},
          {"dates", std::move(dates)}};
}

}  // namespace cursus::host
