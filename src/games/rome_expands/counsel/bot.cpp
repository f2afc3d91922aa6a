// A player that weighs each order by the points that it can expect.

#include "games/rome_expands/counsel/counsel.hpp"

namespace cursus::rome_expands {
namespace {

/// With fewer elements than this, an army looks to its own strength first.
constexpr int fit_to_campaign = 7;
constexpr double worth_a_try = 0.5;

struct Choice {
  Order order;
  double worth = 0;
  std::optional<NationId> foe;
};

/// In closing points. A capital brings its nation's other cards too, and frees a vassal that retakes its own.
double worth_of_card(const State& state, NationId nation, PlaceId place, bool capital) {
  const NationId country = *player_of(state, place);
  const double card = country == nation ? 5 : 3;
  return capital ? card + 2.0 * cards_held(state, country)
                 : card + (cards_in(state, nation, country) == 0 ? 1 : 0);
}

double worth_of(const State& state, NationId nation, const Assault& assault) {
  const int ours = strength_of(state[nation].army);
  const int theirs = strength_of(state[assault.foe].army);
  const double risk = (assault.route.by_sea && state.season != Season::summer ? 0.3 : 0) +
                      0.4 * static_cast<double>(new_enemies(state, nation, assault.route).size());
  if (assault.kind == Assault::Kind::army) return 0;
  if (assault.kind == Assault::Kind::relief) {
    const Siege& siege = *siege_by(state, assault.foe);
    const double saved = siege_odds(siege.seasons, false) - dice_odds(theirs, ours);
    return (siege.holder == nation ? 2 + saved * (assault.capital ? 16 : 8) : saved * 4) - risk;
  }
  double chance = state[nation].round.card == black_joker ? 1 : siege_odds(1, false);
  if (way_to_defend(state, assault.foe, assault.at)) chance = std::min(chance, dice_odds(ours, theirs)) * 0.8;
  return chance * worth_of_card(state, nation, assault.at, assault.capital) - risk;
}

Choice best_attack(const State& state, NationId nation) {
  Choice best;
  for (const Order& order : attacks_open(state, nation)) {
    const Assault assault = assault_of(state, {nation, order});
    if (strength_of(state[nation].army) < fit_to_campaign && assault.kind != Assault::Kind::relief) continue;
    const double worth = worth_of(state, nation, assault);
    if (worth > best.worth && !objection(state, {nation, order})) best = {order, worth, assault.foe};
  }
  return best;
}

/// The steps from each place to the nearest goal, over ground that the army can use.
std::vector<int> distances_to(const State& state, NationId nation, std::vector<PlaceId> goals) {
  constexpr int far = 99;
  std::vector<int> distances(state.pack->places.size(), far);
  for (const PlaceId goal : goals) distances[goal.index] = 0;
  for (std::size_t i = 0; i < goals.size(); ++i) {
    const PlaceId from = goals[i];
    for (const PlaceId next : state.place(from).next) {
      if (distances[next.index] < far || !can_enter(state, nation, next)) continue;
      distances[next.index] = distances[from.index] + 1;
      goals.push_back(next);
    }
  }
  return distances;
}

/// A move that starts no war and ends nearer to one of the goals.
std::optional<Order> step_towards(const State& state, NationId nation, const std::vector<PlaceId>& goals) {
  const std::vector<int> distances = distances_to(state, nation, goals);
  std::optional<Order> best;
  int least = distances[state[nation].army.at.index];
  for (const PlaceId place : within_reach(state, nation)) {
    const Order order{.verb = Verb::move, .to = place};
    if (distances[place.index] >= least ||
        !new_enemies(state, nation, march_of(state, {nation, order})).empty())
      continue;
    least = distances[place.index];
    best = order;
  }
  return best;
}

Order quiet_move(const State& state, NationId nation) {
  const Army& army = state[nation].army;
  std::vector<PlaceId> goals;
  for (const NationId other : players(state)) {
    if (other != nation && !at_peace(state, nation, other)) goals.push_back(state.nation(other).home);
  }
  const bool fit = army.elements >= fit_to_campaign + 2 && !overlord_of(state, nation);
  if (const auto step = fit ? step_towards(state, nation, goals) : std::nullopt) return *step;
  const Deed rest{nation, {.verb = Verb::go_defensive}};
  if (army.elements < full_army && !objection(state, rest) &&
      new_enemies(state, nation, way_home(state, rest)).empty())
    return rest.order;
  if (const auto step = fit ? std::nullopt : step_towards(state, nation, {state.nation(nation).home}))
    return *step;
  return {.verb = siege_by(state, nation) == nullptr ? Verb::hold : Verb::lift_siege};
}

/// A treaty is worth breaking for an attack far better than any other.
std::vector<Order> treachery(const State& state, NationId nation, double to_beat) {
  for (const Order& betrayal : treacheries_open(state, nation)) {
    if (betrayal.verb != Verb::betray || betrayal.third) continue;
    State after = state;
    after.relations.erase(pair_of(nation, *betrayal.other));
    after[nation].round.card.reset();
    if (const Choice attack = best_attack(after, nation); attack.worth > to_beat + 1)
      return {betrayal, attack.order};
  }
  return {};
}

std::vector<Order> move_for(const State& state, NationId nation) {
  Choice best = best_attack(state, nation);
  if (const Siege* siege = siege_by(state, nation)) {
    const Order gates{.verb = Verb::open_gates};
    if (state[nation].round.card == black_joker && !objection(state, {nation, gates})) return {gates};
    const double worth = siege_odds(siege->seasons, false) *
                         worth_of_card(state, nation, state[nation].army.at, siege->capital);
    if (strength_of(state[nation].army) >= fit_to_campaign - 2 && worth >= best.worth)
      best = {{.verb = Verb::hold}, worth, siege->holder};
  }
  if (std::vector<Order> betrayal = treachery(state, nation, best.worth); !betrayal.empty()) return betrayal;
  if (best.worth < worth_a_try) best = {quiet_move(state, nation)};
  std::vector<Order> orders;
  // It takes any peace but with the nation that it is about to fight. A vassal would have to wait for leave.
  for (const Offer& offer : state.offers) {
    const Order accept{.verb = offer.verb, .other = offer.from};
    if (offer.to != nation || offer.verb == Verb::challenge || offer.from == best.foe ||
        overlord_of(state, nation))
      continue;
    if (orders.empty() && !objection(state, {nation, accept})) orders.push_back(accept);
  }
  orders.push_back(best.order);
  return orders;
}

Verb reaction_for(const State& state, const Decision& decision) {
  const NationId attacker = *decision.other;
  if (!way_to_defend(state, decision.nation, state[attacker].army.at)) return Verb::take_siege;
  const Siege& siege = *siege_by(state, attacker);
  const bool spies = state[attacker].round.has_black_joker();
  const double beaten =
      dice_odds(strength_of(state[attacker].army), strength_of(state[decision.nation].army));
  // A battle ends the siege for good, and holding scores a point.
  if (beaten <= (spies ? 0.9 : siege_odds(siege.seasons, false) + 0.2)) return Verb::give_battle;
  return siege.capital && !spies ? Verb::support_siege : Verb::take_siege;
}

Order answer_for(const State& state, const Decision& decision) {
  const NationId nation = decision.nation;
  const bool fit = state[nation].army.elements >= fit_to_campaign;
  const auto either = [&](bool yes, Verb verb) {
    const Order order{.verb = verb, .other = decision.other};
    return yes && !objection(state, {nation, order}) ? order : default_for(decision).order;
  };
  switch (decision.ask) {
    case Ask::swap: return best_swap(state, nation);
    case Ask::reaction: return {.verb = reaction_for(state, decision)};
    case Ask::leave:
      return either((decision.order->verb == Verb::ally) == at_peace(state, nation, *decision.order->third),
                    Verb::grant_leave);
    case Ask::passage:
      return either(strength_of(state[*decision.other].army) >= strength_of(state[nation].army),
                    Verb::grant_passage);
    case Ask::levy: return either(true, Verb::levy);
    case Ask::contingent: return either(fit, Verb::send_contingent);
    case Ask::winter:
      return either(fit && siege_by(state, nation) != nullptr && state.year < state.options.years,
                    Verb::keep_siege);
    default: return default_for(decision).order;
  }
}

}  // namespace

std::string advice_for(const State& state, NationId nation) {
  const auto decision = std::ranges::find(state.decisions, nation, &Decision::nation);
  if (decision == state.decisions.end()) return "";
  const Battle* battle = battle_of(state, nation);
  if (decision->ask == Ask::confirm && battle->filing && battle->filing->result.lacks_losses()) return "";
  std::string text;
  for (const Order& order :
       decision->ask == Ask::move ? move_for(state, nation) : std::vector{answer_for(state, *decision)})
    text.append(text.empty() ? "" : "\n").append(sentence_of(state, order)).append(".");
  return text;
}

}  // namespace cursus::rome_expands
