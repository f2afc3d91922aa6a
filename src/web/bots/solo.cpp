#include "web/bots/solo.hpp"

#include "cursus/host/bots.hpp"
#include "cursus/render/map.hpp"
#include "web/pages/cookies.hpp"
#include "web/pages/orders.hpp"
#include "web/pages/table.hpp"

namespace cursus::web::bots {
namespace {

const RuleSet& solo_rules(const Visit& visit) { return visit.host.rule_sets().at(0); }

Prospectus solo_prospectus(const Visit& visit) {
  const RuleSet& rule_set = solo_rules(visit);
  return rule_set.read_pack(rule_set.built_in_pack())->prospectus();
}

/// The rules that are made to finish, and dice for whatever could be left to them.
Setup solo_setup(const Prospectus& prospectus) {
  Setup setup;
  if (!prospectus.presets.empty()) setup.preset = prospectus.presets.back().id;
  for (const Field& question : prospectus.questions) {
    if (question.choice_of("dice") != nullptr) setup.options[question.key] = "dice";
  }
  return setup;
}

net::Response solo_page(const Visit& visit, const std::string& error, int status) {
  const Prospectus prospectus = solo_prospectus(visit);
  Json factions = Json::array();
  for (const Banner& faction : prospectus.factions)
    factions.push_back({{"seat", faction.seat}, {"name", faction.name}, {"colour", faction.colour}});
  return show(visit, {.file = "solo.html",
                      .title = "Alone against the bots",
                      .values = {{"rules_name", prospectus.name},
                                 {"factions", std::move(factions)},
                                 {"offered", host::solo_limit(visit.host) > 0},
                                 {"error", error}},
                      .styles = {"bots.css"},
                      .status = status});
}

}  // namespace

net::Response choose_faction(const Visit& visit) { return solo_page(visit, "", 200); }

net::Response opening_map(const Visit& visit) {
  const RuleSet& rule_set = solo_rules(visit);
  const host::Draft draft =
      host::draft_campaign(rule_set, {.name = "Cursus", .pack = rule_set.built_in_pack()});
  const Game& game = *draft.start.game;
  const host::Scene scene{.name = draft.parsed->prospectus().name,
                          .title = game.turn_title(game.turn()),
                          .reader = Seat(spectator_seat),
                          .atlas = draft.parsed->atlas(),
                          .board = game.pages().board()};
  if (!scene.has_map()) throw Refusal(Cause::not_found, "This server's first rule set has no map.");
  return {.content_type = "image/svg+xml; charset=utf-8",
          .headers = {{"Cache-Control", "public, max-age=86400"}},
          .body = render::map_svg(scene)};
}

Json solo_card(const Visit& visit) {
  const bool is_own =
      is_among(visit.caller.seat, Who::faction) && host::is_solo_game(visit.host, visit.caller.campaign);
  return is_own ? Json{{"delete_url", visit.url("bots/delete")}} : Json();
}

net::Response delete_game(const Visit& visit) {
  host::delete_solo_game(visit.host, visit.caller);
  return redirect(visit, visit.site_url(""), "The game is deleted.");
}

net::Response start_solo_game(const Visit& visit) {
  host::Founded game;
  const Seat seat = visit.field("faction");
  try {
    game = host::found_solo_game(visit.host, solo_rules(visit), solo_setup(solo_prospectus(visit)), seat,
                                 visit.request.peer);
  } catch (const Refusal& refusal) {
    return solo_page(visit, refusal.what(), status_for(refusal.cause()));
  }
  net::Response response = redirect(
      visit, visit.url({game.campaign, seat}, "orders"),
      "The bots have written their orders. Write yours, or ask the bot for a draft, and then play the turn.");
  hand_over_key(visit, response,
                host::Sessions(visit.host).sign_in(browser_key(visit.request), game.seats.at(seat)));
  return response;
}

net::Response play_turn(const Visit& visit) {
  const std::string turn = visit.field("turn");
  try {
    if (!host::bot_roster(visit.host, visit.caller).solo)
      throw Refusal(Cause::conflict, "In this campaign it is not for a player to resolve the turn.");
    pages::require_empty_box(visit);
    // A blank sheet is then "No orders". A faction that is out of the game can only watch it end.
    if (!visit.situation.prompts.empty()) visit.host.set_ready(visit.caller, {.turn = turn}, true);
    host::play_solo_turn(visit.host, visit.caller, turn);
  } catch (const Refusal& refusal) {
    return pages::orders_refused(visit, refusal);
  }
  return redirect(visit, visit.url("reports/" + net::percent_encoded(turn)),
                  "The turn is played. When you have read its report, go back to Orders.");
}

}  // namespace cursus::web::bots
