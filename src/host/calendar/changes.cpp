// What a coordinator does to the calendar.

#include <algorithm>
#include <utility>

#include <fmt/format.h>

#include "cursus/core/wording.hpp"
#include "cursus/text/tokens.hpp"
#include "host/calendar/diary.hpp"
#include "host/powers/deeds.hpp"
#include "host/turns/allowances.hpp"
#include "host/turns/time_limits.hpp"

namespace cursus::host {
namespace {

/// After a pause, the game's own time limits wait as long as it lasted, and at most this.
constexpr Span longest_respite = std::chrono::days(2);

struct Reviser {
  Diary& diary;
  Time now;
  std::vector<std::string> news;

  void set(const CalendarSettings& given) {
    const CalendarSettings before = diary.terms.settings();
    diary.terms.set(given, now);
    const CalendarSettings after = diary.terms.settings();
    const auto changed = [&](const std::string& key) { return before.at(key) != after.at(key); };
    for (const Field& question : calendar_questions()) {
      if (!changed(question.key)) continue;
      const std::string& value = after.at(question.key);
      const auto* choice = question.choice_of(value);
      news.push_back(fmt::format("{}: {}.", question.label, choice == nullptr ? value : choice->words));
    }
    if (changed("deadline") || (changed("timezone") && !diary.terms.schedule.by_hand())) {
      diary.move_deadline(diary.terms.fair_deadline(now), now);
    } else if ((changed("reminder") || changed("grace")) && diary.standing() > now) {
      diary.move_deadline(diary.standing(), now);
    }
  }

  [[nodiscard]] Day scheduled_day(const std::string& text) const {
    const Terms& terms = diary.terms;
    if (terms.schedule.by_hand())
      throw Refusal(Cause::impossible, "Deadlines are set by hand, so there is no date to skip.");
    if (text == "next")
      return terms.day_after(
          terms.deadline_after(std::max(now, diary.standing().value_or(now) - Span(1))).value() - Span(1));
    const std::optional<Day> day = day_in(text);
    if (day && terms.schedule.falls_on(*day) && terms.time_on(*day) > now) return *day;
    throw Refusal(Cause::impossible,
                  fmt::format("{} is not one of the days to come in the schedule. The next is {}.",
                              quoted_briefly(text), iso_day(terms.day_after(now))));
  }

  void skip(const std::string& text) {
    const Day day = scheduled_day(text);
    if (!diary.terms.skipped.insert(day).second) return;
    const Time time = diary.terms.time_on(day);
    news.push_back(fmt::format("The deadline at {} is skipped.", diary.terms.zone.words(time)));
    if (diary.standing() == time) diary.move_deadline(diary.terms.deadline_after(time), now);
  }

  void unskip(const std::string& text) {
    const Day day = scheduled_day(text);
    if (diary.terms.skipped.erase(day) == 0) return;
    const Time time = diary.terms.time_on(day);
    news.push_back(fmt::format("The deadline at {} is no longer skipped.", diary.terms.zone.words(time)));
    if (diary.standing() == diary.terms.deadline_after(time) && time >= now + diary.terms.fair_time(now))
      diary.move_deadline(time, now);
  }

  void pause() {
    if (diary.row.paused_at) return;
    diary.row.paused_at = now;
    diary.move_deadline(diary.deadline, now);
  }

  /// The old deadline stands if the players have what time they had, or a fair time.
  void resume() {
    if (!diary.row.paused_at) return;
    const Time paused_at = *std::exchange(diary.row.paused_at, std::nullopt);
    diary.row.limits_from =
        std::max(diary.row.limits_from.value_or(now), now + std::min(now - paused_at, longest_respite));
    news.emplace_back("The campaign is no longer paused.");
    std::optional<Time> deadline = diary.row.paused_deadline;
    const Span fair = diary.terms.fair_time(now);
    const bool was_brief = now - paused_at < std::chrono::hours(1);
    if (deadline && *deadline < now + (was_brief ? std::chrono::hours(1) : fair)) {
      deadline = diary.terms.fair_deadline(now).value_or(std::chrono::ceil<std::chrono::hours>(now + fair));
    }
    diary.move_deadline(deadline, now);
  }

  void move_to(std::optional<Time> time) {
    if (diary.row.paused_at)
      throw Refusal(Cause::conflict, "The campaign is paused. Resume it before you move its deadline.");
    if (time && *time <= now) throw Refusal(Cause::impossible, "That time has already passed.");
    if (time != diary.deadline) diary.move_deadline(time, now);
  }

  /// Whole days keep the time of day across a change of the clocks.
  void extend(const std::string& words) {
    const std::optional<Span> span = span_in(words);
    if (!span || *span == Span{}) {
      throw Refusal(Cause::impossible,
                    fmt::format("Extend the deadline by a time such as \"3 days\" or \"12 hours\", not {}.",
                                quoted_briefly(words)));
    }
    if (!diary.standing())
      throw Refusal(Cause::conflict, "This turn has no deadline to extend. Set one instead.");
    const Zone& zone = diary.terms.zone;
    const auto from = [&](Time time) {
      return *span % std::chrono::days(1) == Span{} ? zone.moment(zone.local(time) + *span) : time + *span;
    };
    move_to(from(std::max<Time>(*diary.standing(), std::chrono::ceil<std::chrono::minutes>(now))));
  }

  void apply(const CalendarChange& change) {
    if (change.due && change.extend)
      throw Refusal(Cause::malformed, "Either set the deadline or extend it, and not both.");
    set(change.settings);
    for (const std::string& day : change.skip) skip(day);
    for (const std::string& day : change.unskip) unskip(day);
    if (change.paused) *change.paused ? pause() : resume();
    if (change.due)
      move_to(*change.due == "none" ? std::nullopt : std::optional(diary.terms.zone.read(*change.due)));
    if (change.extend) extend(*change.extend);
  }
};

}  // namespace

void Calendars::change(const Caller& caller, const CalendarChange& change) {
  require(caller, Access::coordinator);
  host_.store().write([&](store::Writer& writer) {
    const Time now = host_.now();
    Campaign campaign = open_for_change(writer, host_.cache(), caller.campaign, now);
    campaign.require_turn(change.turn.value_or(campaign.head.turn.name));
    Diary diary = diary_of(writer, campaign);
    const std::optional<Time> was_due = diary.deadline;
    const bool was_paused = diary.row.paused_at.has_value();
    Reviser reviser{.diary = diary, .now = now};
    reviser.apply(change);

    const bool pauses = diary.row.paused_at && !was_paused;
    const bool moved = diary.deadline != was_due;
    if (reviser.news.empty() && !moved && !pauses) return;
    require_room_in_log(writer, caller.campaign, now);
    reviser.news.push_back(due_sentence(campaign, diary));
    record_note(writer, campaign,
                {.kind = pauses  ? "paused"
                         : moved ? "deadline-moved"
                                 : "calendar-changed",
                 .text = fmt::format("{}", fmt::join(reviser.news, " ")),
                 .reason = text::folded(change.reason).empty() ? "the coordinator gave none" : change.reason},
                now);
    publish(writer, campaign, diary, now);
  });
}

}  // namespace cursus::host
