#include "host/calendar/tending.hpp"

#include <fmt/core.h>

#include "cursus/host/mailroom.hpp"
#include "cursus/store/bots.hpp"
#include "host/bots/seats.hpp"
#include "host/calendar/diary.hpp"
#include "host/calendar/downtime.hpp"
#include "host/calendar/silence.hpp"
#include "host/chat/posting.hpp"
#include "host/outbox/notices.hpp"
#include "host/turns/resolution.hpp"
#include "host/turns/time_limits.hpp"

namespace cursus::host {
namespace {

constexpr Span patience_with_mail = std::chrono::hours(1);
constexpr Span between_requests = std::chrono::days(3);

/// One look at a calendar that has woken.
struct Tender {
  store::Writer& writer;
  Campaign& campaign;
  Diary diary;
  Time now;

  void run() {
    const bool stirred = diary.row.wake_at == Time{};
    diary.row.wake_for_mail.reset();
    if (campaign.game->over() || diary.row.paused_at) return sleep_until(std::nullopt);
    if (diary.deadline && diary.closes_at() <= now) return keep_deadline();
    if (diary.row.remind_at && *diary.row.remind_at <= now) remind();

    if (stirred)
      diary.row.ready_at = may_end_early() ? std::optional(now + *diary.terms.early) : std::nullopt;
    if (diary.row.ready_at && *diary.row.ready_at <= now) {
      if (!must_wait_for_mail(*diary.row.ready_at)) return resolve_within(writer, campaign, false, now);
      return sleep_until(diary.closes_at());
    }
    sleep_until(diary.next_duty());
  }

  void keep_deadline() {
    const Time closed = diary.closes_at().value();
    const auto later = diary.row.passed ? std::nullopt : deadline_after_downtime(writer, diary, now);
    if (later && !is_ready()) return reprieve(later.value());
    diary.row.passed = diary.row.watching = true;
    diary.row.remind_at = diary.row.ready_at = std::nullopt;
    if (const auto trouble = must_wait_for_mail(closed)) return report_mailbox(*trouble, closed);
    if (diary.terms.asks) return ask_coordinator();

    const std::optional<std::string> reason = campaign.game->reason_to_wait();
    const Time last_moment = closed + longest_wait;
    if (!reason || now >= last_moment) return resolve_within(writer, campaign, reason.has_value(), now);
    if (!diary.row.told_at) {
      diary.row.told_at = now;
      const std::vector<std::string> why{
          *reason, fmt::format("The turn is resolved as soon as that is settled, and by {} at the latest.",
                               diary.terms.zone.full_words(last_moment))};
      for (const store::Player& player : writer.players(campaign.head.campaign.id))
        tell(player.seat, "The turn waits", why);
    }
    sleep_until(last_moment);
  }

  void remind() {
    diary.row.remind_at.reset();
    Note note{.subject = "Your orders are due",
              .with_link = true,
              .with_status = true,
              .this_turn_only = true,
              .is_reminder = true};
    const std::vector<Seat> senders = writer.senders(campaign.head.turn.id);
    for (const Seat& seat : yet_to_write(writer, campaign)) {
      note.paragraphs = {(std::ranges::count(senders, seat) > 0
                              ? "You have not pressed Ready. Your sheet runs at the deadline as it stands. "
                              : "We have no orders from you yet. ") +
                         due_sentence(campaign, diary)};
      post_note(writer, campaign, seat, note, now);
    }
    post_chat_reminders(writer, campaign, now);
  }

  void reprieve(Time later) {
    ++diary.row.reprieves;
    const std::optional<Time> from = diary.deadline;
    diary.move_deadline(later, now);
    diary.row.reprieved_from = from;
    note_deadline_moved(writer, campaign, diary, "the server was out of service, so the turn gets more time",
                        now);
    publish(writer, campaign, diary, now);
  }

  void report_mailbox(const std::string& trouble, Time closed) {
    const bool waited = diary.row.wake_at >= closed + patience_with_mail;
    if (waited) tell(Seat(coordinator_seat), "The turn waits for the mailbox", {trouble});
    sleep_until(now + (waited ? between_requests : patience_with_mail));
  }

  void ask_coordinator() {
    if (!diary.row.told_at || now >= *diary.row.told_at + between_requests) {
      diary.row.told_at = now;
      const std::size_t missing = yet_to_write(writer, campaign).size();
      tell(Seat(coordinator_seat), "The turn is yours to resolve",
           {fmt::format("The deadline passed at {}. {}", diary.terms.zone.full_words(diary.deadline.value()),
                        missing == 0 ? "Everyone has written."
                                     : fmt::format("{} of the players {} not finished.", missing,
                                                   missing == 1 ? "has" : "have")),
            "Resolve the turn from your desk, or give it more time. Until then, late orders still count."});
    }
    sleep_until(*diary.row.told_at + between_requests);
  }

  [[nodiscard]] bool is_ready() const {
    return !campaign.game->reason_to_wait() && all_are_ready(writer, campaign);
  }

  /// Bots are always ready, and by themselves would race through the campaign.
  [[nodiscard]] bool may_end_early() const {
    if (!diary.terms.early || !is_ready()) return false;
    return store::bot_seats(writer, campaign.head.campaign.id).size() < campaign.game->seats().size();
  }

  std::optional<std::string> must_wait_for_mail(Time by) {
    auto trouble = reason_to_wait_for_mail(writer, by, now);
    if (trouble) diary.row.wake_for_mail = by;
    return trouble;
  }

  void tell(const Seat& seat, const std::string& subject, const std::vector<std::string>& paragraphs) {
    post_note(writer, campaign, seat,
              {.subject = subject,
               .paragraphs = paragraphs,
               .with_link = seat == coordinator_seat,
               .this_turn_only = true},
              now);
  }

  void sleep_until(std::optional<Time> time) {
    diary.row.wake_at = time;
    store::put_calendar(writer, campaign.head.campaign.id, diary.row);
  }
};

}  // namespace

void tend(store::Writer& writer, GameCache& cache, std::string_view id, Time now) {
  const store::Turn turn = head_of(writer, id).turn;
  const int silent_turns = store::calendar(writer, id).value_or(store::Calendar{}).silent_turns;
  Campaign campaign = open_for_change(writer, cache, id, now);
  let_bots_play(writer, campaign, now);
  Diary diary = diary_of(writer, campaign);
  const bool woken = diary.row.wake_for_mail || (diary.row.wake_at && *diary.row.wake_at <= now);
  if (woken) Tender{.writer = writer, .campaign = campaign, .diary = std::move(diary), .now = now}.run();
  if (campaign.head.turn.id != turn.id) pause_if_deserted(writer, campaign, turn, silent_turns, now);
}

}  // namespace cursus::host
