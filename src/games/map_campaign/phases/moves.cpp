#include "games/map_campaign/phases/phases.hpp"
#include "games/map_campaign/rules/forces.hpp"
#include "games/map_campaign/rules/marching.hpp"

// Every successful move and landing, all at once; then what the mountains take.
namespace cursus::map_campaign {
namespace {

/// The marches from one territory into another that meet an enemy coming the other way.
std::vector<Move*> head_on(const Turn& turn, std::vector<Move>& moves, PlaceId from, PlaceId to) {
  const auto marches = [](const Move& move, PlaceId start, PlaceId end) {
    return move.goes && move.fleet == nullptr && move.from == start && move.to == end;
  };
  std::vector<Move*> found;
  for (Move& move : moves) {
    const auto opposes = [&](const Move& other) {
      return marches(other, to, from) && !friendly(turn.state, move.force->faction, other.force->faction) &&
             (move.attack || other.attack);
    };
    if (marches(move, from, to) && std::ranges::any_of(moves, opposes)) found.push_back(&move);
  }
  return found;
}

int marching_cu(const std::vector<Move*>& moves) {
  int cu = 0;
  for (const Move* move : moves) cu += move->share.cu.value_or(0);
  return cu;
}

/// Armies that attack each other's territory meet in the smaller one's.
void meet_half_way(Turn& turn, std::vector<Move>& moves, PlaceId one, PlaceId other) {
  const std::vector<Move*> from_one = head_on(turn, moves, one, other);
  if (from_one.empty()) return;
  const std::vector<Move*> from_other = head_on(turn, moves, other, one);
  bool in_one = marching_cu(from_one) < marching_cu(from_other);
  std::string why = "was the smaller";
  if (marching_cu(from_one) == marching_cu(from_other)) {
    const int die = turn.log.roll_die(fmt::format("meeting/{}/{}", turn.pack[one].id, turn.pack[other].id));
    in_one = die <= 3;
    why = fmt::format("was as large, but the die showed {} (1 to 3 for {})", die, turn.name(one));
  }
  const Force& comer = *(in_one ? from_other : from_one).front()->force;
  for (Move* move : in_one ? from_one : from_other) {
    move->goes = false;
    turn.announce(*move->force, "met", rule::moving,
                  fmt::format("{} and {} marched against each other. The first {}, so they met in {}.",
                              turn.name(*move->force), turn.name(comer), why, turn.name(move->from)));
  }
}

std::string describe_arrival(const Turn& turn, const Move& move, int cu) {
  const std::string who = turn.name(*move.force);
  const std::string route = fmt::format("from {} with {} CU", turn.name(move.from), cu);
  if (move.fleet != nullptr) {
    return fmt::format("{} landed in {} {}, carried by {}.", who, turn.name(move.to), route,
                       turn.name(*move.fleet));
  }
  if (move.follows != nullptr) {
    return fmt::format("{} followed {} into {} {}.", who, turn.name(*move.follows), turn.name(move.to),
                       route);
  }
  return fmt::format("{} {} {} {}.", who, move.attack ? "attacked" : "moved to", turn.name(move.to), route);
}

void go(Turn& turn, const Move& move) {
  Force& force = *move.force;
  const int cu = std::min(move.share.cu.value_or(force.cu), force.cu);
  std::string text = turn.log.muted() ? "" : describe_arrival(turn, move, cu);
  const Force* left = cu < force.cu ? &detach(turn, force, force.cu - cu, move.share.leave_units) : nullptr;
  if (left != nullptr) text += fmt::format(" {} CU stayed behind as a garrison.", left->cu);
  const std::string name = turn.own_name(force);
  force.landed = move.fleet != nullptr;
  Event& event =
      arrive(turn, force, move.to, force.landed ? rule::transports : rule::moving, std::move(text));
  if (turn.log.muted()) return;
  if (move.attack) event.facts["attack"] = "yes";
  if (force.landed) event.facts["by_sea"] = "yes";
  if (left != nullptr && turn.pack[force.faction].has_roster()) {
    turn.log.confide(
        force.faction, "units_left", rule::garrisons,
        fmt::format("{} left {} in {}.", name, tabletop::summary_of(tabletop::types_of(left->units)),
                    turn.name(move.from)));
  }
}

void pay_for_attempt(Turn& turn, const Move& move, int modifier) {
  const bool mountains = turn.pack[move.to].mountain || turn.pack[move.from].mountain;
  const bool hazard = mountains || crosses_bridge(turn.pack, move.from, move.to);
  // The words must not give away where a failed march was going.
  roll_attrition(turn, *move.force, modifier,
                 move.goes ? "on entering the mountains" : "after its march failed",
                 move.goes || (hazard && modifier > 0) ? rule::mountains : rule::attrition);
  turn.pending.rolled_for_hazard.push_back(move.force);
}

/// The part of a march that is made in this step. A long march goes a territory at a time, beside all others.
Move leg_of(const Turn& turn, const Move& march, std::size_t step) {
  Move leg = march;
  if (march.via.empty()) return leg;
  leg.from = step == 0 ? march.from : march.via[step - 1];
  leg.to = step < march.via.size() ? march.via[step] : march.to;
  leg.attack = march.attack && is_attack(turn.state, march.force->faction, leg.to);
  if (step > 0) leg.share = {.cu = march.force->cu};
  return leg;
}

/// Whether a long march has got this far, and found no enemy there.
bool goes_further(Turn& turn, const Move& march, std::size_t step) {
  const Force& force = *march.force;
  if (step > march.via.size() || force.at != march.via[step - 1]) return false;
  const Force* enemy = hostile_force_in(turn.state, force.at, force.faction);
  if (enemy == nullptr) return true;
  turn.announce(force, "halted", rule::moving,
                fmt::format("{} met {} in {}, and went no further.", turn.name(force), turn.name(*enemy),
                            turn.name(force.at)));
  return false;
}

/// Returns whether anyone set out.
bool take_a_step(Turn& turn, std::size_t step) {
  std::vector<Move> legs;
  legs.reserve(step == 0 ? turn.pending.moves.size() : 0);
  std::set<std::pair<PlaceId, PlaceId>> borders;
  for (const Move& march : turn.pending.moves) {
    if (!march.goes || (step > 0 && !goes_further(turn, march, step))) continue;
    const Move& leg = legs.emplace_back(leg_of(turn, march, step));
    borders.insert(std::minmax(leg.from, leg.to));
  }
  for (const auto& [one, other] : borders) meet_half_way(turn, legs, one, other);
  for (const Move& leg : legs) {
    if (leg.goes) go(turn, leg);
  }
  return !legs.empty();
}

}  // namespace

void make_moves(Turn& turn) {
  std::size_t step = 0;
  while (take_a_step(turn, step)) ++step;
  for (Move& move : turn.pending.moves) move.goes = move.goes && move.force->at == move.to;
  for (const Move& move : turn.pending.moves) {
    if (move.attrition) pay_for_attempt(turn, move, *move.attrition);
  }
}

void suffer_the_mountains(Turn& turn) {
  const auto stayed = forces_where(turn.state, [&](const Force& force) {
    const auto set_out_from_here = [&](const Move& move) {
      return move.force == &force && move.from == force.at;
    };
    const bool began_here =
        !arrived_this_turn(turn.state, force) || std::ranges::any_of(turn.pending.moves, set_out_from_here);
    return turn.pack[force.at].mountain && began_here && !contains(turn.pending.rolled_for_hazard, &force);
  });
  for (Force* force : stayed)
    roll_attrition(turn, *force, 0, "in the mountains of " + turn.name(force->at), rule::mountains);
}

}  // namespace cursus::map_campaign
