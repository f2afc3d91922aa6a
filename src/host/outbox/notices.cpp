// Notices that are asked for by name: invitations, receipts and notes.

#include "host/outbox/notices.hpp"

#include <algorithm>
#include <chrono>

#include "cursus/host/draft.hpp"
#include "host/access/players.hpp"
#include "host/outbox/posting.hpp"

namespace cursus::host {
namespace {

// Receipts and other answers are counted apart, so that forged mail cannot use up a player's receipts.
constexpr int answers_an_hour = 30;
constexpr int answers_a_day = 120;
constexpr std::chrono::minutes wait_past_the_cap{30};
constexpr std::size_t most_carried_over = 50;

bool is_past_the_cap(const store::Reader& reader, const store::Notice& notice) {
  const auto since = [&](std::chrono::hours hours) {
    return store::answers_since(reader, notice.recipient, notice.kind, notice.posted_at - hours);
  };
  return since(std::chrono::hours(1)) >= answers_an_hour || since(std::chrono::hours(24)) >= answers_a_day;
}

/// Puts before `later` those of `earlier` that it lacks, the latest of them if they are many.
void carry_over(const Json& earlier, Json& later) {
  Json all = Json::array();
  for (const Json& item : earlier) {
    if (std::find(later.begin(), later.end(), item) == later.end()) all.push_back(item);
  }
  while (all.size() > most_carried_over) all.erase(0);
  all.insert(all.end(), later.begin(), later.end());
  later = std::move(all);
}

/// The later receipt has the whole sheet. It lacks only what the earlier mails did at once, or got wrong.
void combine_receipts(const Json& earlier, Json& later) {
  Json done = Json::array();
  for (const Json& order : earlier.at("receipt").at("orders")) {
    if (order.value("at_once", false)) done.push_back(order);
  }
  carry_over(done, later["receipt"]["orders"]);
  carry_over(earlier.at("receipt").at("problems"), later["receipt"]["problems"]);
  carry_over(earlier.at("receipt").value("answers", Json::array()), later["receipt"]["answers"]);
  carry_over(earlier.value("changes", Json::array()), later["changes"]);
  carry_over(earlier.at("events"), later["events"]);
}

/// Past the cap an answer is held back, and takes the place of a held one on the same subject.
void post_answer(store::Writer& writer, store::Notice notice, Json detail, const Thread& thread) {
  notice.answer = true;
  detail["answers"] = thread.message_id;
  if (is_past_the_cap(writer, notice)) notice.due_at = notice.posted_at + wait_past_the_cap;
  for (const store::Notice& held :
       store::held_notices(writer, {notice.campaign, notice.seat}, notice.kind, notice.posted_at)) {
    const Json earlier = Json::parse(held.detail);
    if (held.turn != notice.turn || held.generation != notice.generation ||
        held.recipient != notice.recipient || earlier.value("subject", "") != detail.value("subject", ""))
      continue;
    if (notice.kind == notice_kind::receipt) combine_receipts(earlier, detail);
    detail["combined"] = earlier.value("combined", 1) + 1;
    notice.due_at = std::min(notice.due_at, held.due_at);
    store::drop_notice(writer, held.id);
  }
  post(writer, std::move(notice), std::move(detail));
}

/// For everyone in the seat but the writer of the mail that is answered, it says who that was.
Json with_asker(const store::Reader& reader, const Campaign& campaign, const store::Player& person,
                const Thread& thread, Json detail) {
  if (!thread.partner || thread.partner == person.partner) return detail;
  const auto asker = player_at(reader, {campaign.head.campaign.id, person.seat, *thread.partner});
  detail["asked_by"] = asker && !asker->name.empty() ? asker->name : "someone who shares your seat";
  return detail;
}

void invite(store::Writer& writer, const Campaign& campaign, const store::Player& person, Time now,
            std::string_view cause) {
  post(writer, new_notice(campaign, person, notice_kind::invitation, now), {{"link", true}}, cause);
  post_battle_sheets(writer, campaign, person, now, cause);
  mark_told(writer, campaign, person.seat);
}

}  // namespace

void post_note(store::Writer& writer, const Campaign& campaign, const Seat& seat, const Note& note, Time now,
               std::string_view cause) {
  for (const store::Player& person : addressees(writer, campaign.head.campaign.id, seat)) {
    if (note.partner && note.partner != person.partner) continue;
    const store::Notice notice = new_notice(campaign, person, notice_kind::note, now);
    if (note.answers) {
      post_answer(writer, notice, with_asker(writer, campaign, person, *note.answers, note_json(note)),
                  *note.answers);
    } else {
      post(writer, notice, note_json(note), cause);
    }
    if (!note.with_story) continue;
    post_battle_sheets(writer, campaign, person, now, cause);
    mark_told(writer, campaign, seat);
  }
}

void post_receipt(store::Writer& writer, const Campaign& campaign, const Seat& seat,
                  const Acknowledgement& answer, const std::optional<Thread>& thread, Time now,
                  std::string_view cause) {
  const Thread asked = thread.value_or(Thread{});
  for (const store::Player& person : addressees(writer, campaign.head.campaign.id, seat)) {
    const store::Notice notice = new_notice(campaign, person, notice_kind::receipt, now);
    if (cause.empty()) {
      post_answer(writer, notice, with_asker(writer, campaign, person, asked, answer_json(answer)), asked);
    } else {
      post(writer, notice, answer_json(answer), cause);
    }
  }
}

void post_invitation(store::Writer& writer, const Campaign& campaign, const Seat& seat, Time now) {
  for (const store::Player& person : addressees(writer, campaign.head.campaign.id, seat))
    invite(writer, campaign, person, now, "");
}

void post_own_invitation(store::Writer& writer, const Campaign& campaign, const store::Player& person,
                         Time now) {
  invite(writer, campaign, person, now, coordinator_seat);
}

void post_farewell(store::Writer& writer, const Campaign& campaign, const store::Player& former, Note note,
                   Time now) {
  if (former.address.empty()) return;
  note.is_public = true;
  post(writer, new_notice(campaign, former, notice_kind::farewell, now), note_json(note));
}

void set_digest(store::Writer& writer, const std::string& campaign, const std::string& address) {
  if (!address.empty()) check_address(address);
  store::set_digest_address(writer, campaign, address);
}

}  // namespace cursus::host
