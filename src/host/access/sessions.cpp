#include "cursus/host/sessions.hpp"

#include <fmt/core.h>

#include "cursus/store/bots.hpp"
#include "cursus/store/people.hpp"
#include "host/access/addresses.hpp"
#include "host/access/players.hpp"
#include "host/bots/visitors.hpp"
#include "host/campaigns/secrets.hpp"
#include "host/outbox/notices.hpp"
#include "host/turns/allowances.hpp"

namespace cursus::host {
namespace {

constexpr std::size_t key_digits = 48;
constexpr std::string_view admin_link_setting = "admin_link";

bool awaits_newcomer(const store::Player& player) {
  return (player.generation > 1 || player.partner > 0) && !player.taken && player.seat != coordinator_seat;
}

std::optional<Link> link_in(const store::Reader& reader, std::string_view link) {
  const std::string hash = hash_of(link);
  if (const auto holder = reader.holder(hash))
    return Link{.holder = *holder, .newcomer = awaits_newcomer(player_at(reader, *holder).value())};
  const std::string campaign(link.substr(0, link.find('.')));
  std::vector<store::Player> invited;
  for (const store::Player& player : reader.people(campaign)) {
    // The spectators' link lasts as long as the coordinator does. The founder is not invited to coordinate.
    if (player.seat == coordinator_seat && player.partner == 0)
      invited.push_back({.seat = Seat(spectator_seat), .generation = player.generation});
    if (player.seat != coordinator_seat || player.generation > 1 || player.partner > 0)
      invited.push_back(player);
  }
  for (const store::Player& player : invited) {
    // Hashes are compared, so that the time taken tells nothing of the code.
    if (hash_of(invitation_to(reader, campaign, player)) != hash) continue;
    if (!player.taken && store::bot_seats(reader, campaign).contains(player.seat)) {
      throw Refusal(Cause::forbidden,
                    "The bot plays this seat, so its invitation does not work. The coordinator can take the "
                    "seat back from the bot.");
    }
    return Link{.holder = {campaign, player.seat, player.partner},
                .invitation = true,
                .spent = player.taken,
                .newcomer = awaits_newcomer(player)};
  }
  return std::nullopt;
}

Link open_link(const store::Reader& reader, std::string_view link) {
  const auto found = link_in(reader, link);
  if (!found) throw Refusal(Cause::not_found, "This link is not known here. Check that it was copied whole.");
  if (found->spent) throw Refusal(Cause::forbidden, "This seat has been taken, so its invitation has ended.");
  return *found;
}

/// A player who was invited by mail is not locked out when another takes the desk's invitation, and so is
/// told.
void tell_of_invitation(store::Writer& writer, Host& host, const Link& link) {
  if (!link.invitation || link.holder.seat == spectator_seat || link.holder.seat == coordinator_seat) return;
  post_note(
      writer, open_campaign(writer, host.cache(), link.holder.campaign), link.holder.seat,
      {.subject = "Your seat's invitation was used",
       .paragraphs = {"Somebody has signed in to your seat with the invitation from the coordinator's desk, "
                      "and can see its secrets. If that was not you, tell the club."},
       .partner = link.holder.partner},
      host.now());
}

std::string renew(store::Writer& writer, std::string_view key) {
  std::string renewed = new_key();
  writer.rename_browser(hash_of(key), hash_of(renewed));
  return renewed;
}

}  // namespace

std::string new_key() { return random_hex(key_digits); }

Keyring Sessions::keyring(std::string_view key) const {
  Keyring ring;
  if (key.empty()) return ring;
  store_.read([&](const store::Reader& reader) {
    ring = {.seats = reader.seats_of_browser(hash_of(key)), .admin = reader.is_admin(hash_of(key))};
  });
  return ring;
}

std::optional<Caller> Sessions::holder(std::string_view token) const {
  return store_.read([&](const store::Reader& reader) { return reader.holder(hash_of(token)); });
}

std::optional<Link> Sessions::look_at(std::string_view link) const {
  return store_.read([&](const store::Reader& reader) { return link_in(reader, link); });
}

std::string Sessions::sign_in(std::string_view key, std::string_view link) {
  std::string renewed;
  store_.write([&](store::Writer& writer) {
    const Link opened = open_link(writer, link);
    const Caller& seat = opened.holder;
    tell_of_invitation(writer, host_, opened);
    renewed = renew(writer, key);
    writer.seat_browser(hash_of(renewed), seat);
    store::note_link_used(writer, hash_of(link));
    take_seat(writer, host_, seat);
  });
  return renewed;
}

std::pair<Caller, std::string> Sessions::accept(std::string_view invitation) {
  Caller seat;
  std::string token = new_key();
  const auto invited = [&](const store::Reader& reader) {
    const Link link = open_link(reader, invitation);
    if (!link.invitation || link.holder.seat == spectator_seat)
      throw Refusal(Cause::impossible, "This is not an invitation to a seat.");
    seat = link.holder;
  };
  // Anyone may ask, so a wrong guess must not hold up the writers.
  store_.read(invited);
  store_.write([&](store::Writer& writer) {
    invited(writer);
    tell_of_invitation(writer, host_, {.holder = seat, .invitation = true});
    writer.add_token(hash_of(token), seat, host_.now());
    writer.take_seat(seat);
  });
  return {seat, token};
}

void Sessions::sign_out(std::string_view key, const std::optional<Caller>& seat) {
  store_.write([&](store::Writer& writer) {
    seat ? writer.unseat_browser(hash_of(key), *seat) : writer.forget_browser(hash_of(key));
  });
}

std::string Sessions::personal_link(const Caller& caller) {
  require(caller, Access::actor);
  std::string token = new_key();
  store_.write([&](store::Writer& writer) {
    if (!player_at(writer, caller)) {
      throw Refusal(Cause::not_found,
                    fmt::format("No campaign {} has a seat {}.", caller.campaign, caller.seat));
    }
    require_room_for_link(writer, caller);
    writer.add_token(hash_of(token), caller, host_.now());
  });
  return token;
}

std::vector<Place> Sessions::places(const Caller& caller) const {
  require(caller, Access::coordinator);
  std::vector<Place> places;
  store_.read([&](const store::Reader& reader) {
    const store::BotSeats bots = store::bot_seats(reader, caller.campaign);
    for (const store::Player& player : reader.people(caller.campaign)) {
      if (player.seat == coordinator_seat && player.partner == 0) continue;
      const bool bot = bots.contains(player.seat);
      places.push_back({.seat = player.seat,
                        .player = player.name,
                        .address = player.address,
                        .bot = bot,
                        .partner = player.partner});
      if (!player.taken && !bot) places.back().invitation = invitation_to(reader, caller.campaign, player);
    }
  });
  return places;
}

std::vector<std::string> Sessions::partners(const Caller& caller) const {
  std::vector<std::string> names;
  for (const store::Player& person :
       store_.read([&](const store::Reader& reader) { return people_at(reader, caller); })) {
    if (person.partner != caller.partner) names.push_back(person.name);
  }
  return names;
}

std::string Sessions::spectators_link(const Caller& caller) const {
  require(caller, Access::coordinator);
  return store_.read(
      [&](const store::Reader& reader) { return spectators_invitation(reader, caller.campaign); });
}

std::string Sessions::site_url() const {
  return store_.read([&](const store::Reader& reader) { return site_url_of(reader); });
}

void Sessions::use_site_url(std::string_view url) {
  store_.write([&](store::Writer& writer) { set_site_url(writer, url); });
}

bool Sessions::has_admin() const {
  return store_.read([&](const store::Reader& reader) { return reader.has_admin(); });
}

std::string Sessions::new_admin_link() {
  std::string link = new_key();
  store_.write([&](store::Writer& writer) { writer.set(admin_link_setting, hash_of(link)); });
  return link;
}

bool Sessions::is_admin_link(std::string_view link) const {
  return store_.read(
      [&](const store::Reader& reader) { return reader.setting(admin_link_setting) == hash_of(link); });
}

std::string Sessions::sign_in_admin(std::string_view key, std::string_view link) {
  std::string renewed;
  store_.write([&](store::Writer& writer) {
    if (writer.setting(admin_link_setting) != hash_of(link)) {
      throw Refusal(Cause::forbidden,
                    "This admin link has been used or replaced. \"cursus link\" prints a new one.");
    }
    writer.set(admin_link_setting, "");
    renewed = renew(writer, key);
    writer.add_admin(hash_of(renewed));
  });
  return renewed;
}

}  // namespace cursus::host
