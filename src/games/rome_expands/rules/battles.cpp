// Battles and prestige battles: how they open, and what follows from a result.

#include "cursus/core/wording.hpp"
#include "games/rome_expands/rules/rules.hpp"

namespace cursus::rome_expands {
namespace {

constexpr int scouts_need = 5;

bool is_free_for_prestige(const State& state, NationId nation) {
  const Round& round = state[nation].round;
  return round.duty != Duty::battle && round.duty != Duty::contingent && !round.had_prestige;
}

void open_battle_on_table(Play& play, Battle& battle) {
  const State& state = play.state;
  if (state.nation(battle.attacker).scouts) {
    const int die = play.roll_die("scouts", battle.attacker);
    battle.scouted = die >= scouts_need;
    play.announce({battle.attacker, battle.defender}, "scouts", rule::special,
                  fmt::format("{}'s scouts needed {}+ and rolled {}, so {} sets the terrain.",
                              state.name(battle.attacker), scouts_need, die,
                              state.name(battle.scouted ? battle.attacker : battle.defender)));
  }
  ask_about(play, battle);
}

/// The higher of die and aggression invades, and a tie is rolled again.
void open_match(Play& play, NationId one, NationId other) {
  State& state = play.state;
  const auto score = [&](NationId nation) {
    return play.roll_die("aggression", nation) + state[nation].aggression;
  };
  int first = 0;
  int second = 0;
  while (first == second) {
    first = score(one);
    second = score(other);
  }
  const auto [invader, defender] = first > second ? Pair(one, other) : Pair(other, one);
  state[one].round.had_prestige = state[other].round.had_prestige = true;
  play.announce(
      {one, other}, "prestige_battle", rule::prestige,
      fmt::format(
          "With die and aggression {} scored {} and {} scored {}, so {} defends in their prestige battle.",
          state.name(one), first, state.name(other), second, state.name(defender)));
  open_battle_on_table(
      play,
      state.battles.emplace_back(Battle{
          .at = state.nation(defender).home, .attacker = invader, .defender = defender, .prestige = true}));
}

}  // namespace

void commit_to_battle(Play& play, Battle battle) {
  State& state = play.state;
  if (battle.holder)
    std::erase_if(state.sieges, [&](const Siege& siege) { return siege.besieger == battle.attacker; });
  for (const NationId nation : {battle.attacker, battle.defender}) {
    lift_siege(play, nation, "its army was brought to battle");
    state[nation].round.duty = Duty::battle;
  }
  const auto strength = [&](NationId nation) { return counted(strength_of(state[nation].army), "element"); };
  play.announce({battle.attacker, battle.defender}, "battle", rule::battles,
                fmt::format("{} with {} will fight {} with {} in {}, {}.", state.name(battle.attacker),
                            strength(battle.attacker), state.name(battle.defender), strength(battle.defender),
                            state.name(battle.at),
                            battle.holder ? "for " + prize_name(state, battle.at, battle.capital)
                                          : "with no card at stake"))
      .facts["at"] = state.place(battle.at).id;
  state.battles.push_back(std::move(battle));
}

void open_battles(Play& play) {
  State& state = play.state;
  while (state.options.dice_battles && !state.battles.empty())
    roll_battle(play, state.battles.front().attacker);
  for (Battle& battle : state.battles) open_battle_on_table(play, battle);
  open_matches(play);
}

void open_matches(Play& play) {
  State& state = play.state;
  if (state.stage != Stage::battles) return;
  for (const auto& [one, other] : std::exchange(state.matches, {})) {
    if (is_free_for_prestige(state, one) && is_free_for_prestige(state, other)) {
      open_match(play, one, other);
    } else {
      play.announce({one, other}, "match_off", rule::prestige,
                    fmt::format("The prestige battle between {} is off, as one has a battle to fight.",
                                names_of(state, {one, other})));
    }
  }
}

void check_challenge(const State& state, const Deed& deed) {
  if (state.options.dice_battles)
    refuse(rule::prestige, "A prestige battle is fought on the table, and this campaign rolls its battles.");
  for (const NationId nation : {deed.nation, *deed.order.other}) {
    const auto has_it = [&](const Pair& match) { return match.first == nation || match.second == nation; };
    if (!is_free_for_prestige(state, nation) || std::ranges::any_of(state.matches, has_it))
      refuse(rule::prestige, "{} already has a battle this season.", state.name(nation));
  }
}

void settle_battle(Play& play, NationId principal, const Result& result, bool rolled) {
  State& state = play.state;
  const Battle battle = *battle_of(state, principal);
  std::vector<std::string> scores;
  const std::string words = result_words(state, battle, result);
  for (const Tally& tally : result.tallies) {
    Power& power = state[tally.nation];
    const bool holds = tally.nation == battle.defender && result.winner != battle.attacker;
    const int points = rolled ? static_cast<int>(holds) : points_for(battle, result, tally);
    power.points += points;
    if (points != 0) scores.push_back(fmt::format("{} {}", state.name(tally.nation), signed_points(points)));
    if (!battle.prestige)
      lose_elements(power.army, *tally.lost + (tally.lost_general ? elements_for_general : 0),
                    tally.mounted.value_or(0));
    play.close(Ask::battle, tally.nation);
    play.close(Ask::confirm, tally.nation);
  }
  std::erase_if(state.battles, [&](const Battle& one) { return one.attacker == battle.attacker; });
  Event& event = play.announce(
      nations_in(battle), "battle_result", battle.prestige ? rule::prestige : rule::points,
      fmt::format("{} {}.", words, scores.empty() ? "Nobody scores" : "Scores: " + listed(scores)));
  if (result.winner) event.facts["winner"] = state.nation(*result.winner).id;
  if (battle.holder && result.winner == battle.attacker)
    take_card(play, battle.attacker, *battle.holder, battle.at, battle.capital);
}

}  // namespace cursus::rome_expands
