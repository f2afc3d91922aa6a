// The log, the brief and the sandbox.

#include <algorithm>
#include <random>

#include "cursus/core/reporter.hpp"
#include "cursus/core/strings.hpp"
#include "cursus/core/wording.hpp"
#include "cursus/host/brief.hpp"
#include "cursus/host/lookups.hpp"
#include "cursus/render/chronicle.hpp"
#include "cursus/render/map.hpp"
#include "web/pages/orders.hpp"
#include "web/powers/powers.hpp"

namespace cursus::web::powers {
namespace {

/// The last ones again, or new ones whose number is short enough to show.
std::uint64_t sandbox_dice(const Visit& visit) {
  const std::string again = visit.field("dice");
  if (again.empty()) return std::random_device()() % 1'000'000;
  if (const auto number = parse_number<std::uint64_t>(again)) return *number;
  throw Refusal(Cause::malformed, "The number of the dice could not be read.");
}

Json read_back_in(const host::Trial& trial, const Seat& seat) {
  const auto receipt = trial.receipts.find(seat);
  if (receipt == trial.receipts.end()) return nullptr;
  Receipt shown{.orders = receipt->second.orders,
                .problems = receipt->second.problems,
                .no_orders = receipt->second.no_orders};
  // Nothing is saved here, so nothing "acts at once".
  for (Reading& reading : shown.orders) reading.at_once = false;
  return pages::read_back_json(shown);
}

}  // namespace

Json trial_values(const Visit& visit, const host::Trial& trial) {
  return {{"heading", trial.scene.title},
          {"winners", visit.situation.names_of(trial.winners)},
          {"map", trial.scene.has_map() ? render::map_svg(trial.scene) : ""},
          {"parts", render::chronicle_json(render::report_lines(trial.scene, trial.scene.events),
                                           visit.caller.seat, trial.scene.board.get())}};
}

Json seat_card(const Visit& visit) {
  return is_among(visit.caller.seat, Who::faction) ? Json{{"over", visit.situation.over}} : Json();
}

net::Response log(const Visit& visit) {
  std::vector<host::LogEntry> all = host::public_log(visit.host, visit.caller);
  Json entries = Json::array();
  std::ranges::reverse(all);
  const auto reporter = host::Lookups(visit.host).game_of(visit.caller)->pages().reporter();
  for (const host::LogEntry& entry : all) {
    entries.push_back(
        {{"during", entry.turn_title},
         {"at", time_json(entry.time)},
         {"deed", reporter ? reporter->reworded({.kind = "amendment", .text = entry.deed}).text : entry.deed},
         {"reason", entry.reason},
         {"taken_back", entry.taken_back}});
  }
  return show(visit, {.file = "log.html",
                      .title = "Log",
                      .values = {{"entries", std::move(entries)}},
                      .styles = {"powers.css"}});
}

net::Response brief(const Visit& visit) {
  const host::Brief told = host::brief_for(visit.host, visit.caller);
  Json values{{"name", visit.situation.name_of(visit.caller.seat)},
              {"position", told.position},
              {"has_map", visit.situation.has_map},
              {"deadline", told.deadline ? time_json(*told.deadline) : Json()}};
  for (const Prompt& prompt : told.due)
    values["due"].push_back({{"question", prompt.question}, {"by_default", prompt.by_default}});
  for (const Problem& order : told.held) values["held"].push_back(order.source);
  for (std::size_t i = 0; i < told.story.size(); ++i)
    values["story"].push_back({{"title", told.story[i].title},
                               {"events", told.story[i].events},
                               {"open", i + 2 >= told.story.size()}});
  return show(
      visit,
      {.file = "brief.html", .title = "Your brief", .values = std::move(values), .styles = {"powers.css"}});
}

net::Response sandbox(const Visit& visit) {
  const Seat& own = visit.caller.seat;
  const bool posted = visit.request.method == "POST";
  std::map<Seat, std::string> texts;
  for (const Banner& faction : visit.situation.factions)
    texts[faction.seat] = visit.field("rival." + faction.seat);
  texts[own] = posted ? visit.field("text") : visit.host.sheet(visit.caller).as_text();
  Page page{.file = "sandbox.html",
            .title = "Sandbox",
            .values = {{"text", texts[own]}, {"over", visit.situation.over}},
            .styles = {"powers.css", "orders.css"}};
  host::Trial trial;
  try {
    if (posted) {
      const std::uint64_t dice = sandbox_dice(visit);
      trial = host::sandbox(visit.host, visit.caller, texts, dice);
      page.values.update({{"trial", trial_values(visit, trial)},
                          {"dice", std::to_string(dice)},
                          {"own", read_back_in(trial, own)}});
    }
  } catch (const Refusal& refusal) {
    page.values["error"] = refusal.what();
    page.status = status_for(refusal.cause());
  }
  for (const Banner& faction : visit.situation.factions) {
    if (faction.seat == own) continue;
    page.values["rivals"].push_back({{"seat", faction.seat},
                                     {"name", faction.name},
                                     {"colour", faction.colour},
                                     {"guess", texts[faction.seat]},
                                     {"read_back", read_back_in(trial, faction.seat)}});
  }
  return show(visit, std::move(page));
}

}  // namespace cursus::web::powers
