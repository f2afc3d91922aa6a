#include <algorithm>

#include <fmt/core.h>

#include "cursus/core/wording.hpp"
#include "cursus/host/bots.hpp"
#include "web/api.hpp"
#include "web/bots/solo.hpp"
#include "web/pages/orders.hpp"
#include "web/topics.hpp"

namespace cursus::web {
namespace bots {
namespace {

/// The desk offers these, and whatever else has been set by the API or a command.
constexpr int most_missed_offered = 3;

net::Response show_roster(const Call& call) {
  return api::ok(host::roster_json(host::bot_roster(call.host, call.caller)));
}

net::Response change_roster(const Call& call) {
  const api::Body body(call, {"give", "take_back", "stand_in_after", "reason"});
  host::BotChange change{.give = body->texts("give"),
                         .take_back = body->texts("take_back"),
                         .sets_stand_in = body->has("stand_in_after"),
                         .reason = body->text_or("reason", "")};
  if (const auto missed = body->find("stand_in_after"))
    change.stand_in_after = missed->number(0, host::most_missed_turns);
  host::change_bots(call.host, call.caller, change);
  return show_roster(call);
}

net::Response draft_for_program(const Call& call) {
  const api::Body body(call, {"text"});
  return api::ok({{"text", host::draft_orders(call.host, call.caller, body->text_or("text", ""))}});
}

net::Response play_for_program(const Call& call) {
  const api::Body body(call, {"turn"});
  return api::ok({{"turn", host::play_solo_turn(call.host, call.caller, body->at("turn").text())}});
}

net::Response draft(const Visit& visit) {
  try {
    if (!visit.situation.has_sheets) {
      // There is no sheet to put it on, so it goes in the box.
      Visit drafted = visit;
      drafted.form = {{"sentence", host::draft_orders(visit.host, visit.caller, visit.field("sentence"))}};
      return pages::back_to_orders(drafted, "The bot has had its say. Nothing is sent yet.");
    }
    const host::Acknowledgement done = host::draft_onto_sheet(visit.host, visit.caller, visit.field("turn"));
    return pages::back_to_orders(
        visit, done.changes.empty() ? "The bot has nothing to add."
                                    : fmt::format("The bot put {} on your sheet.",
                                                  counted(static_cast<int>(done.changes.size()), "order")));
  } catch (const Refusal& refusal) {
    return pages::orders_refused(visit, refusal);
  }
}

Json stand_in_choices(std::optional<int> chosen) {
  Json choices = Json::array({{{"value", "never"}, {"words", "Never"}, {"chosen", !chosen}}});
  for (int missed = 0; missed <= std::max(most_missed_offered, chosen.value_or(0)); ++missed) {
    if (missed > most_missed_offered && missed != chosen) continue;
    choices.push_back(
        {{"value", std::to_string(missed)},
         {"words", missed == 0 ? "In any turn that is missed" : "After " + counted(missed, "missed turn")},
         {"chosen", missed == chosen}});
  }
  return choices;
}

Json desk_card(const Visit& visit) {
  const host::BotRoster roster = host::bot_roster(visit.host, visit.caller);
  if (!roster.available || visit.situation.over) return nullptr;
  Json seats = Json::array();
  for (const Banner& faction : visit.situation.factions) {
    const auto missed = roster.missed.find(faction.seat);
    seats.push_back({{"seat", faction.seat},
                     {"name", faction.name},
                     {"colour", faction.colour},
                     {"held", std::ranges::count(roster.seats, faction.seat) > 0},
                     {"missed", missed == roster.missed.end() ? "" : counted(missed->second, "turn")}});
  }
  return {{"seats", std::move(seats)}, {"choices", stand_in_choices(roster.stand_in_after)}};
}

/// Only what was changed on the page counts, so that one left open undoes nothing that was done since.
net::Response save_roster(const Visit& visit) {
  host::BotChange change{.give = visit.fields("bot"),
                         .take_back = visit.fields("held"),
                         .sets_stand_in = true,
                         .stand_in_after = host::missed_turns_in(visit.field("stand_in_after")),
                         .reason = visit.field("reason")};
  for (const Seat& seat : visit.fields("bot")) std::erase(change.take_back, seat);
  for (const Seat& seat : visit.fields("held")) std::erase(change.give, seat);
  host::change_bots(visit.host, visit.caller, change);
  return redirect(visit, visit.url("desk"), "The bot's part is saved.");
}

}  // namespace
}  // namespace bots

Topic bots_topic() {
  using host::Access;
  // clang-format off
  return {
      .api = {{"GET",  "/api/v1/campaigns/{id}/bots",       Access::member,      bots::show_roster},
              {"POST", "/api/v1/campaigns/{id}/bots",       Access::coordinator, bots::change_roster},
              {"POST", "/api/v1/campaigns/{id}/bots/draft", Access::seat,        bots::draft_for_program},
              {"POST", "/api/v1/campaigns/{id}/bots/play",  Access::seat,        bots::play_for_program}},
      .pages = {{"POST", "/c/{campaign}/{seat}/desk/bots",  Who::coordinator, bots::save_roster},
                {"POST", "/c/{campaign}/{seat}/bots/draft", Who::faction,     bots::draft},
                {"POST", "/c/{campaign}/{seat}/bots/play",  Who::faction,     bots::play_turn},
                {"POST", "/c/{campaign}/{seat}/bots/delete", Who::faction,    bots::delete_game},
                {"GET",  "/solo/map.svg",                   Who::anyone,      bots::opening_map},
                {"GET",  "/solo",                           Who::anyone,      bots::choose_faction},
                {"POST", "/solo",                           Who::anyone,      bots::start_solo_game}},
      .desk = bots::desk_card,
      .seat = bots::solo_card};
  // clang-format on
}

}  // namespace cursus::web
