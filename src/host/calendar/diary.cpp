#include "host/calendar/diary.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "cursus/core/tabletop.hpp"
#include "cursus/store/sheets.hpp"
#include "host/powers/deeds.hpp"
#include "host/turns/waiting.hpp"

namespace cursus::host {

std::optional<Time> Diary::closes_at() const {
  return deadline ? std::optional(*deadline + terms.grace) : std::nullopt;
}

std::optional<Time> Diary::next_duty() const {
  std::optional<Time> next;
  for (const std::optional<Time>& time : {row.remind_at, row.ready_at, closes_at()}) {
    if (time && (!next || *time < *next)) next = time;
  }
  return next;
}

void Diary::move_deadline(std::optional<Time> time, Time now) {
  row.remind_at = row.told_at = row.reprieved_from = std::nullopt;
  row.passed = false;
  deadline = row.paused_at ? std::nullopt : time;
  row.paused_deadline = row.paused_at ? time : std::nullopt;
  // In a short turn it comes half-way, and not on the heels of the results.
  if (deadline && terms.reminder)
    row.remind_at = *deadline - std::min(*terms.reminder, (*deadline - now) / 2);
}

Diary diary_of(const store::Reader& reader, std::string_view campaign, std::optional<store::TurnId> turn) {
  Diary diary;
  if (turn) diary.deadline = reader.deadline(*turn);
  if (auto row = store::calendar(reader, campaign)) {
    const Json json = Json::parse(row->terms);
    diary.terms =
        without_refusal([&] { return read_terms(Input(json, "A stored calendar"), row->changed_at); });
    diary.row = std::move(*row);
  }
  return diary;
}

Diary diary_of(const store::Reader& reader, const Campaign& campaign) {
  return diary_of(reader, campaign.head.campaign.id, campaign.head.turn.id);
}

void publish(store::Writer& writer, const Campaign& campaign, Diary& diary, Time now) {
  store::Calendar& row = diary.row;
  // By the last change, so that a clock which has jumped ahead forgets no skipped day.
  const Day today = diary.terms.zone.day_of(std::min(now, row.changed_at));
  std::erase_if(diary.terms.skipped,
                [&](Day day) { return day < today || !diary.terms.schedule.falls_on(day); });
  row.terms = terms_json(diary.terms).dump();
  ++row.sequence;
  row.changed_at = now;
  row.ready_at = row.wake_for_mail = std::nullopt;
  row.watching = !campaign.game->over() && !row.paused_at && (diary.terms.early || row.passed);
  row.wake_at = row.watching ? Time{} : diary.next_duty();
  store::put_calendar(writer, campaign.head.campaign.id, row);
  writer.set_deadline(campaign.head.turn.id, diary.deadline);
}

void note_deadline_moved(store::Writer& writer, Campaign& campaign, const Diary& diary,
                         const std::string& reason, Time now) {
  record_note(writer, campaign,
              {.kind = "deadline-moved", .text = due_sentence(campaign, diary), .reason = reason}, now);
}

std::vector<Seat> yet_to_write(const store::Reader& reader, const Campaign& campaign) {
  return waiting_for(campaign.game->prompts(), store::ready_seats(reader, campaign.head.turn.id));
}

bool all_are_ready(const store::Reader& reader, const Campaign& campaign) {
  if (reader.senders(campaign.head.turn.id).empty() || !yet_to_write(reader, campaign).empty()) return false;
  const auto tabletop = campaign.game->pages().tabletop();
  if (!tabletop) return true;
  const Json page = tabletop->battles(coordinator_seat);
  return std::ranges::all_of(page.at("battles"), [](const Json& battle) {
    return battle.at("fixture").at("outlasts_turn") == true;
  });
}

std::string due_sentence(const Campaign& campaign, const Diary& diary) {
  const std::string title = campaign.game->turn_title(campaign.head.turn.name);
  if (diary.row.paused_at)
    return "The campaign is paused. Nothing falls due until the coordinator resumes it.";
  if (!diary.deadline) return fmt::format("There is no deadline for {}.", title);
  return fmt::format("The deadline for {} is {}.", title, diary.terms.zone.full_words(*diary.deadline));
}

}  // namespace cursus::host
