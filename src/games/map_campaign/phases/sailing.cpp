#include "games/map_campaign/phases/sailing.hpp"

#include "games/map_campaign/phases/merges.hpp"
#include "games/map_campaign/phases/phases.hpp"
#include "games/map_campaign/rules/forces.hpp"

// Fleets' moves, then evasion.
namespace cursus::map_campaign {
namespace {

std::string rolled_at_sea(const Turn& turn, const Force& fleet, const std::vector<int>& dice) {
  return fmt::format("{} needed {} or less (CV {}) and rolled {}", turn.name(fleet),
                     sailing_test(turn, fleet).need, command_value(turn, fleet), faces_and_sum(dice));
}

void sail(Turn& turn, Force& fleet, PlaceId to, int cu) {
  const PlaceId from = fleet.at;
  if (!roll_voyage(turn, fleet, rule::fleets).passed) {
    turn.log.confide(fleet.faction, "failed", rule::fleets,
                     fmt::format("{} did not reach {}.", turn.own_name(fleet), turn.name(to)));
    return;
  }
  std::string rest;
  if (cu < fleet.cu) {
    const Force& left = detach(turn, fleet, fleet.cu - cu);
    rest = fmt::format(" {} CU stayed behind as {}.", left.cu, turn.own_name(left));
  }
  arrive(turn, fleet, to, rule::fleets,
         fmt::format("{} sailed from {} to {} with {} CU.{}", turn.name(fleet), turn.name(from),
                     turn.name(to), cu, rest));
}

std::vector<Force*> fleets_told_to_evade(Turn& turn) {
  std::vector<Force*> fleets;
  for (Entry* entry : turn.orders<Evade>()) {
    Force* fleet = admit(turn, *entry) ? find_force(turn.state, entry->as<Evade>().force) : nullptr;
    if (fleet != nullptr && !contains(fleets, fleet)) fleets.push_back(fleet);
  }
  return fleets;
}

void evade(Turn& turn, std::vector<Force*> hunted) {
  // Who must roll is settled first, so that one fleet's escape spares no other its roll.
  std::erase_if(hunted,
                [&](const Force* fleet) { return fleet->cu == 0 || enemy_at_sea(turn, *fleet) == nullptr; });
  for (Force* fleet : hunted) {
    const std::vector<int> dice = turn.log.roll(turn.key("evasion", *fleet), 2);
    fleet->aloof = sum_of(dice) <= sailing_test(turn, *fleet).need;
    turn.announce(*fleet, "evasion", rule::fleets,
                  fmt::format("{}: it {} in {}.", rolled_at_sea(turn, *fleet, dice),
                              fleet->aloof ? "evaded the enemy" : "failed to evade", turn.name(fleet->at)));
  }
}

}  // namespace

void check_voyage(Check& c, const Force& fleet, March& order) {
  if (!c.pack[order.to].is_sea) {
    refuse("{0} is land, and {1} stays at sea. To land troops, write \"{1} transports Army-1 to {0}\".",
           c.name(order.to), c.name(fleet));
  }
  c.require_open_sea(order.to);
  if (!contains(c.pack[fleet.at].seas, order.to)) {
    const std::vector<PlaceId> seas = neighbours_of(c.pack, fleet.at);
    refuse("{} cannot reach {} from {}. It borders {}.", c.name(fleet), c.name(order.to), c.name(fleet.at),
           seas.empty() ? "no other sea" : place_names(c.pack, seas));
  }
  order.attack = false;
  check_share(c, fleet, order.share);
}

void check(Check& c, Evade& order) { c.require_fleet(c.ready(order.force), "evade"); }

void check(Check& c, LetPass& order) { c.require_rival(order.faction); }

const Force* enemy_at_sea(const Turn& turn, const Force& fleet) {
  if (fleet.aloof) return nullptr;
  for (const Force* other : forces_at(turn.state, fleet.at)) {
    if (!other->aloof && hostile_in(turn.pack, turn.state, fleet.at, fleet.faction, other->faction))
      return other;
  }
  return nullptr;
}

Voyage roll_voyage(Turn& turn, Force& fleet, std::string_view rule) {
  const Test test = sailing_test(turn, fleet);
  const std::vector<int> dice = turn.log.roll(turn.key("activation", fleet), 2);
  const std::string rolled = rolled_at_sea(turn, fleet, dice);
  if (sum_of(dice) <= test.need) {
    turn.announce(fleet, "activation", rule, rolled + ": it sailed.");
    return {.passed = true};
  }
  if (sum_of(dice) >= test.blunder) {
    const int lost = fleet.cu;
    turn.announce(fleet, "blunder", rule,
                  fmt::format("{}, a blunder: all {} CU were lost at sea.", rolled, lost))
        .facts["lost"] = std::to_string(lost);
    destroy(fleet);
    return {.blunder = true, .lost = lost};
  }
  turn.announce(fleet, "activation", rule, fmt::format("{}: it stayed in {}.", rolled, turn.name(fleet.at)));
  return {.lost = roll_attrition(turn, fleet, 0, "at sea", rule)};
}

void move_fleets(Turn& turn) {
  bind_merges(turn, true);
  // Every order is checked before any fleet moves.
  std::vector<const March*> voyages;
  for (Entry* entry : turn.orders<March>()) {
    const March& order = entry->as<March>();
    if (order.force.kind == ForceKind::fleet && admit(turn, *entry)) voyages.push_back(&order);
  }
  const std::vector<Force*> evaders = fleets_told_to_evade(turn);
  if (turn.rehearsal) return;
  for (const March* order : voyages)
    sail(turn, *find_force(turn.state, order->force), order->to, order->share.cu.value_or(0));
  for (const Bound& merge : turn.pending.merges) {
    if (merge.goes_to) sail(turn, *merge.force, *merge.goes_to, merge.force->cu);
  }
  evade(turn, evaders);
}

}  // namespace cursus::map_campaign
