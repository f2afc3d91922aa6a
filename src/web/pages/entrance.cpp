#include "web/pages/entrance.hpp"

#include <algorithm>

#include "cursus/core/wording.hpp"
#include "web/pages/cookies.hpp"
#include "web/topics.hpp"

namespace cursus::web::pages {
namespace {

std::string starting_url(const Visit& visit, const host::Caller& seat) {
  return visit.url(seat, tabs_of(visit.host.situation(seat), seat.seat).front().page);
}

host::Link link_of(const Visit& visit) {
  if (const auto link = host::Sessions(visit.host).look_at(visit.path.at("link"))) return *link;
  throw Refusal(
      Cause::not_found,
      "This link is not known here. Check that it was copied whole, or ask your coordinator for another.");
}

bool already_holds(const Visit& visit, const host::Caller& seat) {
  return std::ranges::any_of(visit.keyring.seats, [&](const host::Caller& held) {
    return held.campaign == seat.campaign && held.seat == seat.seat;
  });
}

net::Response seat_page(const Visit& visit, const std::string& link) {
  std::vector<std::string> partners = host::Sessions(visit.host).partners(visit.caller);
  if (const auto unnamed = std::erase(partners, ""); unnamed > 0)
    partners.push_back(counted(static_cast<int>(unnamed), "other"));
  return show(visit, {.file = "seat.html",
                      .title = "Your seat",
                      .values = {{"seat_name", visit.situation.name_of(visit.caller.seat)},
                                 {"acts", is_among(visit.caller.seat, Who::actor)},
                                 {"signed_in", already_holds(visit, visit.caller)},
                                 {"partners", listed(partners)},
                                 {"link", link}},
                      .cards = cards_for(visit, "seat", &Topic::seat)});
}

}  // namespace

net::Response join(const Visit& visit) {
  const host::Link link = link_of(visit);
  const host::Caller& seat = link.holder;
  if (already_holds(visit, seat)) return redirect(visit, starting_url(visit, seat));
  if (link.spent) {
    throw Refusal(
        Cause::forbidden,
        "This seat has been taken, so its invitation has ended. If you took it, go to that browser, "
        "tap your faction's name at the top, and make a personal link. Failing that, ask your "
        "coordinator to reissue it.");
  }
  const host::Situation situation = visit.host.situation({seat.campaign, Seat(spectator_seat)});
  return show(visit, {.file = "join.html",
                      .title = situation.name,
                      .values = {{"name", situation.name},
                                 {"rules_name", situation.rules_name},
                                 {"seat_name", situation.name_of(seat.seat)},
                                 {"plays", is_among(seat.seat, Who::faction)},
                                 {"coordinates", seat.seat == coordinator_seat},
                                 {"watches", seat.seat == spectator_seat},
                                 {"invitation", link.invitation}}});
}

net::Response take_seat(const Visit& visit) {
  const host::Link link = link_of(visit);
  const host::Caller& seat = link.holder;
  const std::string key =
      host::Sessions(visit.host).sign_in(browser_key(visit.request), visit.path.at("link"));
  const bool used_up = link.invitation && seat.seat != spectator_seat;
  net::Response response =
      redirect(visit, link.newcomer ? visit.url(seat, "brief") : starting_url(visit, seat),
               used_up ? "The seat is yours, in this browser. To play from another too, "
                         "tap your faction's name at the top and make a personal link."
                       : "");
  hand_over_key(visit, response, key);
  return response;
}

net::Response admin(const Visit& visit) {
  if (host::Sessions(visit.host).is_admin_link(visit.path.at("link")))
    return show(visit, {.file = "admin.html", .title = "Welcome"});
  if (visit.keyring.admin) return redirect(visit, visit.site_url(""));
  throw Refusal(Cause::forbidden,
                "This admin link has been used or replaced. \"cursus link\" prints a new one.");
}

net::Response become_admin(const Visit& visit) {
  const std::string key =
      host::Sessions(visit.host).sign_in_admin(browser_key(visit.request), visit.path.at("link"));
  net::Response response = redirect(visit, visit.site_url("new"));
  hand_over_key(visit, response, key);
  return response;
}

net::Response sign_out(const Visit& visit) {
  host::Sessions(visit.host).sign_out(browser_key(visit.request), std::nullopt);
  net::Response response = redirect(visit, visit.site_url(""), "You are signed out.");
  hand_over_key(visit, response, "");
  return response;
}

net::Response enter(const Visit& visit) { return redirect(visit, starting_url(visit, visit.caller)); }

net::Response seat(const Visit& visit) { return seat_page(visit, ""); }

net::Response make_link(const Visit& visit) {
  return seat_page(visit, visit.full_url("join/" + host::Sessions(visit.host).personal_link(visit.caller)));
}

net::Response leave_seat(const Visit& visit) {
  host::Sessions(visit.host).sign_out(browser_key(visit.request), visit.caller);
  return redirect(visit, visit.site_url(""), "You are signed out of that seat.");
}

}  // namespace cursus::web::pages
