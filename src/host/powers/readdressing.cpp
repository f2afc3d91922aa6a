#include "host/powers/readdressing.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "cursus/host/mailroom.hpp"
#include "cursus/store/bots.hpp"
#include "cursus/store/people.hpp"
#include "host/access/players.hpp"
#include "host/outbox/notices.hpp"
#include "host/outbox/posting.hpp"
#include "host/powers/names.hpp"
#include "host/powers/power_use.hpp"

namespace cursus::host {
namespace {

/// The old address may be a stranger's. Returns what the log should say of it.
std::string end_what_was_mailed(const PowerUse& power, const store::Holder& seat) {
  // Then nothing reached it, and any link was passed on by hand.
  if (!sends_mail(power.writer)) return "";
  if (!store::end_mailed_links(power.writer, seat)) return " Links that went to the old one have ended.";
  store::end_own_links(power.writer, seat);
  return fmt::format(" A link that went to the old one had been used, so every link {}to the seat has ended.",
                     power.people(seat.seat).size() > 1 ? "of that person's " : "");
}

}  // namespace

Done mend_address(Host& host, const Caller& caller, const Seat& seat, const Person& person,
                  const Warrant& warrant, const std::string& who) {
  return use_power(host, caller, warrant, Needs::nothing, [&](PowerUse& power) {
    const bool own = seat == coordinator_seat;
    store::Player player = power.person(seat, who);
    check_address(person.address);
    check_name(person.name, "A player's name");
    for (const store::Player& other : power.people(seat)) {
      if (other.partner != player.partner && is_same_address(other.address, person.address))
        throw Refusal(Cause::conflict,
                      "Another person in that seat has this address, so nothing was changed.");
    }
    const std::string old_recipient = recipient_hash(player.address);
    const bool moves = person.address != player.address;
    if (!moves && (person.name.empty() || person.name == player.name))
      throw Refusal(Cause::conflict, "That is the seat's address already, so nothing was changed.");
    if (player.address.empty() && store::bot_seats(power.writer, power.id()).contains(seat)) {
      throw Refusal(Cause::impossible,
                    fmt::format("The bot plays {}, and needs no mail. Take the seat back from the bot first, "
                                "or give it to a new player.",
                                power.title(seat)));
    }

    // The old name and address are kept nowhere, so this is the last chance to keep them out of the journal.
    power.reason = without_people(power.reason, {player});
    player.address = person.address;
    if (!person.name.empty()) player.name = person.name;
    store::update_player(power.writer, power.id(), player);
    const std::string whose = power.place(seat);
    const std::vector<Seat> about = own ? std::vector<Seat>{} : std::vector{seat};
    if (!moves)
      return power.note("address-changed", fmt::format("The coordinator put right the name at {}.", whose),
                        about);

    const store::Holder holder{power.id(), seat, player.partner};
    const std::string ended = end_what_was_mailed(power, holder);
    store::readdress_notices(power.writer, holder, old_recipient, recipient_hash(player.address), power.now);
    post_own_invitation(power.writer, power.campaign, player, power.now);
    power.note("address-changed",
               fmt::format("The coordinator changed the mail address of {}. Whoever reads the new one can "
                           "sign in to it, and sees its secrets.{}",
                           whose, ended),
               about);
  });
}

}  // namespace cursus::host
