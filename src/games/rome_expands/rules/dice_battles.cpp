// A battle that nobody plays, by the dice of the 250 BC campaign.

#include "cursus/core/wording.hpp"
#include "cursus/tabletop/hits.hpp"
#include "games/rome_expands/rules/rules.hpp"

namespace cursus::rome_expands {
namespace {

constexpr int disrupt_on = 5;
constexpr int destroy_on = 6;
constexpr int most_lost_to_dice = 4;

struct Line {
  NationId side;
  int fighting = 0;
  int destroyed = 0;
  int disrupted = 0;

  void take_hits(const std::vector<int>& dice) {
    const int killed = std::min(tabletop::hits_in(dice, destroy_on), fighting);
    const int hit = std::min(tabletop::hits_in(dice, disrupt_on), fighting);
    destroyed += killed;
    disrupted += hit - killed;
    fighting -= hit;
  }
};

NationId fight(Play& play, const Battle& battle, Line& attacker, Line& defender) {
  const State& state = play.state;
  for (int round = 1;; ++round) {
    const auto roll = [&](const Line& line) {
      return play.roll(fmt::format("battle/round-{}/{}", round, state.nation(line.side).id), line.fighting);
    };
    const std::vector<int> ours = roll(attacker);
    const std::vector<int> theirs = roll(defender);
    const int our_hits = tabletop::hits_in(ours, disrupt_on);
    const int their_hits = tabletop::hits_in(theirs, disrupt_on);
    attacker.take_hits(theirs);
    defender.take_hits(ours);
    play.announce(nations_in(battle), "round", rule::battles,
                  fmt::format("Round {} of {}, hitting on {}+: {} rolled {} for {}, and {} rolled {} for {}.",
                              round, battle_name(state, battle), disrupt_on, state.name(attacker.side),
                              faces(ours), counted(our_hits, "hit"), state.name(defender.side), faces(theirs),
                              counted(their_hits, "hit")));
    if (our_hits != their_hits) return our_hits > their_hits ? attacker.side : defender.side;
    if (attacker.fighting == 0) return defender.side;
    if (defender.fighting == 0) return attacker.side;
  }
}

/// The principal takes its side's losses until only its general is left, and then the contingents do.
void share_losses(const State& state, const Battle& battle, const Line& line, Result& result) {
  int losses =
      std::min(line.destroyed + (result.winner == line.side ? 0 : line.disrupted), most_lost_to_dice);
  for (const NationId nation : nations_in(battle)) {
    if (side_of(battle, nation) != line.side) continue;
    const int lost = std::min(losses, fielded_by(state, battle, nation) - (nation == line.side ? 1 : 0));
    result.tallies.push_back({.nation = nation, .lost = lost});
    losses -= lost;
  }
}

}  // namespace

double dice_odds(int attackers, int defenders) {
  return tabletop::chance_of_more_hits(disrupt_on, attackers, defenders);
}

void roll_battle(Play& play, NationId principal) {
  const State& state = play.state;
  const Battle& battle = *battle_of(state, principal);
  Line attacker{battle.attacker, side_strength(state, battle, battle.attacker)};
  Line defender{battle.defender, side_strength(state, battle, battle.defender)};
  Result result{.winner = fight(play, battle, attacker, defender)};
  share_losses(state, battle, attacker, result);
  share_losses(state, battle, defender, result);
  settle_battle(play, principal, result, true);
}

void check_roll(const State& state, const Deed& deed) {
  const Battle& battle = open_battle(state, deed.nation);
  if (deed.binding) return;
  if (battle.filing && !battle.is_disputed())
    refuse(rule::battles, "A result has been reported. It must be confirmed or disputed first.");
  if (decision_of(state, deed.nation, Ask::battle) == nullptr) {
    refuse(rule::battles, "{} has already agreed to that, and waits for {}.", state.name(deed.nation),
           state.name(opponent_in(battle, deed.nation)));
  }
}

void ask_for_dice(Play& play, const Deed& deed) {
  const State& state = play.state;
  const Battle& battle = *battle_of(state, deed.nation);
  const NationId opponent = opponent_in(battle, deed.nation);
  if (!deed.binding && decision_of(state, opponent, Ask::battle) != nullptr) {
    play.close(Ask::battle, deed.nation);
    play.announce(
        {deed.nation, opponent}, "dice_offered", rule::battles,
        fmt::format("{} is willing to {} {}, if {} is.", state.name(deed.nation),
                    battle.prestige ? "call off" : "roll", battle_name(state, battle), state.name(opponent)));
  } else if (battle.prestige) {
    settle_battle(play, deed.nation, checked_result(state, battle, {}), false);
  } else {
    roll_battle(play, deed.nation);
  }
}

}  // namespace cursus::rome_expands
