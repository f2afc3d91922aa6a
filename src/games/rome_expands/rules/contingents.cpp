// Allied contingents: who is asked, who must send, and when they arrive.

#include <cmath>
#include <numbers>

#include "cursus/core/wording.hpp"
#include "games/rome_expands/rules/rules.hpp"

namespace cursus::rome_expands {
namespace {

constexpr int largest_contingent = 3;

bool could_help(const State& state, NationId helper, NationId side) {
  const Battle* battle = battle_of(state, side);
  return battle != nullptr && state[helper].round.duty == Duty::none && contingent_size(state, helper) > 0 &&
         comrades(state, helper, side) && !at_peace(state, helper, opponent_in(*battle, side));
}

void lend(Play& play, NationId helper, NationId side) {
  State& state = play.state;
  if (!could_help(state, helper, side)) {
    play.announce({helper, side}, "overtaken", rule::contingents,
                  fmt::format("{} is no longer free to help {}.", state.name(helper), state.name(side)));
    return;
  }
  Battle& battle = battle_to_change(state, side);
  battle.contingents.push_back({.nation = helper, .side = side, .elements = contingent_size(state, helper)});
  state[helper].round.duty = Duty::contingent;
  play.announce({helper, side}, "contingent", rule::contingents,
                fmt::format("{} sent {} to help {} in {}. They come on from the {}.", state.name(helper),
                            counted(battle.contingents.back().elements, "element"), state.name(side),
                            battle_name(state, battle), edge_of_arrival(state, battle, helper)));
}

bool seek(Play& play, NationId side, bool from_vassals) {
  State& state = play.state;
  for (const NationId helper : turn_order(state)) {
    const Asked asked{Ask::contingent, helper, side};
    if ((overlord_of(state, helper) == side) != from_vassals) continue;
    if (!could_help(state, helper, side) || contains(state.asked, asked)) continue;
    state.asked.push_back(asked);
    const auto& order = state[helper].round.command;
    if (!from_vassals) {
      play.ask(Ask::contingent, helper, side);
    } else if (order && order->verb == Verb::levy) {
      lend(play, helper, side);
    } else {
      play.ask(Ask::levy, side, helper);
    }
    return true;
  }
  return false;
}

const Contingent* contingent_of(const State& state, NationId nation) {
  const Battle* battle = battle_with(state, nation);
  if (battle == nullptr) return nullptr;
  return first_of(battle->contingents, [&](const Contingent& one) { return one.nation == nation; });
}

}  // namespace

int contingent_size(const State& state, NationId nation) {
  return std::min(largest_contingent, strength_of(state[nation].army) - 1);
}

bool seek_contingent(Play& play) {
  // An overlord has the first call on its vassals.
  for (const bool from_vassals : {true, false}) {
    for (const NationId side : turn_order(play.state)) {
      if (battle_of(play.state, side) != nullptr && seek(play, side, from_vassals)) return true;
    }
  }
  return false;
}

void answer_levy(Play& play, const Deed& deed) {
  const NationId vassal = *decision_for(play.state, deed).other;
  play.close(Ask::levy, deed.nation, vassal);
  if (deed.order.verb == Verb::levy) return lend(play, vassal, deed.nation);
  play.announce({deed.nation, vassal}, "no_levy", rule::contingents,
                fmt::format("{} did not call on its vassal {}.", play.state.name(deed.nation),
                            play.state.name(vassal)));
}

void answer_call(Play& play, const Deed& deed) {
  const NationId side = *decision_for(play.state, deed).other;
  play.close(Ask::contingent, deed.nation, side);
  if (deed.order.verb == Verb::send_contingent) return lend(play, deed.nation, side);
  play.announce(
      {deed.nation, side}, "no_contingent", rule::contingents,
      fmt::format("{} sent no contingent to {}.", play.state.name(deed.nation), play.state.name(side)));
}

std::string edge_of_arrival(const State& state, const Battle& battle, NationId nation) {
  const PlaceId at = state[nation].army.at;
  const PlaceId from = at == battle.at ? state.nation(nation).home : at;
  if (from == battle.at) return "edge of its own side";
  const Place& field = state.place(battle.at);
  const double north = state.place(from).latitude - field.latitude;
  const double east =
      (state.place(from).longitude - field.longitude) * std::cos(field.latitude * std::numbers::pi / 180);
  if (std::abs(north) > std::abs(east)) return north > 0 ? "north edge" : "south edge";
  return east > 0 ? "east edge" : "west edge";
}

int arrival_needs(int bound_number) { return std::clamp(8 - bound_number, 1, 6); }

void check_arrival(const State& state, const Deed& deed) {
  const Contingent* contingent = contingent_of(state, deed.nation);
  if (contingent == nullptr || state.stage != Stage::battles)
    refuse(rule::contingents, "{} has no contingent on its way to an open battle.", state.name(deed.nation));
  if (contingent->arrived) refuse(rule::contingents, "{}'s contingent has arrived.", state.name(deed.nation));
}

void roll_arrival(Play& play, const Deed& deed) {
  for (Battle& battle : play.state.battles) {
    for (Contingent& contingent : battle.contingents) {
      if (contingent.nation != deed.nation) continue;
      const int needed = arrival_needs(++contingent.bounds);
      const int die = play.roll_die("arrival", deed.nation);
      contingent.arrived = die >= needed;
      play.announce(nations_in(battle), "arrival", rule::contingents,
                    fmt::format("In bound {}, {}'s contingent needed {}+ and rolled {}: {}.",
                                contingent.bounds, play.state.name(deed.nation), needed, die,
                                contingent.arrived ? "it arrives" : "it is still on the march"));
    }
  }
}

}  // namespace cursus::rome_expands
