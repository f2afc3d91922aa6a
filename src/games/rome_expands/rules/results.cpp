// A result from the table: what it may say, and what it scores.

#include "cursus/core/wording.hpp"
#include "games/rome_expands/rules/rules.hpp"

namespace cursus::rome_expands {
namespace {

constexpr int points_for_camp = 2;
constexpr int points_for_general = 2;

Tally& tally_of(Result& result, NationId nation) {
  return *std::ranges::find(result.tallies, nation, &Tally::nation);
}

void check_losses(const State& state, const Battle& battle, Tally& tally) {
  const std::string& name = state.name(tally.nation);
  const bool principal = side_of(battle, tally.nation) == tally.nation;
  if (!tally.lost && principal)
    refuse(rule::battles, "Say how many elements {0} lost, as in \"{0} lost 2\", even if it is none.", name);
  const int lost = *(tally.lost = tally.lost.value_or(0));
  const int fielded = fielded_by(state, battle, tally.nation);
  if (lost > fielded - (principal ? 1 : 0)) {
    refuse(rule::battles, "{} fielded {}{}, so it cannot have lost {}.", name,
           counted(fielded - (principal ? 1 : 0), "element"), principal ? " besides its general" : "", lost);
  }
  if (!principal && (tally.lost_general || tally.lost_camp))
    refuse(rule::contingents, "{}'s contingent has no general and no camp to lose.", name);
  if (tally.mounted > state[tally.nation].army.mounted) {
    refuse(rule::battles, "{} fielded {} mounted, so it cannot have lost {}.", name,
           state[tally.nation].army.mounted, *tally.mounted);
  }
}

/// What one side lost, the other took. Whatever no contingent claims is its principal's.
void share_out(const State& state, const Battle& battle, Result& result, NationId side) {
  Tally& principal = tally_of(result, side);
  Tally& enemy = tally_of(result, opponent_in(battle, side));
  int fallen = 0;
  int claimed = 0;
  int camps = 0;
  int generals = 0;
  for (const Tally& tally : result.tallies) {
    const bool ours = side_of(battle, tally.nation) == side;
    (ours ? claimed : fallen) += ours ? tally.killed.value_or(0) : *tally.lost;
    camps += ours && tally.took_camp ? 1 : 0;
    generals += ours && tally.slew_general ? 1 : 0;
  }
  if (claimed > fallen || (principal.killed && claimed != fallen)) {
    refuse(rule::points, "{}'s side lost {}, and {}'s side claims {}. The two must agree.",
           state.name(enemy.nation), counted(fallen, "element"), state.name(side), counted(claimed, "kill"));
  }
  if (camps > 1 || generals > 1)
    refuse(rule::points, "{} has only one camp and one general to lose.", state.name(enemy.nation));
  if (!principal.killed) principal.killed = fallen - claimed;
  principal.took_camp = principal.took_camp || (enemy.lost_camp && camps == 0);
  principal.slew_general = principal.slew_general || (enemy.lost_general && generals == 0);
  enemy.lost_camp = enemy.lost_camp || camps > 0;
  enemy.lost_general = enemy.lost_general || generals > 0;
}

std::string tally_words(const State& state, const Battle& battle, const Tally& tally) {
  std::vector<std::string> lost{counted(*tally.lost, "element")};
  if (tally.mounted) lost.front() += fmt::format(" ({} mounted)", *tally.mounted);
  if (tally.lost_general) lost.emplace_back("its general");
  if (tally.lost_camp) lost.emplace_back("its camp");
  std::string words = fmt::format(" {} lost {}", state.name(tally.nation), listed(lost));
  if (battle.contingents.empty() || !tally.killed) return words + ".";
  std::vector<std::string> deeds{fmt::format("killed {}", *tally.killed)};
  if (tally.slew_general) deeds.emplace_back("slew the general");
  if (tally.took_camp) deeds.emplace_back("took the camp");
  return fmt::format("{}; it {}.", words, listed(deeds));
}

}  // namespace

Result checked_result(const State& state, const Battle& battle, const Result& result) {
  const std::vector<NationId> nations = nations_in(battle);
  if (result.winner && result.winner != battle.attacker && result.winner != battle.defender) {
    refuse(rule::battles, "Only {} can have won {}.",
           names_of(state, {battle.attacker, battle.defender}, "or"), battle_name(state, battle));
  }
  for (const Tally& tally : result.tallies) {
    if (!contains(nations, tally.nation))
      refuse(rule::battles, "{} had no part in {}.", state.name(tally.nation), battle_name(state, battle));
    if (std::ranges::count(result.tallies, tally.nation, &Tally::nation) > 1)
      refuse(rule::battles, "The result has {} twice.", state.name(tally.nation));
  }
  if (result.lacks_losses() && !battle.prestige) return result;
  Result whole{.winner = result.winner};
  for (const NationId nation : nations) {
    const auto given = std::ranges::find(result.tallies, nation, &Tally::nation);
    whole.tallies.push_back(given == result.tallies.end() || battle.prestige ? Tally{nation} : *given);
    if (!battle.prestige) check_losses(state, battle, whole.tallies.back());
  }
  if (battle.prestige) return whole;
  for (const NationId side : {battle.attacker, battle.defender}) share_out(state, battle, whole, side);
  for (Tally& tally : whole.tallies) {
    tally.killed = tally.killed.value_or(0);
    if (tally.mounted > *tally.lost + (tally.lost_general ? elements_for_general : 0))
      refuse(rule::battles, "{} cannot have lost more mounted elements than it lost in all.",
             state.name(tally.nation));
  }
  return whole;
}

Result as_it_stands(const State& state, const Battle& battle, Result result) {
  if (!result.lacks_losses()) return result;
  result.tallies = {{battle.attacker, 0}, {battle.defender, 0}};
  return checked_result(state, battle, result);
}

int points_for(const Battle& battle, const Result& result, const Tally& tally) {
  if (battle.prestige) return result.winner == tally.nation ? 1 : 0;
  const bool holds = tally.nation == battle.defender && result.winner != battle.attacker;
  return *tally.killed - *tally.lost + (tally.took_camp ? points_for_camp : 0) +
         (tally.slew_general ? points_for_general : 0) + (holds ? 1 : 0);
}

std::string result_words(const State& state, const Battle& battle, const Result& result) {
  const std::string name = battle_name(state, battle);
  if (battle.prestige)
    return result.winner ? fmt::format("{} won {}.", state.name(*result.winner), name)
                         : capitalised(name) + " was a tie.";
  const NationId victor = result.winner.value_or(battle.defender);
  std::string words =
      fmt::format("{} {} {} against {}.", state.name(victor), result.winner ? "won" : "held in", name,
                  state.name(opponent_in(battle, victor)));
  for (const Tally& tally : result.tallies) words += tally_words(state, battle, tally);
  return result.lacks_losses() ? words + " No losses are given." : words;
}

const Battle& open_battle(const State& state, NationId nation) {
  const Battle* battle = battle_of(state, nation);
  if (battle == nullptr)
    refuse(rule::battles, "{} is not the attacker or the defender in any open battle.", state.name(nation));
  if (state.stage != Stage::battles)
    refuse(rule::battles, "Battles are fought once every nation has moved and the contingents are known.");
  return *battle;
}

}  // namespace cursus::rome_expands
