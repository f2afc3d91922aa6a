#include "host/calendar/downtime.hpp"

#include <algorithm>

#include "cursus/host/calendar.hpp"

namespace cursus::host {
namespace {

constexpr Span pulse_interval = std::chrono::minutes(5);
/// Anything shorter is a restart, or a queue of other campaigns.
constexpr Span least_downtime = std::chrono::minutes(15);
constexpr Span most_made_up = std::chrono::days(1);
/// A server that is on for an hour a day must still get through its turns.
constexpr int most_reprieves = 3;

constexpr std::string_view pulse_setting = "ticker.seen_at";
constexpr std::string_view down_setting = "ticker.down_at";
constexpr std::string_view back_setting = "ticker.back_at";
constexpr std::string_view set_back_setting = "ticker.set_back_from";

std::optional<Time> pulse_time(const store::Reader& reader, std::string_view key) {
  const auto value = reader.setting(key);
  return value ? std::optional(Time(Span(std::stoll(*value)))) : std::nullopt;
}

void set_pulse_time(store::Writer& writer, std::string_view key, Time time) {
  writer.set(key, std::to_string(time.time_since_epoch().count()));
}

Time room_after(const Diary& diary, Time back, Time now) {
  return std::chrono::ceil<std::chrono::hours>(back + std::min(most_made_up, diary.terms.fair_time(now)));
}

/// The deadline as it would have been, had the clock not been ahead when the calendar was last changed.
std::optional<Time> true_deadline(const Diary& diary, Time now) {
  const store::Calendar& row = diary.row;
  if (row.changed_at <= now) return diary.standing();
  if (row.reprieved_from) return row.reprieved_from > now ? *row.reprieved_from : room_after(diary, now, now);
  const bool by_schedule = diary.standing() == diary.terms.fair_deadline(row.changed_at);
  return by_schedule ? diary.terms.fair_deadline(now) : diary.standing();
}

void put_calendar_right(store::Writer& writer, GameCache& cache, std::string_view id, Time now) {
  Campaign campaign = open_campaign(writer, cache, id);
  if (campaign.game->over()) return;
  Diary diary = diary_of(writer, campaign);
  store::Calendar& row = diary.row;
  if (row.passed && row.changed_at <= now && diary.closes_at() <= now) {
    // It is overdue by the true clock as well, but may have been put to sleep by the false one.
    row.told_at = std::min(row.told_at, std::optional(now));
    row.wake_at = now;
    return store::put_calendar(writer, id, row);
  }
  const bool was_misled = row.changed_at > now;
  if (was_misled && row.reprieved_from) --row.reprieves;
  if (was_misled && row.paused_at) row.paused_at = std::min(*row.paused_at, now);
  if (was_misled) row.limits_from = std::min(row.limits_from, std::optional<Time>(now + most_made_up));
  diary.move_deadline(true_deadline(diary, now), now);
  if (was_misled)
    note_deadline_moved(writer, campaign, diary, "the server's clock was wrong for a while", now);
  publish(writer, campaign, diary, now);
}

/// One campaign that fails stops no other, and is reported when it is next tended.
void put_calendars_right(Host& host, Time now) {
  const std::vector<std::string> ids =
      host.store().read([&](const store::Reader& reader) { return store::calendars_ahead_of(reader, now); });
  std::vector<store::Store::Work> works{[&](store::Writer& writer) { store::bring_back_mail(writer, now); }};
  for (const std::string& id : ids)
    works.emplace_back([&](store::Writer& writer) { put_calendar_right(writer, host.cache(), id, now); });
  if (const std::exception_ptr failure = host.store().write_each(works).front())
    std::rethrow_exception(failure);
}

}  // namespace

void Calendars::pulse(Time up_since) {
  const Time now = host_.now();
  Time seen;
  const bool was_ahead = host_.store().read([&](const store::Reader& reader) {
    seen = pulse_time(reader, pulse_setting).value_or(up_since);
    // The clock is back in what was taken for downtime. One that is set back further is itself the wrong one.
    return now < seen && now < pulse_time(reader, back_setting) && now >= pulse_time(reader, down_setting);
  });
  if (std::chrono::abs(now - seen) < pulse_interval) return;
  if (was_ahead) put_calendars_right(host_, now);
  host_.store().write([&](store::Writer& writer) {
    set_pulse_time(writer, pulse_setting, now);
    if (was_ahead) return set_pulse_time(writer, back_setting, pulse_time(writer, down_setting).value());
    if (now < seen) return set_pulse_time(writer, set_back_setting, seen);
    // A clock that was behind and has caught up again is no downtime.
    const Time set_back_from = pulse_time(writer, set_back_setting).value_or(seen);
    const Time down = set_back_from <= now ? std::max(seen, set_back_from) : seen;
    if (now - down <= least_downtime) return;
    set_pulse_time(writer, down_setting, down);
    set_pulse_time(writer, back_setting, now);
  });
}

std::optional<Time> deadline_after_downtime(const store::Reader& reader, const Diary& diary, Time now) {
  if (diary.row.reprieves >= most_reprieves) return std::nullopt;
  if (now - diary.closes_at().value() > least_downtime) return room_after(diary, now, now);

  if (!is_making_up_time(reader, now, now)) return std::nullopt;
  const Time later = room_after(diary, pulse_time(reader, back_setting).value(), now);
  return later > now ? std::optional(later) : std::nullopt;
}

bool is_making_up_time(const store::Reader& reader, Time due, Time now) {
  const auto down = pulse_time(reader, down_setting);
  const auto back = pulse_time(reader, back_setting);
  if (!down || !back || due < *down || now < *back) return false;
  return now < *back + std::min(most_made_up, *back - *down);
}

}  // namespace cursus::host
