// Amending a campaign, ending it and putting it away.

#include <algorithm>

#include <fmt/core.h>

#include "cursus/store/people.hpp"
#include "host/bots/seats.hpp"
#include "host/calendar/turns.hpp"
#include "host/powers/power_use.hpp"

namespace cursus::host {
namespace {

/// A change to the game that depends on no sealed order. Its public events are retold in the log.
Change imposed(const PowerUse& power, std::string kind, std::string text,
               const std::function<Events(Game&, const Occasion&)>& work) {
  const Sheets none;
  KeyedDice dice = power.campaign.dice();
  const std::shared_ptr<Game> game = power.campaign.game->clone();
  const Events events = work(*game, {.sheets = none, .dice = dice, .now = power.now});
  ensure(game->turn() == power.campaign.head.turn.name, "a correction leaves the turn open");
  for (const Event& event : events) {
    if (event.audience.empty()) text.append(" ").append(event.text);
  }
  Change change = power.proclaim(std::move(kind), std::move(text));
  change.input["sheets"] = Json::object();
  change.events.insert(change.events.end(), events.begin(), events.end());
  change.after = game;
  return change;
}

/// Private, so that the coordinator does not learn whose plans the amendment has spoilt.
void warn_of_fallen_orders(const PowerUse& power, Change& change) {
  for (const auto& [seat, readings] : sealed_orders(power.writer, power.campaign)) {
    const std::vector<Json> orders = orders_in(readings);
    if (orders.empty()) continue;
    const std::vector<Problem> before = power.campaign.game->check(seat, orders).problems;
    for (const Problem& problem : change.after->check(seat, orders).problems) {
      if (std::ranges::count(before, problem.source, &Problem::source) > 0) continue;
      const auto order = std::ranges::find(readings, problem.source,
                                           [](const Reading& reading) { return reading.order.dump(); });
      change.events.push_back(
          {.phase = std::string(coordinator_phase),
           .kind = "order-fell",
           .text = fmt::format(
               "After this amendment, one of your orders no longer stands{} {} Send your orders again.",
               order == readings.end() ? "." : fmt::format(": \"{}\"", order->source), problem.message),
           .about = {seat},
           .audience = {seat}});
    }
  }
}

/// Returns those that are new. A seat that an undo had taken away gets a new holder too.
std::vector<Seat> seat_latecomers(PowerUse& power, const Game& after, const Person& newcomer) {
  const std::vector<Seat> before = power.campaign.game->seats();
  const std::vector<store::Player> known = power.writer.players(power.id());
  std::vector<Seat> joined = after.seats();
  std::erase_if(joined, [&](const Seat& seat) { return std::ranges::count(before, seat) > 0; });
  for (const Seat& seat : joined) {
    const auto found = std::ranges::find(known, seat, &store::Player::seat);
    if (found == known.end()) power.writer.add_player(power.id(), {.seat = seat});
    reseat(power, found == known.end() ? store::Player{.seat = seat} : *found, newcomer);
  }
  return joined;
}

}  // namespace

Done amend(Host& host, const Caller& caller, const Json& correction, const Warrant& warrant,
           const Person& newcomer) {
  return use_power(host, caller, warrant, Needs::play, [&](PowerUse& power) {
    const Input input(correction, "The amendment");
    const char* text = input.has("position") ? "The coordinator amended the position."
                       : input.has("mend")   ? "The coordinator mended the pack."
                       : input.has("join")   ? "The coordinator seated a faction."
                                             : "The coordinator changed the options.";
    std::vector<Seat> joined;
    Change change = imposed(power, "amendment", text, [&](Game& game, const Occasion& occasion) {
      Events events = game.amend(input, occasion);
      // Before the reason is written, so that the newcomer's name stays out of it.
      joined = seat_latecomers(power, game, newcomer);
      return events;
    });
    change.kind = entry_kind::amendment;
    change.input["correction"] = correction;
    warn_of_fallen_orders(power, change);
    power.enter(change);
    for (const Seat& seat : joined) send_brief(power, seat);
    let_bots_play(power.writer, power.campaign, power.now);
  });
}

Done end_campaign(Host& host, const Caller& caller, const Warrant& warrant) {
  return use_power(host, caller, warrant, Needs::play, [&](PowerUse& power) {
    Change change = imposed(power, "ending", "The coordinator ended the campaign.",
                            [](Game& game, const Occasion& occasion) { return game.conclude(occasion); });
    ensure(change.after->over(), "a campaign that is concluded is over");
    change.kind = entry_kind::ending;
    power.enter(change);
    begin_turn(power.writer, power.campaign, power.now);
  });
}

Done set_archived(Host& host, const Caller& caller, bool archived, const Warrant& warrant) {
  return use_power(host, caller, warrant, Needs::nothing, [&](PowerUse& power) {
    if (!power.campaign.game->over())
      throw Refusal(Cause::conflict, "Only a campaign that is over goes in the archive. End it first.");
    if (store::is_archived(power.writer, power.id()) == archived)
      throw Refusal(Cause::conflict,
                    archived ? "The campaign is archived already." : "The campaign is not archived.");
    store::set_archived(power.writer, power.id(), archived);
    power.note(archived ? "archived" : "unarchived",
               archived
                   ? "The coordinator archived the campaign. It can still be read, and its result is final."
                   : "The coordinator took the campaign out of the archive.");
  });
}

}  // namespace cursus::host
