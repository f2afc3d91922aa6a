#include "games/map_campaign/phases/phases.hpp"
#include "games/map_campaign/rules/check.hpp"
#include "games/map_campaign/rules/forces.hpp"
#include "games/map_campaign/rules/treasury.hpp"

// A council closes the old year: income, attrition and upkeep. The first has no old year.
namespace cursus::map_campaign {
namespace {

void disband(Turn& turn, Force& force, int cu, std::string_view why) {
  turn.announce(
          force, "disbanded", rule::upkeep,
          fmt::format("{} {} {} CU{}.", turn.name(force), why, cu, cu == force.cu ? ", and is gone" : ""))
      .facts["lost"] = std::to_string(cu);
  give_up_cu(turn, force, cu);
}

/// If money is short, pirates go first, then fleets, garrisons and armies, a CU at a time from the largest.
/// Pinned forces go after all others, so that an empty treasury is no way out of a battle.
void shed_unpaid(Turn& turn, FactionId faction, int shortfall) {
  if (shortfall <= 0) return;
  const Traits& traits = turn.pack[faction].traits;
  const std::vector<Force*> forces = forces_of(turn.state, faction);
  std::vector<int> shed(forces.size());
  const auto shed_from = [&](int saving, auto strength) {
    std::vector<int> strengths;
    strengths.reserve(forces.size());
    for (const Force* force : forces) strengths.push_back(strength(*force));
    if (shortfall <= 0 || saving == 0) return;
    const std::vector<int> shares = share_loss(strengths, (shortfall + saving - 1) / saving);
    for (std::size_t i = 0; i < shares.size(); ++i) shed[i] += shares[i];
    shortfall -= sum_of(shares) * saving;
  };
  for (const bool in_battle : {false, true}) {
    const auto is_next = [&](const Force& force) { return pinned(turn.state, force) == in_battle; };
    shed_from(traits.pirate_upkeep, [&](const Force& force) { return is_next(force) ? force.pirates : 0; });
    for (const ForceKind kind : {ForceKind::fleet, ForceKind::garrison, ForceKind::army}) {
      shed_from(traits.upkeep, [&](const Force& force) {
        return force.kind == kind && is_next(force) ? force.cu - force.pirates : 0;
      });
    }
  }
  for (std::size_t i = 0; i < forces.size(); ++i) {
    if (shed[i] > 0) disband(turn, *forces[i], shed[i], "went unpaid and lost");
  }
}

}  // namespace

void collect_income(Turn& turn) {
  if (turn.state.turn == 0) return;
  for (const FactionId faction : factions_in_play(turn.state)) {
    const int income = income_of(turn.state, faction);
    turn.state[faction].rp += income;
    turn.log
        .confide(
            faction, "income", rule::upkeep,
            fmt::format("Your territories yielded {} RP, which made {}.", income, turn.state[faction].rp))
        .facts["rp"] = std::to_string(income);
  }
  for (const PlaceId place : turn.state.territories.ids()) {
    if (!std::exchange(turn.state[place].famine, false)) continue;
    turn.announce(place, {}, "famine", rule::cards,
                  fmt::format("{} yielded nothing, for the famine.", turn.name(place)));
  }
}

void suffer_attrition_abroad(Turn& turn) {
  if (turn.state.turn == 0) return;
  const auto abroad = forces_where(turn.state, [&](const Force& force) {
    return force.kind != ForceKind::fleet && !friendly_land(turn.state, force.faction, force.at);
  });
  for (Force* force : abroad)
    roll_attrition(turn, *force, 0, "in unfriendly " + turn.name(force->at), rule::attrition);
}

void check(Check& c, Disband& order) {
  const Force& force = c.ready(order.force);
  const int most = order.pirates ? force.pirates : force.cu;
  const std::string has =
      fmt::format("{} has {} CU{}", c.name(force), most, order.pirates ? " of pirates" : "");
  order.cu = c.fit(order.cu.value_or(std::max(most, 1)), most, has);
}

void pay_upkeep(Turn& turn) {
  for (Entry* entry : turn.orders<Disband>()) {
    if (!admit(turn, *entry)) continue;
    const Disband& order = entry->as<Disband>();
    disband(turn, *find_force(turn.state, order.force), order.cu.value_or(0), "disbanded");
  }
  for (const FactionId faction : factions_in_play(turn.state)) {
    int& rp = turn.state[faction].rp;
    if (turn.state.turn == 0) continue;
    if (turn.rehearsal) {
      turn.pending.upkeep_due[faction] = upkeep_of(turn.pack, turn.state, faction);
      continue;
    }
    shed_unpaid(turn, faction, upkeep_of(turn.pack, turn.state, faction) - rp);
    const int upkeep = upkeep_of(turn.pack, turn.state, faction);
    rp -= upkeep;
    turn.log
        .confide(faction, "upkeep", rule::upkeep,
                 fmt::format("You paid {} RP of upkeep, which left {}.", upkeep, rp))
        .facts["rp"] = std::to_string(-upkeep);
  }
}

}  // namespace cursus::map_campaign
