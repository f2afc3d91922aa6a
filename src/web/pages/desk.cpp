#include "web/pages/desk.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "cursus/core/wording.hpp"
#include "cursus/host/calendar.hpp"
#include "cursus/host/lookups.hpp"
#include "cursus/text/numbers.hpp"
#include "web/topics.hpp"

namespace cursus::web::pages {
namespace {

Json seat_rows(const Visit& visit) {
  const host::Situation& now = visit.situation;
  const std::vector<host::Place> places = host::Sessions(visit.host).places(visit.caller);
  Json rows = Json::array();
  std::vector<Banner> seats = now.factions;
  seats.push_back({Seat(coordinator_seat), "Coordinator"});
  for (const Banner& seat : seats) {
    for (const host::Place& place : places) {
      if (place.seat != seat.seat) continue;
      const bool shares = place.partner > 0;
      rows.push_back({{"name", seat.name},
                      {"colour", seat.colour},
                      {"bot", place.bot},
                      {"player", place.player},
                      {"address", place.address},
                      {"shares", shares},
                      {"whose", !shares                ? seat.name
                                : place.player.empty() ? place.address
                                                       : place.player},
                      {"waiting", !shares && std::ranges::count(now.waiting_for, seat.seat) > 0},
                      {"sent", !shares && std::ranges::count(now.senders, seat.seat) > 0},
                      {"link", place.invitation ? visit.full_url("join/" + *place.invitation) : ""}});
    }
  }
  return rows;
}

Json open_battles(const Visit& visit) {
  const auto tabletop = host::Lookups(visit.host).tabletop(visit.caller);
  return tabletop ? tabletop->battles(visit.caller.seat).at("battles") : Json::array();
}

/// What the desk and the question before resolving both show.
Json turn_json(const host::Situation& now) {
  std::vector<Seat> silent;
  std::vector<Seat> unready;
  for (const Seat& seat : now.waiting_for)
    (std::ranges::count(now.senders, seat) > 0 ? unready : silent).push_back(seat);
  return {{"over", now.over},
          {"winners", now.names_of(now.winners)},
          {"by_sheet", now.has_sheets},
          {"sent_count", now.senders.size()},
          {"due_count", now.senders.size() + silent.size()},
          {"waiting_for", now.names_of(silent)},
          {"unready", now.names_of(unready)},
          {"reason_to_wait", now.reason_to_wait.value_or("")},
          {"deadline", now.deadline ? time_json(*now.deadline) : Json()}};
}

net::Response desk_page(const Visit& visit, const std::string& error, int status) {
  Json values = turn_json(visit.situation);
  values["seats"] = seat_rows(visit);
  values["spectators"] = visit.full_url("join/" + host::Sessions(visit.host).spectators_link(visit.caller));
  values["battles"] = open_battles(visit);
  const host::CalendarView calendar = host::Calendars(visit.host).view(visit.caller);
  values["calendar"] = {{"status", calendar.status},
                        {"zone", calendar.settings.at("timezone")},
                        {"paused", calendar.paused},
                        {"overdue", calendar.overdue}};
  values["error"] = error;
  values["typed_time"] = visit.field("time");
  return show(visit, {.file = "desk.html",
                      .title = "Desk",
                      .values = std::move(values),
                      .styles = {"desk.css"},
                      .scripts = {"desk.js"},
                      .cards = cards_for(visit, "desk", &Topic::desk),
                      .status = status});
}

int attempt_now(const Visit& visit) { return visit.host.view(visit.caller).dice.attempt; }

net::Response resolve_page(const Visit& visit, const Refusal* refusal) {
  Json values = turn_json(visit.situation);
  const int attempt = attempt_now(visit);
  values.update({{"attempt", attempt}, {"replayed", attempt > 1}, {"battles", open_battles(visit)}});
  if (refusal != nullptr) values["reason_to_wait"] = refusal->what();
  return show(visit, {.file = "resolve.html",
                      .title = "Resolve the turn",
                      .values = std::move(values),
                      .status = status_for(refusal)});
}

/// A browser's script says how many minutes its clock is behind UTC. Without that, a time is the club's.
std::string zone_suffix(const std::string& offset) {
  if (offset.empty()) return "";
  const bool ahead = offset.starts_with('-');
  const std::optional<int> minutes = text::number_from_digits(offset.substr(ahead ? 1 : 0));
  if (!minutes) throw Refusal(Cause::impossible, "The browser's time zone could not be read.");
  return fmt::format("{}{:02}:{:02}", ahead ? '+' : '-', *minutes / 60, *minutes % 60);
}

}  // namespace

net::Response desk(const Visit& visit) { return desk_page(visit, "", 200); }

net::Response set_deadline(const Visit& visit) {
  try {
    const bool clears = !visit.field("clear").empty();
    const std::string due = clears ? "none" : visit.field("time") + zone_suffix(visit.field("offset"));
    host::Calendars(visit.host).change(visit.caller, {.due = due, .turn = visit.field("turn")});
    return redirect(visit, visit.url("desk"),
                    clears ? "This turn now has no deadline." : "The deadline is set.");
  } catch (const Refusal& refusal) {
    return desk_page(visit, refusal.what(), status_for(refusal.cause()));
  }
}

net::Response ask_to_resolve(const Visit& visit) {
  if (visit.situation.over) return redirect(visit, visit.url("desk"));
  return resolve_page(visit, nullptr);
}

net::Response resolve(const Visit& visit) {
  const host::Situation& now = visit.situation;
  const bool forced = !visit.field("force").empty();
  const std::optional<int> attempt = text::number_from_digits(visit.field("attempt"));
  host::Resolution done;
  try {
    done =
        visit.host.resolve(visit.caller, {.turn = visit.field("turn"), .attempt = attempt, .force = forced});
  } catch (const Refusal& refusal) {
    if (forced || now.over || visit.field("turn") != now.turn || (attempt && attempt != attempt_now(visit)))
      throw;
    // The mailbox cannot be read, or a reason to wait arose after the question was put.
    return resolve_page(visit, &refusal);
  }
  const std::string page = has_page(visit.caller.seat, "reports/{turn}")
                               ? "reports/" + net::percent_encoded(done.resolved)
                               : "desk";
  return redirect(visit, visit.url(page),
                  done.resolved == now.turn ? fmt::format("{} is resolved.", now.turn_title)
                                            : "That turn had been resolved already.");
}

}  // namespace cursus::web::pages
