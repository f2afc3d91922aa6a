#include "host/calendar/turns.hpp"

#include <algorithm>

#include "host/calendar/diary.hpp"
#include "host/sheets/opening.hpp"

namespace cursus::host {
namespace {

void open_diary(store::Writer& writer, const Campaign& campaign, Diary& diary, std::optional<Time> deadline,
                Time now) {
  const bool is_over = campaign.game->over();
  const std::optional<Time> standing = diary.deadline ? diary.deadline : diary.row.paused_deadline;
  diary.row.reprieves = diary.row.silent_turns = 0;
  diary.move_deadline(is_over ? std::nullopt : deadline, now);
  // The end takes a deadline away as a pause does, and it too can be undone.
  if (is_over) diary.row.paused_deadline = standing;
  publish(writer, campaign, diary, now);
}

std::optional<Time> deadline_on_reopening(const store::Reader& reader, const Campaign& left,
                                          store::TurnId earlier, Time now) {
  const Diary diary = diary_of(reader, left);
  const bool is_same_turn = earlier == left.head.turn.id;
  const std::optional<Time> given =
      std::max({diary.deadline, diary.row.paused_deadline, reader.deadline(earlier)});
  if (is_same_turn && !given && !left.game->over()) return std::nullopt;
  const Span enough = std::min<Span>(std::chrono::days(1), diary.terms.fair_time(now));
  if (is_same_turn && given >= now + enough) return given;
  return std::max(given > now ? given : std::nullopt, diary.terms.fair_deadline(now));
}

}  // namespace

void start_calendar(store::Writer& writer, const Campaign& campaign, const CalendarSettings& settings,
                    Time now) {
  Diary diary;
  diary.terms.set(settings, now);
  open_diary(writer, campaign, diary, diary.terms.fair_deadline(now), now);
}

void begin_turn(store::Writer& writer, const Campaign& campaign, Time now) {
  Diary diary = diary_of(writer, campaign);
  open_diary(writer, campaign, diary, diary.terms.fair_deadline(now), now);
}

std::string reopen_turn(store::Writer& writer, Campaign& campaign, const Campaign& left,
                        store::TurnId earlier, Time now) {
  Diary diary = diary_of(writer, campaign);
  open_diary(writer, campaign, diary, deadline_on_reopening(writer, left, earlier, now), now);
  post_lodged_receipts(writer, campaign, reopen_sheets(writer, campaign, now), now);
  return diary.deadline ? ' ' + due_sentence(campaign, diary) : "";
}

void hold_time_limits(store::Writer& writer, const Campaign& campaign, Time now) {
  auto row = store::calendar(writer, campaign.head.campaign.id);
  if (!row) return;
  row->limits_from = std::max(row->limits_from.value_or(now), now + std::chrono::days(1));
  store::put_calendar(writer, campaign.head.campaign.id, *row);
}

std::string time_in_words(const store::Reader& reader, std::string_view campaign, Time time) {
  return diary_of(reader, campaign).terms.zone.full_words(time);
}

void resume_calendar(store::Writer& writer, const Campaign& campaign, Time now) {
  Diary diary = diary_of(writer, campaign);
  std::optional<Time> deadline = diary.standing();
  if (deadline && *deadline < now + std::chrono::hours(1)) deadline = diary.terms.fair_deadline(now);
  open_diary(writer, campaign, diary, deadline, now);
}

}  // namespace cursus::host
