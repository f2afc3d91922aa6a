// Each verb's check, and what carries it out.

#include "games/rome_expands/rules/rules.hpp"

namespace cursus::rome_expands {
namespace {

struct Handler {
  void (*check)(const State&, const Deed&);
  void (*perform)(Play&, const Deed&);
};

void no_check(const State& /*state*/, const Deed& /*deed*/) {}
void check_asked(const State& state, const Deed& deed) { decision_for(state, deed); }
void check_march(const State& state, const Deed& deed) { march_of(state, deed); }
void check_attack(const State& state, const Deed& deed) { assault_of(state, deed); }
void check_defensive(const State& state, const Deed& deed) { way_home(state, deed); }

void check_report(const State& state, const Deed& deed) { step_of_report(state, deed); }
void check_filed(const State& state, const Deed& deed) { report_meant(state, deed); }

void check_default(const State& state, const Deed& deed) {
  if (std::ranges::count(state.decisions, deed.nation, &Decision::nation) == 0)
    refuse(rule::decisions, "{} has no decision to make now.", state.name(deed.nation));
}

void perform_default(Play& play, const Deed& deed) {
  const Decision decision = *std::ranges::find(play.state.decisions, deed.nation, &Decision::nation);
  Deed answer = default_for(decision);
  answer.binding = deed.binding;
  perform(play, answer);
}

void perform_defaults(Play& play, const Deed& /*deed*/) {
  for (const Decision& decision : std::vector(play.state.decisions)) take_default(play, decision, "");
}

void cancel_plan(Play& play, const Deed& deed) {
  play.state[deed.nation].round.plan.reset();
  play.confide({deed.nation}, "plan", rule::decisions, "You have no move said ahead.");
}

void forget_answers(Play& play, const Deed& deed) {
  play.state[deed.nation].standing.clear();
  play.confide({deed.nation}, "standing", rule::decisions, "You have no standing answers.");
}

Handler handler_of(const State& state, const Deed& deed) {
  switch (deed.order.verb) {
    using enum Verb;
    case swap: return {check_swap, swap_cards};
    case keep_card: return {check_asked, swap_cards};
    case move: return {check_march, march};
    case attack:
    case attack_army:
    case relieve: return {check_attack, rome_expands::attack};
    case hold: return {no_check, rome_expands::hold};
    case lift_siege: return {check_lift, rome_expands::hold};
    case go_defensive: return {check_defensive, rome_expands::go_defensive};
    case give_battle:
    case support_siege:
    case take_siege: return {check_reaction, react};
    case grant_leave:
    case refuse_leave: return {check_asked, answer_leave};
    case ask_passage:
    case grant_passage: return {check_passage, settle_passage};
    case refuse_passage: return {check_asked, settle_passage};
    case levy:
      if (decision_of(state, deed.nation, Ask::levy, deed.order.other) != nullptr)
        return {no_check, answer_levy};
      [[fallthrough]];
    case command: return {check_command, rome_expands::command};
    case spare: return {check_asked, answer_levy};
    case send_contingent:
    case withhold: return {check_asked, answer_call};
    case report: return {check_report, rome_expands::report};
    case roll: return {check_roll, ask_for_dice};
    case confirm:
    case dispute:
    case withdraw: return {check_filed, answer_filing};
    case resupply:
    case keep_siege:
    case go_without: return {check_quarters, take_quarters};
    case ally:
    case pact:
    case challenge: return {check_offer, make_offer};
    case decline: return {check_decline, rome_expands::decline};
    case betray: return {check_betrayal, rome_expands::betray};
    case open_gates: return {check_gates, rome_expands::open_gates};
    case arrival: return {check_arrival, roll_arrival};
    case muster: return {check_muster, rome_expands::muster};
    case cancel: return {no_check, cancel_plan};
    case forget: return {no_check, forget_answers};
    case take_default: return {check_default, perform_default};
    case take_defaults: break;
  }
  return {no_check, perform_defaults};
}

}  // namespace

const Decision& decision_for(const State& state, const Deed& deed) {
  constexpr std::array<std::string_view, 10> subjects{"swap of cards to decide",
                                                      "move to make",
                                                      "attack to answer",
                                                      "request for leave to answer",
                                                      "request for passage to answer",
                                                      "vassal to call on",
                                                      "call for a contingent to answer",
                                                      "battle to fight",
                                                      "result to confirm",
                                                      "winter quarters to settle"};
  const Ask ask = facts_of(deed.order.verb).answers.value();
  const auto other = deed.order.other;
  const Decision* decision = decision_of(state, deed.nation, ask, other);
  if (decision == nullptr) {
    refuse(rule::decisions, "{} has no {}{} now.", state.name(deed.nation),
           subjects.at(static_cast<std::size_t>(ask)),
           other ? fmt::format(" that concerns {}", state.name(*other)) : "");
  }
  const auto is_alike = [&](const Decision& one) { return one.nation == deed.nation && one.ask == ask; };
  if (!other && std::ranges::count_if(state.decisions, is_alike) > 1)
    refuse(rule::decisions, "More than one nation has asked that of {}. Say which you answer.",
           state.name(deed.nation));
  return *decision;
}

bool is_ahead(const State& state, const Deed& deed) {
  return is_move(deed.order) && !deed.approved && decision_of(state, deed.nation, Ask::move) == nullptr;
}

void check(const State& state, const Deed& deed) {
  const Order& order = deed.order;
  if (state.over) refuse(rule::seasons, "The campaign is over.");
  if (!state[deed.nation].playing)
    refuse(rule::neutrals, "{} has no player, and is neutral.", state.name(deed.nation));
  if (order.always && facts_of(order.verb).always.empty())
    refuse(rule::decisions, "That cannot be left as a standing answer.");
  if (order.always && (order.other || order.to))
    refuse(rule::decisions, "A standing answer is the same for every nation. Write \"{}\".",
           facts_of(order.verb).always);
  if (order.always) return;
  if (order.verb == Verb::take_defaults && !deed.binding)
    refuse(rule::decisions, "Only the coordinator can take every default.");
  if (is_move(deed.order)) check_may_move(state, deed.nation);
  handler_of(state, deed).check(state, deed);
  check_leave_open(state, deed);
}

std::optional<std::string> objection(const State& state, const Deed& deed) {
  try {
    check(state, deed);
    return std::nullopt;
  } catch (const Refusal& refusal) {
    return refusal.what();
  }
}

void perform(Play& play, const Deed& deed) {
  Power& power = play.state[deed.nation];
  const VerbFacts& verb = facts_of(deed.order.verb);
  if (deed.order.always) {
    power.standing[*verb.answers] = deed.order.verb;
    play.confide({deed.nation}, "standing", rule::decisions,
                 fmt::format("Your standing answer is \"{}\".", verb.always));
    return;
  }
  if (is_ahead(play.state, deed)) {
    power.round.plan = deed.order;
    play.confide({deed.nation}, "plan", rule::decisions,
                 "Your move is kept secret until your card comes up.");
    return;
  }
  if (is_move(deed.order)) play.close(Ask::move, deed.nation);
  if (needs_leave(play.state, deed)) return ask_leave(play, deed);
  if (is_move(deed.order)) {
    power.round.moved = true;
    power.round.plan.reset();
  }
  handler_of(play.state, deed).perform(play, deed);
}

}  // namespace cursus::rome_expands
