#include "games/map_campaign/phases/merges.hpp"

#include "games/map_campaign/phases/phases.hpp"
#include "games/map_campaign/phases/sailing.hpp"
#include "games/map_campaign/rules/forces.hpp"
#include "games/map_campaign/rules/marching.hpp"
#include "games/map_campaign/rules/rosters.hpp"

// Merging a faction's own forces, and splitting its fleets.
namespace cursus::map_campaign {
namespace {

/// An army takes up a garrison that stands beside it before it marches, and any other when they meet.
bool is_pick_up(const Force& force, const Force& into) {
  return force.kind == ForceKind::garrison && into.kind == ForceKind::army;
}

bool is_merging_away(const Check& c, const Force& force) {
  return std::ranges::any_of(c.turn.entries, [&](const Entry& entry) {
    const auto* merge = std::get_if<Merge>(&entry.order.deed);
    return merge != nullptr && entry.faction == c.faction && merge->force == force.ref() &&
           applies(c.state, entry);
  });
}

void check_meeting(const Check& c, const Force& force, const Force& into) {
  const std::optional<PlaceId> bound_for = destination_of(c.turn, into);
  if (is_pick_up(force, into) && (force.at == into.at || bound_for == force.at)) return;
  if (bound_for || is_merging_away(c, into)) {
    refuse("{0} must stay where it is for {1} to join it, and it has other orders. Write \"{0} holds\".",
           c.name(into), c.name(force));
  }
  if (force.at == into.at) return;
  if (!contains(neighbours_of(c.pack, force.at), into.at)) {
    refuse("{} is in {} and {} is in {}. To merge they must be in one place, or one move apart.",
           c.name(force), c.name(force.at), c.name(into), c.name(into.at));
  }
  if (force.kind != ForceKind::fleet) static_cast<void>(check_entry(c, force, into.at, false));
}

/// With the CU that earlier merges of this sheet will bring it.
int size_to_be(const Check& c, const Force& army) {
  int cu = army.cu;
  for (const Bound& merge : c.turn.pending.merges) cu += merge.other == &army ? merge.cu : 0;
  return cu;
}

void check_size(Check& c, const Force& force, const Force& into, Merge& order) {
  const int most = c.pack.figures.army_most_cu;
  if (force.kind == ForceKind::army && into.kind == ForceKind::army &&
      size_to_be(c, into) + force.cu > most) {
    refuse("{} and {} would make {} CU, and an army holds {}. Leave some CU as a garrison first.",
           c.name(force), c.name(into), size_to_be(c, into) + force.cu, most);
  }
  if (force.kind == into.kind) {
    if (order.cu && order.cu != force.cu && c.turn.rehearsal)
      refuse("{} merges whole, with all its {} CU.", c.name(force), force.cu);
    order.cu.reset();
    return;
  }
  const Force& army = force.kind == ForceKind::army ? force : into;
  const Force& garrison = force.kind == ForceKind::army ? into : force;
  const int room = most - size_to_be(c, army);
  int cu = order.cu.value_or(std::clamp(room, 1, garrison.cu));
  cu = c.fit(cu, garrison.cu, fmt::format("{} has {} CU", c.name(garrison), garrison.cu));
  order.cu =
      c.fit(cu, room, fmt::format("{} has {} CU, and an army holds {}", c.name(army), most - room, most));
}

void take_up(Turn& turn, Force& army, Force& garrison, int cu) {
  turn.announce(army, "merged", rule::garrisons,
                fmt::format("{} took up {} CU of the garrison of {}, and has {}.", turn.name(army), cu,
                            turn.name(army.at), army.cu + cu));
  absorb(army, cu < garrison.cu ? detach(turn, garrison, cu) : garrison);
}

/// The list's first kind of leader or subordinate that the two armies together have room for.
const tabletop::UnitType* open_command_post(const Pack& pack, const Force& one, const Force& other) {
  const tabletop::ArmyList& list = pack[one.faction].list;
  tabletop::Limits limits(list, scale_of(pack, one.cu + other.cu), one.units);
  for (const Unit& unit : other.units) limits.add(list.at(unit.type));
  const auto post = std::ranges::find_if(list.units, [&](const tabletop::UnitType& type) {
    return type.is_character() && limits.max_broken_by(type) == nullptr;
  });
  return post == list.units.end() ? nullptr : &*post;
}

void retire_general(Turn& turn, Force& army, const Force& joining, General general, bool as_leader) {
  const tabletop::UnitType* post = as_leader ? open_command_post(turn.pack, army, joining) : nullptr;
  if (post == nullptr) {
    send_general_home(turn, army.faction, std::move(general));
    return;
  }
  const Unit& leader = army.units.emplace_back(Unit{.id = next_unit_id(turn.state[army.faction]),
                                                    .type = post->name,
                                                    .name = general.name,
                                                    .points = post->points});
  turn.log.confide(
      army.faction, "units_gained", rule::merging,
      fmt::format("{} stayed with {} as {}.", general_name(general), turn.own_name(army), unit_name(leader)));
}

void merge_whole(Turn& turn, Force& force, Force& into, const Merge& order) {
  turn.announce(into, "merged", rule::merging,
                fmt::format("{} joined {} in {}, which has {} CU.", turn.name(force), turn.own_name(into),
                            turn.name(into.at), into.cu + force.cu));
  if (force.general && into.general) {
    if (order.takes_command) std::swap(force.general, into.general);
    retire_general(turn, into, force, force.general.value_or(General{}), order.as_leader);
  }
  absorb(into, force);
}

void merge(Turn& turn, const Bound& bound) {
  Force& force = *bound.force;
  Force& into = *bound.other;
  if (force.cu == 0 || into.cu == 0 || force.at != into.at) {
    strike(turn, *bound.entry, "The two forces did not meet.");
  } else if (force.aloof != into.aloof && enemy_at_sea(turn, force.aloof ? into : force) != nullptr) {
    strike(turn, *bound.entry, "One fleet had evaded, and the other had to fight.");
  } else if (force.faction != into.faction) {
    join_allies(turn, bound);
  } else if (force.kind == into.kind) {
    merge_whole(turn, force, into, bound.entry->as<Merge>());
  } else {
    Force& army = force.kind == ForceKind::army ? force : into;
    Force& garrison = force.kind == ForceKind::army ? into : force;
    const int cu = std::min({bound.cu, garrison.cu, turn.pack.figures.army_most_cu - army.cu});
    if (cu > 0) take_up(turn, army, garrison, cu);
  }
}

void split(Turn& turn, const Bound& bound) {
  Force& fleet = *bound.force;
  if (fleet.cu <= bound.cu) return strike(turn, *bound.entry, "The fleet had too few CU left.");
  const Force& part = detach(turn, fleet, bound.cu);
  turn.announce(fleet, "split", rule::merging,
                fmt::format("{} CU of {} became {}.", part.cu, turn.name(fleet), turn.own_name(part)));
}

}  // namespace

void check(Check& c, Merge& order) {
  const Force& force = c.ready(order.force);
  const Force& into = c.force(order.into);
  if (&force == &into) refuse("{} cannot merge with itself. Name the force that it joins.", c.name(force));
  if ((force.kind == ForceKind::fleet) != (into.kind == ForceKind::fleet)) {
    refuse(
        "Fleets merge only with fleets. To carry troops, write \"Fleet-1 transports Army-1 to\" and a "
        "territory.");
  }
  c.require_free(into);
  if (into.faction != c.faction) {
    check_allied_merge(c, force, into);
    return;
  }
  check_meeting(c, force, into);
  check_size(c, force, into, order);
  if (order.as_leader && c.turn.rehearsal && open_command_post(c.pack, force, into) == nullptr) {
    refuse(
        "The merged army has no room for another leader or subordinate. Leave that out, and the spare "
        "general goes home.");
  }
}

void check(Check& c, Split& order) {
  const Force& fleet = c.ready(order.force);
  if (fleet.kind != ForceKind::fleet) {
    refuse("Only a fleet splits. {} can leave CU behind as a garrison when it marches.", c.name(fleet));
  }
  order.cu =
      c.fit(order.cu, fleet.cu - 1, fmt::format("{} has {} CU, and must keep 1", c.name(fleet), fleet.cu));
}

void pick_up_garrisons(Turn& turn) {
  for (Entry* entry : turn.orders<Merge>()) {
    const Merge& order = entry->as<Merge>();
    Force* garrison = find_force(turn.state, order.force);
    Force* army = find_force(turn.state, order.into);
    if (garrison == nullptr || army == nullptr || !is_pick_up(*garrison, *army) || garrison->at != army->at)
      continue;
    if (!admit(turn, *entry)) continue;
    take_up(turn, *army, *garrison, order.cu.value_or(0));
    entry->done = true;
  }
}

void bind_merges(Turn& turn, bool fleets) {
  for (Entry* entry : turn.orders<Merge, Split>()) {
    const ForceRef ref = forces_ordered(entry->order.deed).front();
    if ((ref.kind == ForceKind::fleet) != fleets || entry->done || !admit(turn, *entry)) continue;
    Bound bound{.entry = entry, .force = find_force(turn.state, ref)};
    if (const auto* order = std::get_if<Merge>(&entry->order.deed)) {
      bound.other = find_force(turn.state, order->into);
      bound.cu = order->cu.value_or(bound.force->cu);
      if (bound.other->at != bound.force->at && !destination_of(turn, *bound.other))
        bound.goes_to = bound.other->at;
    } else {
      bound.cu = entry->as<Split>().cu;
    }
    turn.pending.merges.push_back(bound);
  }
}

void merge_forces(Turn& turn) {
  for (const Bound& bound : turn.pending.merges) (bound.other == nullptr ? split : merge)(turn, bound);
  gather_garrisons(turn);
}

}  // namespace cursus::map_campaign
