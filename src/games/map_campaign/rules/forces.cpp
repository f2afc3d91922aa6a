#include "games/map_campaign/rules/forces.hpp"

#include "cursus/tabletop/losses.hpp"
#include "games/map_campaign/rules/rosters.hpp"

namespace cursus::map_campaign {
namespace {

/// Takes units to go with `cu` of a force: their share of its points, and enough that the rest fit.
Roster take_units_for(const Pack& pack, Force& force, int cu, const std::vector<Pick>& named) {
  const int per_cu = pack.figures.points_per_cu;
  const int points = points_of(force);
  const int fair_share = named.empty() ? points * cu / force.cu : 0;
  const int wanted = std::min(std::max(fair_share, points - per_cu * (force.cu - cu)), per_cu * cu);
  Roster units = tabletop::take_named_units(force.units, named).value_or(Roster{});
  const int have = tabletop::points_of(units);
  const Roster more =
      tabletop::take_spare_units(force.units, pack[force.faction].list, scale_of(pack, force.cu - cu),
                                 wanted - have, per_cu * cu - have);
  units.insert(units.end(), more.begin(), more.end());
  return units;
}

bool keeps_a_roster(const Pack& pack, const Force& force) {
  return force.kind != ForceKind::fleet && pack[force.faction].has_roster();
}

void lose_units(Turn& turn, Force& force, int cu, std::string_view cause) {
  const int per_cu = turn.pack.figures.points_per_cu;
  const int points = std::max(per_cu * cu, points_of(force) - per_cu * (force.cu - cu));
  const std::vector<int> lots = turn.log.draw_lots(fmt::format("losses/{}", cause), force.units.size());
  const tabletop::Drawn drawn = tabletop::draw_losses(force.units, turn.pack[force.faction].list,
                                                      scale_of(turn.pack, force.cu), points, lots);
  turn.log.confide(force.faction, "units_lost", rule::rosters,
                   fmt::format("{} lost {}.{}", turn.own_name(force), unit_names(drawn.lost),
                               drawn.spared ? " " + unit_name(*drawn.spared) + " was spared." : ""));
}

}  // namespace

Force& add_force(State& state, Force force) {
  Court& court = state[force.faction];
  if (force.kind == ForceKind::army) force.number = ++court.last_army;
  if (force.kind == ForceKind::fleet) force.number = ++court.last_fleet;
  return state.forces.emplace_back(std::move(force));
}

Force& detach(Turn& turn, Force& force, int cu, const std::vector<Pick>& units) {
  ensure(cu > 0 && cu < force.cu, "both parts of a force have CU");
  const bool fleet = force.kind == ForceKind::fleet;
  Force part{.faction = force.faction,
             .kind = fleet ? ForceKind::fleet : ForceKind::garrison,
             .at = force.at,
             .cu = cu,
             .pirates = std::min(cu, force.pirates),
             .units = fleet ? Roster{} : take_units_for(turn.pack, force, cu, units),
             .arrived = force.arrived,
             .aloof = force.aloof};
  force.cu -= cu;
  force.pirates -= part.pirates;
  return add_force(turn.state, std::move(part));
}

void absorb(Force& into, Force& from) {
  into.cu += from.cu;
  into.pirates += from.pirates;
  into.units.insert(into.units.end(), from.units.begin(), from.units.end());
  if (from.siege_train && !into.siege_train) {
    into.siege_train = true;
    into.siege_train_at = from.siege_train_at;
  }
  if (!into.came_from && !from.landed) into.came_from = from.came_from;
  into.engaged = into.engaged || from.engaged;
  into.aloof = into.aloof && from.aloof;
  destroy(from);
}

void gather_garrisons(Turn& turn) {
  std::vector<Force*> garrisons = forces_where(
      turn.state, [](const Force& force) { return force.kind == ForceKind::garrison && !force.aloof; });
  // The one that was there first takes in the others, so that its siege goes on.
  std::ranges::stable_sort(garrisons, {}, &Force::arrived);
  for (auto late = garrisons.begin(); late != garrisons.end(); ++late) {
    const auto first = std::find_if(garrisons.begin(), late,
                                    [&](const Force* other) { return other->ref() == (*late)->ref(); });
    if (first == late) continue;
    for (Bound& siege : turn.pending.sieges) {
      if (siege.force == *late) siege.force = *first;
    }
    absorb(**first, **late);
  }
}

void sweep_forces(State& state) {
  std::erase_if(state.forces, [](const Force& force) { return force.cu == 0; });
  const auto in_order = [](const Force& one, const Force& other) { return one.ref() < other.ref(); };
  if (!std::ranges::is_sorted(state.forces, in_order)) std::ranges::sort(state.forces, in_order);
}

void destroy(Force& force) {
  force.cu = 0;
  force.pirates = 0;
  force.units.clear();
  force.general.reset();
}

void lose_cu(Turn& turn, Force& force, int cu, std::string_view cause) {
  if (cu <= 0) return;
  if (cu >= force.cu) {
    turn.announce(force, "destroyed", rule::rosters,
                  fmt::format("{} has no CU left, and is gone.", turn.name(force)));
    destroy(force);
    return;
  }
  if (keeps_a_roster(turn.pack, force) && !turn.log.muted()) lose_units(turn, force, cu, cause);
  force.cu -= cu;
  force.pirates = std::max(force.pirates - cu, 0);
}

std::vector<int> share_loss(std::vector<int> strengths, int cu) {
  std::vector<int> shares(strengths.size());
  for (; cu > 0 && !strengths.empty(); --cu) {
    const auto largest = std::ranges::max_element(strengths);
    if (*largest == 0) break;
    --*largest;
    ++shares[static_cast<std::size_t>(largest - strengths.begin())];
  }
  return shares;
}

void give_up_cu(Turn& turn, Force& force, int cu) {
  if (cu >= force.cu) {
    if (force.general) {
      turn.log.confide(
          force.faction, "general_dismissed", rule::upkeep,
          fmt::format("{} had no troops left, and was dismissed.", general_name(*force.general)));
    }
    destroy(force);
    return;
  }
  if (keeps_a_roster(turn.pack, force)) {
    const Roster gone = take_units_for(turn.pack, force, cu, {});
    turn.log.confide(force.faction, "units_lost", rule::rosters,
                     fmt::format("{} gave up {}.", turn.own_name(force), unit_names(gone)));
  }
  force.cu -= cu;
  force.pirates = std::max(force.pirates - cu, 0);
}

void lose_general(Force& army) {
  army.general.reset();
  army.senior.reset();
  army.kind = ForceKind::garrison;
}

void send_general_home(Turn& turn, FactionId faction, General general) {
  turn.log.confide(faction, "general_home", rule::merging,
                   fmt::format("{} went home to wait for a new army.", general_name(general)));
  turn.state[faction].spare_generals.push_back(std::move(general));
}

int attrition_loss(const Pack& pack, int cu, int score) {
  const AttritionColumn* column = &pack.attrition.front();
  for (const AttritionColumn& next : pack.attrition) {
    if (next.from_cu <= cu) column = &next;
  }
  const auto row = static_cast<std::size_t>(std::max(score, 1));
  return column->losses[std::min(row, column->losses.size()) - 1];
}

int roll_attrition(Turn& turn, Force& force, int modifier, std::string_view why, std::string_view rule,
                   std::string_view key) {
  const std::string cause = turn.key(key, force);
  const int die = turn.log.roll_die(cause);
  const int loss = attrition_loss(turn.pack, force.cu, die + modifier);
  const int lost = std::min(loss, force.cu);
  if (!turn.log.muted()) {
    turn.announce(force, "attrition", rule,
                  fmt::format("{} rolled {}{} for attrition {}, and lost {} of its {} CU.", turn.name(force),
                              die, modifier == 0 ? "" : fmt::format("{:+} = {}", modifier, die + modifier),
                              why, lost == 0 ? "none" : std::to_string(lost), force.cu))
        .facts["lost"] = std::to_string(lost);
  }
  lose_cu(turn, force, lost, cause);
  return loss;
}

}  // namespace cursus::map_campaign
