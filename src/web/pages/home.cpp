#include <algorithm>

#include <spdlog/spdlog.h>

#include "cursus/host/bots.hpp"
#include "web/pages/entrance.hpp"
#include "web/pages/table.hpp"

namespace cursus::web::pages {
namespace {

Json seat_tile(const Visit& visit, const host::Situation& situation, const host::Caller& seat) {
  const bool plays = std::ranges::count(situation.factions, seat.seat, &Banner::seat) > 0 && !situation.over;
  const bool due = std::ranges::count(situation.waiting_for, seat.seat) > 0;
  return {{"url", visit.url(seat, "")},
          {"seat_name", situation.name_of(seat.seat)},
          {"colour", situation.colour_of(seat.seat)},
          {"due", due},
          {"sent", std::ranges::count(situation.senders, seat.seat) > 0},
          {"done", plays && !due}};
}

std::vector<Seat> seats_held(const Visit& visit, const std::string& campaign,
                             const host::Situation& situation) {
  std::vector<Seat> seats;
  if (visit.options.is_demo(campaign)) {
    for (const Banner& faction : situation.factions) seats.push_back(faction.seat);
    seats.insert(seats.end(), {Seat(coordinator_seat), Seat(spectator_seat)});
    return seats;
  }
  for (const host::Caller& held : visit.keyring.seats) {
    if (held.campaign == campaign) seats.push_back(held.seat);
  }
  return seats;
}

Json campaign_card(const Visit& visit, const std::string& campaign) {
  const host::Situation situation = visit.host.situation({campaign, Seat(spectator_seat)});
  Json seats = Json::array();
  std::string delete_url;
  const bool is_solo = host::is_solo_game(visit.host, campaign);
  for (const Seat& seat : seats_held(visit, campaign, situation)) {
    seats.push_back(seat_tile(visit, situation, {campaign, seat}));
    if (is_solo && is_among(seat, Who::faction)) delete_url = visit.url({campaign, seat}, "bots/delete");
  }
  return {{"name", situation.name},
          {"rules_name", situation.rules_name},
          {"turn_title", situation.turn_title},
          {"over", situation.over},
          {"paused", situation.paused},
          {"demo", visit.options.is_demo(campaign)},
          {"deadline", situation.deadline ? time_json(*situation.deadline) : Json()},
          {"delete_url", delete_url},
          {"seats", std::move(seats)}};
}

}  // namespace

net::Response home(const Visit& visit) {
  std::vector<std::string> ids = visit.options.demos;
  for (const host::Caller& held : visit.keyring.seats) {
    if (std::ranges::count(ids, held.campaign) == 0) ids.push_back(held.campaign);
  }
  Json campaigns = Json::array();
  bool some_broken = false;
  for (const std::string& id : ids) {
    try {
      campaigns.push_back(campaign_card(visit, id));
    } catch (const std::exception& error) {
      spdlog::error("Cannot open {}: {}", id, error.what());
      some_broken = true;
    }
  }
  const bool welcomes = visit.keyring.seats.empty();
  return show(visit, {.file = "home.html",
                      .title = welcomes ? "Wargame campaigns, umpired" : "Your campaigns",
                      .values = {{"campaigns", std::move(campaigns)},
                                 {"some_broken", some_broken},
                                 {"welcomes", welcomes},
                                 {"admin", visit.keyring.admin},
                                 {"offers_solo", host::solo_limit(visit.host) > 0},
                                 {"signed_in", visit.keyring.admin || !visit.keyring.seats.empty()}},
                      .styles = {"home.css"}});
}

}  // namespace cursus::web::pages
