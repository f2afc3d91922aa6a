#include "host/calendar/silence.hpp"

#include <algorithm>

#include "cursus/store/bots.hpp"
#include "host/calendar/diary.hpp"
#include "host/calendar/lodging.hpp"
#include "host/outbox/notices.hpp"
#include "host/powers/deeds.hpp"

namespace cursus::host {
namespace {

constexpr int most_silent_turns = 2;

bool has_a_person_written(const store::Reader& reader, const Campaign& campaign, const store::Turn& turn,
                          Time now) {
  const std::string& id = campaign.head.campaign.id;
  const store::BotSeats bots = store::bot_seats(reader, id);
  const auto is_person = [&](const Seat& seat) { return !bots.contains(seat); };
  // A stand-in writes in a person's seat, but only at the moment that a turn is resolved.
  const bool has_stand_ins = store::stand_in_after(reader, id).has_value();
  if (std::ranges::any_of(store::writers_in(reader, id, turn.name, has_stand_ins ? now : Time::max()),
                          is_person))
    return true;

  const auto closed = reader.closed_turn(id, turn.name);
  if (!closed) return true;
  for (const std::string& text : reader.entries(closed->turn.id, closed->last_entry)) {
    const Json body = Json::parse(text);
    const Seat actor = body.at("input").value("actor", "");
    const bool by_stand_in = has_stand_ins && !store::missed_turns(reader, id, actor).empty();
    if (!actor.empty() && is_person(actor) && !by_stand_in) return true;
  }
  return false;
}

bool has_orders_lodged(const store::Reader& reader, const Campaign& campaign) {
  std::vector<std::string> to_come = turns_to_lodge_for(campaign);
  to_come.push_back(campaign.head.turn.name);
  return std::ranges::any_of(store::lodged_orders(reader, campaign.head.campaign.id),
                             [&](const store::Lodged& lodged) {
                               return !lodged.is_part && std::ranges::count(to_come, lodged.turn) > 0;
                             });
}

}  // namespace

void pause_if_deserted(store::Writer& writer, Campaign& campaign, const store::Turn& turn, int silent_before,
                       Time now) {
  if (campaign.game->over() || has_a_person_written(writer, campaign, turn, now) ||
      has_orders_lodged(writer, campaign))
    return;
  Diary diary = diary_of(writer, campaign);
  if (diary.row.paused_at) return;
  diary.row.silent_turns = (silent_before + 1) % most_silent_turns;
  if (diary.row.silent_turns > 0) return store::put_calendar(writer, campaign.head.campaign.id, diary.row);

  diary.row.paused_at = now;
  diary.move_deadline(diary.deadline, now);
  record_note(writer, campaign,
              {.kind = "paused",
               .text = due_sentence(campaign, diary),
               .reason = "nobody has written or lodged orders for two turns"},
              now);
  post_note(
      writer, campaign, Seat(coordinator_seat),
      {.subject = "The campaign is paused",
       .paragraphs = {"Nobody has written or lodged orders for two turns, so the campaign is paused.",
                      "To play on, resume it on the calendar page of your desk. If it is finished, end it "
                      "from the desk, or leave it as it is."},
       .with_link = true},
      now);
  publish(writer, campaign, diary, now);
}

}  // namespace cursus::host
