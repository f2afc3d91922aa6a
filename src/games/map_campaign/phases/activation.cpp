#include "games/map_campaign/phases/merges.hpp"
#include "games/map_campaign/phases/phases.hpp"
#include "games/map_campaign/phases/sailing.hpp"
#include "games/map_campaign/rules/routes.hpp"

// Armies' activation rolls.
namespace cursus::map_campaign {
namespace {

[[noreturn]] void refuse_distance(const Check& c, const Force& force, PlaceId to) {
  const std::vector<PlaceId> next = reach_of(c.pack, c.state, force);
  std::string by_sea;
  for (const Force* fleet : forces_of(c.state, c.faction)) {
    if (fleet->kind == ForceKind::fleet && contains(c.pack[force.at].seas, fleet->at) &&
        contains(c.pack[to].seas, fleet->at)) {
      by_sea = fmt::format(" To go by sea, write \"{} transports {} to {}\".", c.name(*fleet), c.name(force),
                           c.name(to));
    }
  }
  refuse("{} cannot reach {} from {}. It {} {}.{}", c.name(force), c.name(to), c.name(force.at),
         c.state.options.march > 1 ? "can reach" : "borders",
         next.empty() ? "only the sea" : place_names(c.pack, next), by_sea);
}

/// Everyone sees a failed roll, but only its player learns the goal and so the score that it needed.
void report_roll(Turn& turn, const Move& move, const std::vector<int>& dice, Test test) {
  const Force& force = *move.force;
  if (move.goes) {
    turn.announce(force, "activation", rule::moving,
                  fmt::format("{} needed {} or less and rolled {}: it marched.", turn.name(force), test.need,
                              faces_and_sum(dice)));
    return;
  }
  const bool blunder = sum_of(dice) >= test.blunder;
  const std::string command = force.general ? fmt::format(" (command {})", force.general->command) : "";
  turn.announce(force, blunder ? "blunder" : "activation", rule::moving,
                fmt::format("{}{} rolled {} for activation{}: it stayed in {}.", turn.name(force), command,
                            faces_and_sum(dice), blunder ? ", a blunder" : "", turn.name(force.at)));
  turn.log.confide(
      force.faction, "failed", rule::moving,
      fmt::format("{} did not {} {}. It needed {} or less, and rolled {}.", turn.own_name(force),
                  move.attack ? "attack" : "move to", turn.name(move.to), test.need, sum_of(dice)));
}

void activate(Turn& turn, Move& move) {
  const Force& force = *move.force;
  bool blunder = false;
  if (contains(turn.pending.forced_marches, &force)) {
    move.goes = true;
    turn.announce(force, "activation", rule::cards,
                  fmt::format("{} marched without a roll.", turn.name(force)));
  } else {
    const Test test = activation_test(turn.pack, force, move.to, move.attack);
    const std::vector<int> dice = turn.log.roll(turn.key("activation", force), 2);
    move.goes = sum_of(dice) <= test.need;
    blunder = sum_of(dice) >= test.blunder;
    if (!turn.log.muted()) report_roll(turn, move, dice, test);
  }
  move.attrition =
      attrition_owed(turn.pack.figures, going_between(turn.pack, move.from, move.to), move.attack, blunder);
}

Move march_of(const Turn& turn, Force& force, PlaceId to, Share share) {
  return {.force = &force,
          .from = force.at,
          .to = to,
          .share = std::move(share),
          .attack = is_attack(turn.state, force.faction, to),
          .via = route_of(turn.pack, turn.state, force, to).value_or(std::vector<PlaceId>{})};
}

void follow(Turn& turn, const Move& lead, Force& junior) {
  Move move = lead;
  move.force = &junior;
  move.share = {.cu = junior.cu};
  move.follows = lead.force;
  move.attack = lead.attack || is_attack(turn.state, junior.faction, lead.to);
  const auto why = move.attack ? why_held_back(turn, junior) : std::nullopt;
  if (!why) {
    turn.pending.moves.push_back(std::move(move));
  } else if (lead.goes) {
    turn.announce(junior, "held_back", rule::merging,
                  fmt::format("{} did not follow {} into an attack, since {}.", turn.name(junior),
                              turn.name(*lead.force), *why));
  }
}

}  // namespace

void check(Check& c, March& order) {
  const Force& force = c.ready(order.force);
  c.require_in_play(order.to);
  if (force.at == order.to) {
    const bool abroad = force.kind != ForceKind::fleet && !friendly_land(c.state, c.faction, force.at);
    refuse("{0} is in {1} already. Write \"{0} {2}\".", c.name(force), c.name(force.at),
           abroad ? "besieges " + c.name(force.at) : "holds");
  }
  if (force.kind == ForceKind::fleet) {
    check_voyage(c, force, order);
    return;
  }
  if (c.pack[order.to].is_sea) {
    refuse("{} cannot enter {}.{}", c.name(force), c.name(order.to),
           c.pack.has(Feature::fleets) ? " A fleet there can transport it from one coast to another." : "");
  }
  if (!route_of(c.pack, c.state, force, order.to)) refuse_distance(c, force, order.to);
  order.attack = check_entry(c, force, order.to, order.attack);
  check_share(c, force, order.share);
}

void check(Check& c, Hold& order) { static_cast<void>(c.own(order.force)); }

void activate_armies(Turn& turn) {
  for (Entry* entry : turn.orders<Hold>()) admit(turn, *entry);
  bind_sieges(turn);
  std::vector<Move> marches;
  marches.reserve(turn.entries.size());
  for (Entry* entry : turn.orders<March>()) {
    const March& order = entry->as<March>();
    if (order.force.kind == ForceKind::fleet || !admit(turn, *entry)) continue;
    marches.push_back(march_of(turn, *find_force(turn.state, order.force), order.to, order.share));
  }
  bind_merges(turn, false);
  if (turn.rehearsal) return;
  for (const Bound& merge : turn.pending.merges) {
    if (merge.force->kind == ForceKind::fleet || !merge.goes_to) continue;
    marches.push_back(march_of(turn, *merge.force, *merge.goes_to, {.cu = merge.force->cu}));
  }
  turn.pending.moves.reserve(turn.pending.moves.size() + marches.size());
  for (Move& move : marches) {
    activate(turn, move);
    turn.pending.moves.push_back(move);
    for (Force* junior : followers_of(turn, *move.force)) follow(turn, move, *junior);
  }
}

}  // namespace cursus::map_campaign
