#include "host/bots/visitors.hpp"

#include <fmt/core.h>

#include "cursus/store/bots.hpp"
#include "host/powers/deeds.hpp"

namespace cursus::host {

void take_seat(store::Writer& writer, Host& host, const Caller& seat) {
  if (writer.is_taken(seat)) return;
  writer.take_seat(seat);
  if (!store::bot_seats(writer, seat.campaign).contains(seat.seat)) return;
  Campaign campaign = open_campaign(writer, host.cache(), seat.campaign);
  if (campaign.game->over()) return;
  record_note(writer, campaign,
              {.kind = "bot-seat-opened",
               .text = fmt::format(
                   "Someone used a link to the seat of {}, which the bot plays, and sees its secrets.",
                   seat_title(writer, host.cache(), campaign, seat.seat)),
               .reason = "None was given",
               .about = {seat.seat}},
              host.now());
}

}  // namespace cursus::host
