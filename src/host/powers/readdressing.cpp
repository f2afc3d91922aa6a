#include "host/powers/readdressing.hpp"

#include <fmt/core.h>

#include "cursus/host/mailroom.hpp"
#include "cursus/store/bots.hpp"
#include "cursus/store/people.hpp"
#include "host/players.hpp"
#include "host/post/notices.hpp"
#include "host/post/posting.hpp"
#include "host/powers/names.hpp"
#include "host/powers/wielding.hpp"

namespace cursus::host {
namespace {

/// The old address may be a stranger's. Returns what the log should say of it.
std::string end_what_was_mailed(const Wielding& wielding, const store::Holder& seat) {
  // Then nothing reached it, and any link was passed on by hand.
  if (!sends_mail(wielding.writer)) return "";
  if (!store::end_mailed_links(wielding.writer, seat)) return " Links that went to the old one have ended.";
  store::end_links(wielding.writer, seat);
  return " A link that went to the old one had been used, so every link to the seat has ended.";
}

}  // namespace

Done mend_address(Host& host, const Caller& caller, const Seat& seat, const Person& person,
                  const Warrant& warrant) {
  return wield(host, caller, warrant, Needs::nothing, [&](Wielding& wielding) {
    const bool own = seat == coordinator_seat;
    store::Player player = own ? wielding.coordinator() : wielding.player(seat);
    check_address(person.address);
    check_name(person.name, "A player's name");
    const bool moves = person.address != player.address;
    if (!moves && (person.name.empty() || person.name == player.name))
      throw Refusal(Cause::conflict, "That is the seat's address already, so nothing was changed.");
    if (player.address.empty() && store::bot_seats(wielding.writer, wielding.id()).contains(seat)) {
      throw Refusal(Cause::impossible,
                    fmt::format("The bot plays {}, and needs no mail. Take the seat back from the bot first, "
                                "or give it to a new player.",
                                wielding.title(seat)));
    }

    // The old name and address are kept nowhere, so this is the last chance to keep them out of the journal.
    wielding.reason = without_people(wielding.reason, {player});
    player.address = person.address;
    if (!person.name.empty()) player.name = person.name;
    store::update_player(wielding.writer, wielding.id(), player);
    const std::string whose = own ? "the desk" : "the seat of " + wielding.title(seat);
    const std::vector<Seat> about = own ? std::vector<Seat>{} : std::vector{seat};
    if (!moves)
      return wielding.note("address-changed", fmt::format("The coordinator put right the name at {}.", whose),
                           about);

    const store::Holder holder{wielding.id(), seat};
    const std::string ended = end_what_was_mailed(wielding, holder);
    store::readdress_notices(wielding.writer, holder, recipient_hash(player.address), wielding.now);
    post_invitation(wielding.writer, wielding.campaign, seat, wielding.now, coordinator_seat);
    wielding.note("address-changed",
                  fmt::format("The coordinator changed the mail address of {}. Whoever reads the new one can "
                              "sign in to it, and sees its secrets.{}",
                              whose, ended),
                  about);
  });
}

}  // namespace cursus::host
