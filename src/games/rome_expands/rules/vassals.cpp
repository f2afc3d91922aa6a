// What a vassal needs leave for, and what its overlord can force.

#include "games/rome_expands/rules/rules.hpp"

namespace cursus::rome_expands {
namespace {

bool is_assault(Verb verb) {
  return verb == Verb::attack || verb == Verb::attack_army || verb == Verb::relieve;
}

std::optional<NationId> first_new_enemy(const State& state, NationId nation, const Route& route) {
  const std::vector<NationId> enemies = new_enemies(state, nation, route);
  return enemies.empty() ? std::nullopt : std::optional(enemies.front());
}

}  // namespace

std::optional<NationId> needs_leave(const State& state, const Deed& deed) {
  const auto overlord = overlord_of(state, deed.nation);
  const Verb verb = deed.order.verb;
  if (!overlord || deed.approved) return std::nullopt;
  if (verb == Verb::ally) return deed.order.other == overlord ? std::nullopt : deed.order.other;
  if (verb == Verb::move) return first_new_enemy(state, deed.nation, march_of(state, deed));
  if (verb == Verb::go_defensive) return first_new_enemy(state, deed.nation, way_home(state, deed));
  if (!is_assault(verb)) return std::nullopt;
  const Assault assault = assault_of(state, deed);
  const bool defends =
      assault.kind == Assault::Kind::relief && siege_by(state, assault.foe)->holder == deed.nation;
  return defends || assault.goes_on ? first_new_enemy(state, deed.nation, assault.route) : assault.foe;
}

void check_leave_open(const State& state, const Deed& deed) {
  const auto about = needs_leave(state, deed);
  if (!about) return;
  const NationId overlord = *overlord_of(state, deed.nation);
  if (contains(state.asked, Asked{Ask::leave, deed.nation, *about})) {
    refuse(rule::vassals, "{} is a vassal, and {} has refused it leave over {} this season.",
           state.name(deed.nation), state.name(overlord), state.name(*about));
  }
  if (!is_ahead(state, deed) && decision_of(state, overlord, Ask::leave, deed.nation) != nullptr)
    refuse(rule::vassals, "{} has yet to answer {}'s last request.", state.name(overlord),
           state.name(deed.nation));
}

void ask_leave(Play& play, const Deed& deed) {
  State& state = play.state;
  const NationId overlord = *overlord_of(state, deed.nation);
  const NationId about = *needs_leave(state, deed);
  play.ask(Ask::leave, overlord, deed.nation);
  // An order has no use for `third` here, so it keeps whom the request is about.
  state.decisions.back().order.emplace(deed.order).third = about;
  play.announce({deed.nation, overlord}, "leave_asked", rule::vassals,
                fmt::format("{} asked its overlord {} for leave to {} {}.", state.name(deed.nation),
                            state.name(overlord), deed.order.verb == Verb::ally ? "ally with" : "make war on",
                            state.name(about)));
}

void answer_leave(Play& play, const Deed& deed) {
  State& state = play.state;
  const Decision decision = decision_for(state, deed);
  const Deed asked{.nation = decision.other.value(), .order = decision.order.value(), .approved = true};
  const bool granted = deed.order.verb == Verb::grant_leave;
  play.close(Ask::leave, deed.nation, asked.nation);
  play.announce({deed.nation, asked.nation}, granted ? "leave_granted" : "leave_refused", rule::vassals,
                fmt::format("{} {} {} leave.", state.name(deed.nation), granted ? "gave" : "refused",
                            state.name(asked.nation)));
  if (!granted) return state.asked.push_back({Ask::leave, asked.nation, *asked.order.third});
  if (const auto why = objection(state, asked)) {
    play.announce({asked.nation}, "overtaken", rule::vassals, "It can no longer be done. " + *why);
  } else if (is_move(asked.order) && !state.decisions.empty()) {
    // Moves are made one at a time, so it waits for the others' decisions.
    state[asked.nation].round.command = asked.order;
  } else {
    perform(play, asked);
  }
}

Deed commanded(const Deed& command) {
  Deed deed{.nation = *command.order.third, .order = command.order, .approved = true};
  deed.order.verb = deed.order.to ? Verb::attack : Verb::attack_army;
  return deed;
}

void check_command(const State& state, const Deed& deed) {
  const bool levies = deed.order.verb == Verb::levy;
  const auto vassal = levies ? deed.order.other : deed.order.third;
  if (!vassal) refuse(rule::vassals, "Say which vassal you mean.");
  if (overlord_of(state, *vassal) != deed.nation)
    refuse(rule::vassals, "{} is not {}'s vassal.", state.name(*vassal), state.name(deed.nation));
  const Round& round = state[*vassal].round;
  if (state.season == Season::winter || round.moved || round.duty != Duty::none) {
    refuse(rule::vassals,
           "An overlord must give its command before the vassal's army has moved or been committed, and not "
           "in winter.");
  }
  if (!levies) assault_of(state, commanded(deed));
}

void command(Play& play, const Deed& deed) {
  State& state = play.state;
  const bool levies = deed.order.verb == Verb::levy;
  const NationId vassal = levies ? *deed.order.other : *deed.order.third;
  std::string what = "stand by to send it a contingent";
  if (!levies) {
    const Assault assault = assault_of(state, commanded(deed));
    what = fmt::format("attack {} in {}", state.name(assault.foe), state.name(assault.at));
  }
  state[vassal].round.command = levies ? Order{.verb = Verb::levy} : commanded(deed).order;
  play.announce(
      {deed.nation, vassal}, "command", rule::vassals,
      fmt::format("{} ordered its vassal {} to {}.", state.name(deed.nation), state.name(vassal), what));
}

}  // namespace cursus::rome_expands
