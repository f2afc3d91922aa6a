// Seats changing hands, and links that were lost.

#include <algorithm>
#include <cctype>

#include <fmt/core.h>

#include "cursus/core/wording.hpp"
#include "cursus/host/mailroom.hpp"
#include "cursus/host/sessions.hpp"
#include "cursus/store/bots.hpp"
#include "cursus/store/letters.hpp"
#include "cursus/store/people.hpp"
#include "cursus/store/stories.hpp"
#include "host/access/addresses.hpp"
#include "host/access/players.hpp"
#include "host/campaigns/secrets.hpp"
#include "host/outbox/notices.hpp"
#include "host/powers/power_use.hpp"

namespace cursus::host {
namespace {

/// Private addresses, feeds, invitations, lodged orders and unsent mail all follow the generation.
void change_locks(const PowerUse& power, store::Player& player, bool is_same_person = true) {
  if (is_same_person) store::keep_authorship(power.writer, {power.id(), player.seat});
  ++player.generation;
  store::update_player(power.writer, power.id(), player);
  store::end_links(power.writer, {power.id(), player.seat});
  for (store::Player& partner : people_at(power.writer, {power.id(), player.seat})) {
    partner.taken = partner.taken && player.taken;
    store::update_player(power.writer, power.id(), partner);
  }
}

void mail_link(const PowerUse& power, const Seat& seat, std::string subject, std::string words) {
  post_note(power.writer, power.campaign, seat,
            {.subject = std::move(subject), .paragraphs = {std::move(words)}, .with_link = true}, power.now,
            coordinator_seat);
}

}  // namespace

void say_farewell(const PowerUse& power, const store::Player& former, const std::string& what_happened) {
  post_farewell(
      power.writer, power.campaign, former,
      {.subject = former.seat == coordinator_seat ? "You are no longer a coordinator"
                                                  : "You no longer play " + power.title(former.seat),
       .paragraphs = {what_happened +
                          " Your links to it have ended, and mail from you to it is no longer read.",
                      "If that is a mistake, tell the coordinator yourself: a reply to this mail reaches "
                      "nobody. This is the reason that was given:"},
       .quoted = power.reason},
      power.now);
}

void reseat(PowerUse& power, store::Player player, const Person& newcomer) {
  check_name(newcomer.name, "A player's name");
  if (!newcomer.address.empty()) check_address(newcomer.address);
  if (!player.name.empty() || !player.address.empty())
    store::add_former_player(power.writer, power.id(), player);
  // A seat that goes to its own holder only has its locks changed, so those who share it stay.
  const bool is_same = is_same_address(player.address, newcomer.address);
  for (const store::Player& leaver :
       is_same ? std::vector<store::Player>{} : people_at(power.writer, {power.id(), player.seat})) {
    if (leaver.partner > 0) store::remove_partner(power.writer, {power.id(), player.seat, leaver.partner});
    if (!is_same_address(leaver.address, newcomer.address))
      say_farewell(power, leaver,
                   fmt::format("The coordinator has given {} to someone else.", power.place(player.seat)));
  }
  store::note_succession(power.writer, {power.id(), player.seat}, is_same);
  player.name = newcomer.name;
  player.address = newcomer.address;
  player.taken = false;
  change_locks(power, player, is_same);
  store::release_bot(power.writer, power.id(), player.seat);
  store::mark_held(power.writer, {power.id(), player.seat});
  hold_orders(power.writer, power.campaign.head.turn.id, power.campaign.head.turn.id);
  power.done.invitation = invitation_to(power.writer, power.id(), player);
}

void send_brief(const PowerUse& power, const Seat& seat, int partner) {
  Note brief{
      .subject = "You now play " + power.title(seat),
      .paragraphs = {fmt::format("The coordinator has given you {}the seat of {}. Here is how things stand.",
                                 partner > 0 ? "a share in " : "", power.title(seat))},
      .with_link = true,
      .with_status = true,
      .with_story = true};
  if (partner > 0) brief.partner = partner;
  if (const Sheet sheet = sheet_of(power.writer, power.campaign, seat); !sheet.held.empty()) {
    brief.paragraphs.emplace_back(
        "The last player had sent the orders below for this turn. They do not run unless you send them "
        "yourself.");
    for (const Reading& held : sheet.held) brief.quoted += held.sentence + '\n';
  }
  post_note(power.writer, power.campaign, seat, brief, power.now, coordinator_seat);
}

Done replace_player(Host& host, const Caller& caller, const Seat& seat, const Person& newcomer,
                    const Warrant& warrant) {
  return use_power(host, caller, warrant, Needs::play, [&](PowerUse& power) {
    reseat(power, power.player(seat), newcomer);
    power.note(
        "player-replaced",
        fmt::format(
            "The coordinator gave the seat of {} to a new player. The old links and addresses have "
            "ended, and any orders are held back. Whoever uses the new invitation sees the seat's secrets.",
            power.title(seat)),
        {seat});
    send_brief(power, seat);
  });
}

Done reissue_link(Host& host, const Caller& caller, const Seat& seat, Reissue how, const Warrant& warrant) {
  return use_power(host, caller, warrant, Needs::nothing, [&](PowerUse& power) {
    store::Player player = power.player(seat);
    const std::string name = power.title(seat);
    if (how == Reissue::by_hand) {
      if (store::bot_seats(power.writer, power.id()).contains(seat)) {
        throw Refusal(Cause::impossible,
                      fmt::format("The bot plays {}, so the desk gets no link to it. Take the seat back from "
                                  "the bot first, or give it to a new player.",
                                  name));
      }
      // The player's own links end too, so a coordinator who keeps this one is found out.
      player.taken = false;
      change_locks(power, player);
      power.done.invitation = invitation_to(power.writer, power.id(), player);
      return power.note(
          "link-reissued",
          fmt::format("The coordinator ended every link to the seat of {}, and took a new one to pass on by "
                      "hand. It works once, and whoever uses it sees the seat's secrets.",
                      name),
          {seat});
    }
    if (std::ranges::count(power.people(seat), "", &store::Player::address) > 0)
      throw Refusal(Cause::impossible,
                    fmt::format("{} has no mail address, so its new link must be passed on by hand.", name));
    if (!sends_mail(power.writer)) {
      throw Refusal(
          Cause::impossible,
          fmt::format("This server sends no mail, so nothing was changed. The new link of {} must be "
                      "passed on by hand (\"how\": \"by-hand\").",
                      name));
    }
    const bool leaked = how == Reissue::leaked;
    if (leaked) change_locks(power, player);
    power.note("link-reissued",
               fmt::format("A new link was mailed to the player of {}. The coordinator has not seen it.{}",
                           name, leaked ? " The old links and the old private address have ended." : ""),
               {seat});
    mail_link(power, seat, "Your new link",
              leaked
                  ? "Your old links, your calendar feed and your private address have ended, and orders that "
                    "were lodged for later "
                    "turns are gone. Check your orders for this turn, in case someone else has changed them."
                  : "Here is a new link to your seat. Your old ones still work.");
  });
}

Done hand_over_desk(Host& host, const Caller& caller, const Person& successor, const Warrant& warrant) {
  return use_power(host, caller, warrant, Needs::nothing, [&](PowerUse& power) {
    reseat(power, power.coordinator(), successor);
    power.note("desk-handed-over",
               "The coordinator handed over the desk. The old links to it have ended, and so has the "
               "spectators' link.");
    mail_link(power, Seat(coordinator_seat), "You are now the coordinator",
              "The campaign's desk has been handed over to you.");
  });
}

std::string admins_link(Host& host, const Caller& seat) {
  require(seat, Access::actor);
  std::string token = new_key();
  host.store().write([&](store::Writer& writer) {
    if (!player_at(writer, seat))
      throw Refusal(Cause::not_found, fmt::format("No campaign {} has a seat {}.", seat.campaign, seat.seat));
    writer.add_token(hash_of(token), seat, host.now());
    if (seat.seat == coordinator_seat || std::ranges::none_of(people_at(writer, seat), &store::Player::taken))
      return;
    Campaign campaign = open_campaign(writer, host.cache(), seat.campaign);
    record_note(writer, campaign,
                {.kind = "link-reissued",
                 .text = fmt::format("The server's admin made another link to the seat of {}.",
                                     seat_title(writer, host.cache(), campaign, seat.seat)),
                 .reason = "None was given",
                 .about = {seat.seat}},
                host.now());
  });
  return token;
}

}  // namespace cursus::host
