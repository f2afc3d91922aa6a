#include "games/map_campaign/phases/phases.hpp"
#include "games/map_campaign/rules/forces.hpp"
#include "games/map_campaign/rules/rosters.hpp"
#include "games/map_campaign/rules/treasury.hpp"

// Recruiting, fortifying and hiring pirates.
namespace cursus::map_campaign {
namespace {

void recruit(Turn& turn, const Recruit& order) {
  Force& force = *find_force(turn.state, order.force);
  const int cu = order.cu.value_or(1);
  turn.announce(force, "recruited", rule::recruiting,
                fmt::format("{} recruited {} CU in {}, and has {}.", turn.name(force), cu,
                            turn.name(force.at), force.cu + cu))
      .facts["gained"] = std::to_string(cu);
  enlist(turn, force, cu, purchase_for(turn.pack, turn.state, force, cu, order.units));
}

void fortify(Turn& turn, const Fortify& order) {
  Force& force = *find_force(turn.state, order.force);
  const int cu = order.cu.value_or(0);
  int& level = turn.state[force.at].stronghold;
  level += cu / turn.pack[force.faction].traits.cu_to_fortify;
  turn.announce(force, "fortified", rule::fortifying,
                fmt::format("{} turned {} CU into walls. The stronghold of {} is now level {}.",
                            turn.name(force), cu, turn.name(force.at), level))
      .facts["lost"] = std::to_string(cu);
  give_up_cu(turn, force, cu);
}

void hire(Turn& turn, FactionId faction, const Hire& order) {
  const auto hired = forces_where(turn.state, [&](const Force& fleet) {
    return fleet.faction == faction && fleet.at == order.sea && contains(turn.pending.new_pirates, &fleet);
  });
  Force& fleet = !hired.empty() ? *hired.front()
                                : add_force(turn.state, {.faction = faction,
                                                         .kind = ForceKind::fleet,
                                                         .at = order.sea,
                                                         .arrived = turn.state.moment(true),
                                                         .aloof = true});
  fleet.cu += order.cu;
  fleet.pirates += order.cu;
  turn.pending.new_pirates.push_back(&fleet);
  turn.announce(fleet, "hired", rule::pirates,
                fmt::format("{} hired {} CU of pirates in {}, as {}.", turn.name(faction), order.cu,
                            turn.name(order.sea), turn.own_name(fleet)))
      .facts["gained"] = std::to_string(order.cu);
}

void muster(Turn& turn, Entry& entry) {
  if (const auto* order = std::get_if<Recruit>(&entry.order.deed)) recruit(turn, *order);
  if (const auto* order = std::get_if<Fortify>(&entry.order.deed)) fortify(turn, *order);
  if (const auto* order = std::get_if<Hire>(&entry.order.deed)) hire(turn, entry.faction, *order);
}

}  // namespace

void check(Check& c, Recruit& order) {
  const Force& force = c.ready(order.force);
  if (force.kind == ForceKind::fleet) {
    refuse("A fleet cannot recruit. Hire pirates now, or write \"Build 1 CU for {}\" at the council.",
           c.name(force));
  }
  c.require_unoccupied(force.at, "nobody can be recruited there");
  const int most = c.traits().recruits_a_season;
  int cu = order.cu.value_or(std::min(cu_for(c.pack, c.faction, order.units), most));
  cu = c.fit(cu, most, fmt::format("{} can recruit {} CU a season", c.name(force), most));
  order.cu = fit_into(c, force, cu);
  if (!order.units.empty())
    check_purchase(c, purchase_for(c.pack, c.state, force, *order.cu, order.units), order.units);
}

void check(Check& c, Fortify& order) {
  const Force& force = c.ready(order.force);
  c.require_land(force, "fortify");
  if (order.place && order.place != force.at) {
    refuse("{} is in {}, not {}. A force fortifies where it stands.", c.name(force), c.name(force.at),
           c.name(*order.place));
  }
  const Territory& territory = c.state[force.at];
  if (territory.owner != c.faction)
    refuse("{} is not yours, and only your own strongholds can be fortified.", c.name(force.at));
  if (territory.stronghold == 0) {
    refuse("{0} has no stronghold to fortify. Write \"Build a stronghold in {0}\" at the council.",
           c.name(force.at));
  }
  c.require_unoccupied(force.at, "its stronghold cannot be fortified");

  const int rate = c.traits().cu_to_fortify;
  const int highest = c.pack.figures.stronghold_most;
  int cu = order.cu.value_or(order.levels.value_or(1) * rate);
  if (cu % rate != 0 || (order.levels && *order.levels * rate != cu)) {
    refuse("A level takes {} CU. Write \"{} fortifies with {} CU\", or a multiple of that.", rate,
           c.name(force), rate);
  }
  cu = c.fit(cu, (highest - territory.stronghold) * rate,
             fmt::format("The stronghold of {} is level {}, and {} is the highest", c.name(force.at),
                         territory.stronghold, highest));
  order.cu = c.fit(cu, force.cu - force.cu % rate,
                   fmt::format("{} has {} CU, and a level takes {}", c.name(force), force.cu, rate));
  order.levels.reset();
  order.place.reset();
}

void check(Check& c, Hire& order) {
  if (c.traits().pirate == 0) refuse("Your faction cannot hire pirates.");
  c.require_open_sea(order.sea);
  order.cu = c.fit(order.cu, most_cu_in_one_order,
                   fmt::format("One order hires {} CU at most", most_cu_in_one_order));
}

void recruit_and_fortify(Turn& turn) { spend(turn, turn.orders<Fortify, Recruit, Hire>(), muster); }

}  // namespace cursus::map_campaign
