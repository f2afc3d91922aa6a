// Several people in one seat.

#include <algorithm>

#include <fmt/core.h>

#include "cursus/store/bots.hpp"
#include "cursus/store/people.hpp"
#include "host/access/addresses.hpp"
#include "host/access/players.hpp"
#include "host/outbox/notices.hpp"
#include "host/outbox/posting.hpp"
#include "host/powers/power_use.hpp"

namespace cursus::host {
namespace {

std::vector<Seat> about_seat(const Seat& seat) {
  return seat == coordinator_seat ? std::vector<Seat>{} : std::vector{seat};
}

/// The seat needs a first holder, who must have a way in that is not an invitation.
void make_way(const PowerUse& power, const Seat& seat) {
  for (const store::Player& heir : power.people(seat)) {
    if (heir.partner > 0 && (heir.taken || !heir.address.empty()))
      return store::put_partner_first(power.writer, {power.id(), seat, heir.partner});
  }
  throw Refusal(Cause::impossible,
                "Nobody else has used their link to that seat yet, so it would be left empty.");
}

}  // namespace

Done share_seat(Host& host, const Caller& caller, const Seat& seat, const Person& newcomer,
                const Warrant& warrant) {
  return use_power(host, caller, warrant, Needs::nothing, [&](PowerUse& power) {
    const std::vector<store::Player> people = power.people(seat);
    store::Player partner{.seat = seat,
                          .address = newcomer.address,
                          .generation = people.front().generation,
                          .name = newcomer.name};
    check_partner(people, partner);
    if (store::bot_seats(power.writer, power.id()).contains(seat)) {
      throw Refusal(
          Cause::impossible,
          fmt::format("The bot plays {}. Take the seat back from the bot first, or give it to a new player.",
                      power.title(seat)));
    }
    partner.partner = store::add_partner(power.writer, power.id(), partner);
    power.done.invitation = invitation_to(power.writer, power.id(), partner);
    const bool coordinates = seat == coordinator_seat;
    power.note("seat-shared",
               fmt::format("The coordinator added a person to {}. Whoever uses the new invitation {}.",
                           power.place(seat),
                           coordinates ? "has all of a coordinator's powers" : "sees the seat's secrets"),
               about_seat(seat));
    if (!coordinates) return send_brief(power, seat, partner.partner);
    if (!partner.address.empty()) post_own_invitation(power.writer, power.campaign, partner, power.now);
  });
}

Done unseat(Host& host, const Caller& caller, const Seat& seat, const std::string& who,
            const Warrant& warrant) {
  return use_power(host, caller, warrant, Needs::nothing, [&](PowerUse& power) {
    if (power.people(seat).size() == 1) {
      throw Refusal(Cause::impossible,
                    fmt::format("Only one person holds {}. Give it to another instead.", power.place(seat)));
    }
    const store::Player leaver = power.person(seat, who);
    if (leaver.partner == 0) {
      make_way(power, seat);
    } else {
      store::remove_partner(power.writer, {power.id(), seat, leaver.partner});
    }
    store::drop_notices_to(power.writer, {power.id(), seat}, recipient_hash(leaver.address));
    power.note(
        "seat-left",
        fmt::format(
            "The coordinator took one of those who shared {} out of it. That person's links have ended.",
            power.place(seat)),
        about_seat(seat));
    say_farewell(
        power, leaver,
        fmt::format("The coordinator has taken you out of {}, which the others keep.", power.place(seat)));
  });
}

}  // namespace cursus::host
