#include "cursus/tabletop/hits.hpp"
#include "games/map_campaign/battle/battle.hpp"
#include "games/map_campaign/rules/forces.hpp"

namespace cursus::map_campaign {
namespace {

/// One side's CU, militia included, as the rounds go by.
struct Line {
  const Side& side;
  int fighting = 0;
  int destroyed = 0;
  int disrupted = 0;

  /// Sixes land first.
  void take_hits(const Figures& figures, const std::vector<int>& dice) {
    const int kills = tabletop::hits_in(dice, figures.destroy_on);
    const int killed = std::min(kills, fighting);
    const int shaken = std::min(tabletop::hits_in(dice, figures.disrupt_on) - kills, fighting - killed);
    destroyed += killed;
    disrupted += shaken;
    fighting -= killed + shaken;
  }
};

Ending fight(Turn& turn, const Battle& battle, Line& attacker, Line& defender) {
  const Figures& figures = turn.pack.figures;
  for (int round = 1;; ++round) {
    const auto roll = [&](const Line& line) {
      return turn.log.roll(fmt::format("battle/{}/round-{}/{}", turn.pack[battle.at].id, round,
                                       turn.pack[line.side.factions.front()].id),
                           line.fighting);
    };
    const std::vector<int> ours = roll(attacker);
    const std::vector<int> theirs = roll(defender);
    const int our_hits = tabletop::hits_in(ours, figures.disrupt_on);
    const int their_hits = tabletop::hits_in(theirs, figures.disrupt_on);
    attacker.take_hits(figures, theirs);
    defender.take_hits(figures, ours);
    if (!turn.log.muted()) {
      turn.announce(battle.at, factions_in(battle), "round", rule::dice_battles,
                    fmt::format("{}, round {}, hitting on {}+: {} rolled {} for {}, and {} rolled {} for {}.",
                                battle_name(turn.pack, battle.at), round, figures.disrupt_on,
                                faction_names(turn.pack, battle.attacker.factions), faces(ours),
                                counted(our_hits, "hit"), faction_names(turn.pack, battle.defender.factions),
                                faces(theirs), counted(their_hits, "hit")))
          .facts["battle"] = battle.id;
    }
    if (our_hits != their_hits) return our_hits > their_hits ? Ending::attacker_won : Ending::defender_won;
    if (attacker.fighting == 0) return Ending::defender_won;
    if (defender.fighting == 0) return Ending::attacker_won;
  }
}

/// The winner has its disrupted CU back, and militia takes the first loss.
int cu_lost_by(const Pack& pack, const Line& line, bool won) {
  return std::max(line.destroyed + (won ? 0 : line.disrupted) - extra_cu(pack, line.side), 0);
}

/// How a side's hits became its losses.
std::string account_of(const Pack& pack, const Line& line, bool won) {
  const std::string who = faction_names(pack, line.side.factions);
  if (line.destroyed + line.disrupted == 0) return who + " took no hits.";
  std::string text =
      fmt::format("{} had {} CU destroyed and {} disrupted", who, line.destroyed, line.disrupted);
  if (line.disrupted > 0)
    text += won ? ", and a winner has its disrupted CU back" : ", and a loser's disrupted CU are lost too";
  const int by_militia = std::min(line.destroyed + (won ? 0 : line.disrupted), extra_cu(pack, line.side));
  const char* with_support = line.side.militia_of ? "militia and support" : "support";
  if (by_militia > 0)
    text += fmt::format("; its {} bore {} CU of the loss", line.side.support > 0 ? with_support : "militia",
                        by_militia);
  return text + ".";
}

std::string account_of(const Pack& pack, const Line& winner, const Line& loser) {
  const int kills = pack.figures.destroy_on;
  return fmt::format(" A hit of {}{} destroys a CU, and a lower hit disrupts one. {} {}", kills,
                     kills < 6 ? "+" : "", account_of(pack, winner, true), account_of(pack, loser, false));
}

void roll_for_generals(Turn& turn, const Battle& battle) {
  const int fatal = turn.pack.figures.general_dies_on;
  for (Force* army : forces_at(turn.state, battle.at)) {
    if (!army->general || !contains(factions_in(battle), army->faction)) continue;
    const int die = turn.log.roll_die(turn.key("general", *army));
    if (!turn.log.muted()) {
      turn.announce(*army, die >= fatal ? "general_killed" : "general_lives", rule::dice_battles,
                    fmt::format("The general of {} falls on {}+, and rolled {}: {}.", turn.name(*army), fatal,
                                die, die >= fatal ? "he is dead, and his army is a garrison" : "he lives"));
    }
    if (die >= fatal) lose_general(*army);
  }
}

}  // namespace

void take_losses(Turn& turn, const Battle& battle, const Side& side, int cu) {
  const std::vector<Contingent> contingents = fielded(turn.pack, turn.state, battle, side);
  std::vector<int> strengths;
  strengths.reserve(contingents.size());
  for (const Contingent& contingent : contingents) strengths.push_back(contingent.cu);
  const std::vector<int> shares = share_loss(strengths, cu);
  for (std::size_t i = 0; i < shares.size(); ++i) {
    Force& force = *find_force(turn.state, contingents[i].force->ref());
    lose_cu(turn, force, shares[i], turn.key("battle", force));
  }
}

void roll_battle(Turn& turn, const std::string& id) {
  const Battle battle = *find_battle(turn.state, id);
  const std::vector<std::string> veterans = veterans_of(turn.pack, turn.state, battle);
  const auto line_of = [&](const Side& side) {
    return Line{.side = side, .fighting = strength_of(turn.pack, turn.state, battle, side)};
  };
  Line attacker = line_of(battle.attacker);
  Line defender = line_of(battle.defender);
  const Ending ending = fight(turn, battle, attacker, defender);
  const Line& winner = ending == Ending::attacker_won ? attacker : defender;
  const Line& loser = ending == Ending::attacker_won ? defender : attacker;
  const int winner_lost = cu_lost_by(turn.pack, winner, true);
  const int loser_lost = cu_lost_by(turn.pack, loser, false);

  if (!turn.log.muted()) {
    Event& event = turn.announce(
        battle.at, factions_in(battle), "battle_result", rule::dice_battles,
        fmt::format("{} won {} and lost {} CU. {} lost {} CU.",
                    faction_names(turn.pack, winner.side.factions), battle_name(turn.pack, battle.at),
                    winner_lost, faction_names(turn.pack, loser.side.factions), loser_lost));
    event.text += account_of(turn.pack, winner, loser);
    event.facts["battle"] = battle.id;
    event.facts["winner"] = turn.pack[winner.side.factions.front()].id;
    event.facts["lost"] = std::to_string(winner_lost + loser_lost);
  }
  take_losses(turn, battle, winner.side, winner_lost);
  take_losses(turn, battle, loser.side, loser_lost);
  roll_for_generals(turn, battle);
  close_battle(turn, battle.id, ending, veterans);
}

}  // namespace cursus::map_campaign
