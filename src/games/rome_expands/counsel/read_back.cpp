#include "cursus/core/wording.hpp"
#include "games/rome_expands/counsel/counsel.hpp"

namespace cursus::rome_expands {
namespace {

std::string hazard_words(const State& state, NationId nation, const Route& route) {
  std::string words;
  if (route.by_sea && state.season != Season::summer)
    words += " A storm at sea, on a 1 (17%), costs a die of elements.";
  if (const auto enemies = new_enemies(state, nation, route); !enemies.empty())
    words += fmt::format(" With no leave to enter, this declares war on {}.", names_of(state, enemies));
  return words;
}

std::string siege_outlook(const State& state, const Siege& siege) {
  return fmt::format("{} goes on with its siege of {}, which {}.", state.name(siege.besieger),
                     prize_name(state, state[siege.besieger].army.at, siege.capital),
                     siege_words(state, siege.besieger, siege.seasons, false));
}

std::string assault_words(const State& state, const Deed& deed) {
  const Assault assault = assault_of(state, deed);
  if (assault.goes_on) return siege_outlook(state, *siege_by(state, deed.nation));
  const int ours = strength_of(state[deed.nation].army);
  const int theirs = strength_of(state[assault.foe].army);
  const bool relief = assault.kind == Assault::Kind::relief;
  const bool at_home = assault.kind == Assault::Kind::card && state.nation(assault.foe).home == assault.at;
  std::string words =
      fmt::format("{} attacks {}{}{}{}", state.name(deed.nation), state.name(assault.foe),
                  assault.kind == Assault::Kind::card ? "" : "'s army",
                  at_home ? "" : " in " + state.name(assault.at), way_words(state, assault.route));
  if (assault.kind == Assault::Kind::card) {
    words += fmt::format(", for {}. A siege {}.", assault.capital ? "the capital" : "a territory card",
                         siege_words(state, deed.nation, 0, false));
  } else {
    words += relief ? ", to relieve the siege." : ", with no card at stake.";
  }
  words +=
      is_unopposed(state, assault)
          ? fmt::format(" As things stand, {}'s army cannot come.", state.name(assault.foe))
          : fmt::format(" A battle would be {} against {} ({} if it is rolled).", counted(ours, "element"),
                        theirs, percent(battle_odds(state, deed.nation, assault)));
  if (relation(state, deed.nation, assault.foe) != Relation::war)
    words += fmt::format(" This declares war on {}.", state.name(assault.foe));
  return words + hazard_words(state, deed.nation, assault.route);
}

std::string move_words(const State& state, const Deed& deed) {
  const std::string& name = state.name(deed.nation);
  const Army& army = state[deed.nation].army;
  const Siege* siege = siege_by(state, deed.nation);
  const Verb verb = deed.order.verb;
  if (verb == Verb::hold && siege != nullptr) return siege_outlook(state, *siege);
  if (verb == Verb::hold || verb == Verb::lift_siege)
    return fmt::format("{} {}holds in {}.", name, verb == Verb::hold ? "" : "lifts its siege, and ",
                       state.name(army.at));
  if (verb != Verb::move && verb != Verb::go_defensive) return assault_words(state, deed);
  const Route route = verb == Verb::move ? march_of(state, deed) : way_home(state, deed);
  const std::string& to = state.name(route.steps.empty() ? army.at : route.steps.back());
  std::string words = fmt::format("{} {} {}{}.", name, verb == Verb::move ? "moves to" : "goes defensive in",
                                  to, way_words(state, route));
  if (verb == Verb::go_defensive)
    words += army.elements < full_army ? " It gains an element, and can send no contingent."
                                       : " It can send no contingent.";
  return words + (siege == nullptr ? "" : " This ends its siege.") + hazard_words(state, deed.nation, route);
}

std::string reaction_words(const State& state, const Deed& deed) {
  const NationId attacker = *decision_for(state, deed).other;
  const std::string& name = state.name(deed.nation);
  const Army& enemy = state[attacker].army;
  const int seasons = siege_by(state, attacker)->seasons;
  if (deed.order.verb == Verb::take_siege) {
    return fmt::format("{} takes the siege in {} unsupported. {} {}.", name, state.name(enemy.at),
                       state.name(attacker), siege_words(state, attacker, seasons, false));
  }
  const int ours = strength_of(state[deed.nation].army);
  const std::string hazards =
      hazard_words(state, deed.nation, *way_to_defend(state, deed.nation, state[attacker].army.at));
  if (deed.order.verb == Verb::support_siege) {
    return fmt::format("{}'s army supports the siege in {}. {} {}, and if the city falls {} loses {}.{}",
                       name, state.name(enemy.at), state.name(attacker),
                       siege_words(state, attacker, seasons, true), name,
                       counted(std::min((ours + 1) / 2, ours - 1), "element"), hazards);
  }
  return fmt::format("{} meets {} in battle in {}, with {} against {} ({} if it is rolled).{}", name,
                     state.name(attacker), state.name(enemy.at), counted(ours, "element"), strength_of(enemy),
                     percent(1 - dice_odds(strength_of(enemy), ours)), hazards);
}

std::string report_words(const State& state, const Deed& deed) {
  using enum tabletop::Step;
  const Battle& battle = *battle_of(state, deed.nation);
  const bool is_report = deed.order.verb == Verb::report;
  const tabletop::Step step = is_report ? step_of_report(state, deed) : confirms;
  Result result = is_report ? checked_result(state, battle, deed.order.result) : report_meant(state, deed);
  if (step == confirms) result = as_it_stands(state, battle, result);
  std::vector<std::string> scores;
  scores.reserve(result.tallies.size());
  for (const Tally& tally : result.tallies)
    scores.push_back(
        fmt::format("{} {}", state.name(tally.nation), signed_points(points_for(battle, result, tally))));
  const std::string words =
      fmt::format("{} {} ", result_words(state, battle, result),
                  result.lacks_losses() ? "How many elements did each side lose? Send just the losses."
                                        : "That scores " + listed(scores) + ".");
  if (step == confirms) return words + "It stands at once.";
  if (step == disputes || battle.is_disputed())
    return words +
           "The result is disputed, until the players agree or the coordinator rules. At its time limit the "
           "battle is rolled.";
  return words + state.name(opponent_in(battle, deed.nation)) + " is asked to confirm it.";
}

std::string roll_words(const State& state, const Deed& deed) {
  const Battle& battle = *battle_of(state, deed.nation);
  const NationId opponent = opponent_in(battle, deed.nation);
  const bool now = deed.binding || decision_of(state, opponent, Ask::battle) == nullptr;
  const std::string words = fmt::format("{} is {}{}.", capitalised(battle_name(state, battle)),
                                        battle.prestige ? "called off" : "rolled",
                                        now ? "" : fmt::format(", if {} agrees", state.name(opponent)));
  return battle.prestige ? words : fmt::format("{} {}.", words, capitalised(note_on(state, deed)));
}

std::string offer_words(const State& state, const Deed& deed) {
  const NationId other = *deed.order.other;
  const bool accepts = contains(state.offers, Offer{deed.order.verb, other, deed.nation});
  return fmt::format(fmt::runtime(accepts ? "{0} accepts {1}'s offer of {2}."
                                          : "{0} offers {1} {2}, which needs {1}'s word too."),
                     state.name(deed.nation), state.name(other), offer_name(deed.order.verb));
}

std::string deed_words(const State& state, const Deed& deed) {
  const Order& order = deed.order;
  const auto asked = facts_of(order.verb).answers;
  if (asked == Ask::move) return move_words(state, deed);
  if (asked == Ask::reaction) return reaction_words(state, deed);
  if (order.verb == Verb::report || order.verb == Verb::confirm) return report_words(state, deed);
  if (order.verb == Verb::roll) return roll_words(state, deed);
  if (order.verb == Verb::ally || order.verb == Verb::pact || order.verb == Verb::challenge)
    return offer_words(state, deed);
  if (order.verb == Verb::take_defaults) return "Every open decision takes its default.";
  if (order.verb == Verb::take_default) {
    Deed answer = default_for(*std::ranges::find(state.decisions, deed.nation, &Decision::nation));
    answer.binding = deed.binding;
    return "The default: " + deed_words(state, answer);
  }
  Order whole = order;
  if (const Decision* open = asked ? decision_of(state, deed.nation, *asked, order.other) : nullptr;
      open != nullptr && !order.other)
    whole.other = open->other;
  const std::string note = note_on(state, deed);
  return fmt::format("{}: {}{}.", state.name(deed.nation), sentence_of(state, whole),
                     note.empty() ? "" : " (" + note + ")");
}

}  // namespace

bool is_unopposed(const State& state, const Assault& assault) {
  return assault.kind == Assault::Kind::card && !way_to_defend(state, assault.foe, assault.at);
}

double battle_odds(const State& state, NationId nation, const Assault& assault) {
  const int ours = strength_of(state[nation].army);
  const int theirs = strength_of(state[assault.foe].army);
  return assault.kind == Assault::Kind::relief ? 1 - dice_odds(theirs, ours) : dice_odds(ours, theirs);
}

double siege_odds(int seasons, bool supported) { return (7 - score_needed(seasons, supported)) / 6.0; }

bool shows_black_joker(const State& state, NationId nation) {
  return state[nation].round.has_black_joker() && sees_card(state, std::nullopt, nation);
}

std::string siege_words(const State& state, NationId besieger, int seasons, bool supported) {
  if (shows_black_joker(state, besieger)) return "needs no roll, with the black joker (100%)";
  return fmt::format("needs {}+ ({})", score_needed(seasons, supported),
                     percent(siege_odds(seasons, supported)));
}

std::vector<std::string> hazards_of(const State& state, NationId nation, const Route& route) {
  std::vector<std::string> hazards;
  if (route.by_sea) hazards.emplace_back(state.season == Season::summer ? "by sea" : "by sea, storm 17%");
  if (const auto enemies = new_enemies(state, nation, route); !enemies.empty())
    hazards.push_back("war with " + names_of(state, enemies));
  return hazards;
}

std::string read_back(const State& state, const Deed& deed) {
  if (deed.order.always)
    return fmt::format("{}'s standing answer from now on: {}.", state.name(deed.nation),
                       sentence_of(state, deed.order));
  std::string words = (is_ahead(state, deed) ? "When its card comes up: " : "") + deed_words(state, deed);
  if (needs_leave(state, deed))
    words += fmt::format(" Its overlord {} is asked for leave first.",
                         state.name(*overlord_of(state, deed.nation)));
  return words;
}

}  // namespace cursus::rome_expands
