// How a result from the table comes to stand.

#include "games/rome_expands/rules/rules.hpp"

namespace cursus::rome_expands {
namespace {

using tabletop::Likeness;
using tabletop::Step;

tabletop::Names names_in(const State& state, const Battle& battle, NationId nation) {
  return {battle_name(state, battle), state.name(opponent_in(battle, nation)), "Confirm the result"};
}

std::string filing_news(const State& state, const Battle& battle, NationId nation, Step step) {
  const std::string& name = state.name(nation);
  const std::string& opponent = state.name(opponent_in(battle, nation));
  if (step == Step::disputes)
    return fmt::format("{} reported another result than {}, so it is disputed", name, opponent);
  return fmt::format(
      "{} {}, for {} to confirm", name,
      step == Step::corrects || step == Step::completes ? "corrected its report" : "reported a result",
      opponent);
}

}  // namespace

void ask_about(Play& play, const Battle& battle) {
  const bool to_confirm = battle.filing && !battle.is_disputed();
  for (const bool attacking : {true, false}) {
    const NationId nation = battle.principal(attacking);
    play.close(Ask::battle, nation);
    play.close(Ask::confirm, nation);
    if (!to_confirm || battle.filing->by_attacker != attacking)
      play.ask(to_confirm ? Ask::confirm : Ask::battle, nation, battle.principal(!attacking));
  }
}

Step step_of_report(const State& state, const Deed& deed) {
  const Battle& battle = open_battle(state, deed.nation);
  const Result result = checked_result(state, battle, deed.order.result);
  if (deed.binding && result.lacks_losses())
    refuse(rule::battles, "Say how many elements each side lost, as in \"{} lost 2\", even if it is none.",
           state.name(battle.attacker));
  if (deed.binding) return Step::confirms;
  const auto compare = [](const Result& one, const Result& other) {
    if (one == other) return Likeness::same;
    return one.winner == other.winner ? Likeness::same_outcome : Likeness::different;
  };
  return tabletop::step_of(battle.filing, deed.nation == battle.attacker, result, compare,
                           names_in(state, battle, deed.nation));
}

const Result& report_meant(const State& state, const Deed& deed) {
  const Battle& battle = open_battle(state, deed.nation);
  const bool attacking = deed.nation == battle.attacker;
  const tabletop::Names names = names_in(state, battle, deed.nation);
  if (deed.order.other && deed.order.other != battle.principal(!attacking))
    refuse(rule::battles, "{} had no part in {}.", state.name(*deed.order.other), names.battle);
  if (deed.order.verb == Verb::withdraw) return tabletop::to_withdraw(battle.filing, attacking, names);
  if (deed.order.verb == Verb::dispute) tabletop::check_dispute(battle.filing, attacking, "", names);
  return tabletop::to_answer(battle.filing, attacking, names);
}

std::string reports_in_words(const State& state, const Battle& battle) {
  std::string words;
  for (const bool attacking : {true, false}) {
    if (const Result* said = battle.filing ? battle.filing->said_by(attacking) : nullptr)
      words += fmt::format("{}{} reports: {}", words.empty() ? "" : " ",
                           state.name(battle.principal(attacking)), result_words(state, battle, *said));
  }
  return words;
}

void report(Play& play, const Deed& deed) {
  const State& state = play.state;
  const Step step = step_of_report(state, deed);
  Battle& battle = battle_to_change(play.state, deed.nation);
  const Result result = checked_result(state, battle, deed.order.result);
  if (step == Step::confirms)
    return settle_battle(play, deed.nation, as_it_stands(state, battle, result), false);
  if (tabletop::file(battle.filing, deed.nation == battle.attacker, result, step, Time{}))
    ask_about(play, battle);
  play.announce({deed.nation, opponent_in(battle, deed.nation)},
                step == Step::disputes ? "result_disputed" : "result_filed", rule::battles,
                filing_news(state, battle, deed.nation, step) + ": " + result_words(state, battle, result));
}

void answer_filing(Play& play, const Deed& deed) {
  const State& state = play.state;
  Battle& battle = battle_to_change(play.state, deed.nation);
  if (deed.order.verb == Verb::confirm)
    return settle_battle(play, deed.nation, as_it_stands(state, battle, report_meant(state, deed)), false);
  const std::vector<NationId> sides{battle.attacker, battle.defender};
  if (deed.order.verb == Verb::withdraw) {
    if (tabletop::withdraw(battle.filing, deed.nation == battle.attacker, Time{})) ask_about(play, battle);
    play.announce(
        sides, "result_withdrawn", rule::battles,
        fmt::format("{} withdrew its report of {}.", state.name(deed.nation), battle_name(state, battle)));
    return;
  }
  if (battle.filing) tabletop::dispute(*battle.filing, "", Time{});
  ask_about(play, battle);
  play.announce(
      sides, "result_disputed", rule::battles,
      fmt::format(
          "{} disputed the result of {}. Either player may report again, or the coordinator may rule.",
          state.name(deed.nation), battle_name(state, battle)));
}

}  // namespace cursus::rome_expands
