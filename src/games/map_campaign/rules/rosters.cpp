#include "games/map_campaign/rules/rosters.hpp"

#include "games/map_campaign/rules/honours.hpp"

namespace cursus::map_campaign {
namespace {

Unit new_unit(const tabletop::UnitType& type) {
  return {.type = type.name, .points = type.points, .unreliable = type.unreliable};
}

std::vector<std::string> one_only_units(const Pack& pack, const State& state, const Force& buyer) {
  std::vector<std::string> taken;
  for (const tabletop::UnitType& type : pack[buyer.faction].list.units) {
    if (!type.one_in_faction) continue;
    for (const Force* force : forces_of(state, buyer.faction)) {
      const bool has_it = std::ranges::find(force->units, type.name, &Unit::type) != force->units.end();
      if (has_it && force->ref() != buyer.ref()) taken.push_back(type.name);
    }
  }
  return taken;
}

}  // namespace

int fit_into(Check& c, const Force& force, int cu) {
  if (force.kind != ForceKind::army) {
    return c.fit(cu, most_cu_in_one_order, fmt::format("One order adds {} CU at most", most_cu_in_one_order));
  }
  const int most = c.pack.figures.army_most_cu;
  return c.fit(cu, most - force.cu,
               fmt::format("{} has {} CU, and an army holds {}", c.name(force), force.cu, most));
}

tabletop::Scale scale_of(const Pack& pack, int cu) {
  const int times = cu >= pack.figures.double_limits_from_cu ? 2 : 1;
  return {.min_times = cu >= pack.figures.minimums_from_cu ? times : 0, .max_times = times};
}

int most_points_of_new_army(const Pack& pack) {
  return pack.figures.army_most_cu * pack.figures.points_per_cu;
}

int points_to_spend(const Pack& pack, const State& state, const Force& force, int cu, int spent) {
  int points = cu * pack.figures.points_per_cu - spent;
  if (force.kind == ForceKind::army && state.season() == Season::council &&
      force.arrived == state.moment(true))
    points = std::min(points, most_points_of_new_army(pack) - points_of(force));
  return std::max(points, 0);
}

int cu_for(const Pack& pack, FactionId faction, const std::vector<Pick>& units) {
  constexpr long plenty = 1000000;
  long points = 0;
  for (const Pick& pick : units) {
    if (const tabletop::UnitType* type = pack[faction].list.find(pick.unit))
      points += long{type->points} * pick.count;
  }
  const int per_cu = pack.figures.points_per_cu;
  return std::max((static_cast<int>(std::min(points, plenty)) + per_cu - 1) / per_cu, 1);
}

tabletop::Purchase purchase_for(const Pack& pack, const State& state, const Force& force, int cu,
                                const std::vector<Pick>& named, bool fill, int spent) {
  if (!pack[force.faction].has_roster()) {
    return {.points = cu * pack.figures.points_per_cu,
            .refusal = named.empty() ? "" : std::string(no_units_to_name)};
  }
  const tabletop::Market market{.list = pack[force.faction].list,
                                .scale = scale_of(pack, force.cu + cu),
                                .budget = points_to_spend(pack, state, force, cu, spent),
                                .at_home = pack[force.at].home_of == force.faction,
                                .region = pack[force.at].region,
                                .buys_leaders = force.kind == ForceKind::army,
                                .taken = one_only_units(pack, state, force)};
  return tabletop::buy(market, force.units, named,
                       fill || named.empty() ? tabletop::Rest::spent : tabletop::Rest::lost);
}

void check_purchase(Check& c, const tabletop::Purchase& purchase, std::vector<Pick>& named) {
  if (purchase.refusal.empty()) return;
  if (c.turn.rehearsal) refuse("{}", purchase.refusal);
  c.changes.push_back("The units that you named could not be had, so others were chosen. " +
                      purchase.refusal);
  named.clear();
}

std::string next_unit_id(Court& court) { return fmt::format("u{}", ++court.last_unit); }

void enlist(Turn& turn, Force& force, int cu, const tabletop::Purchase& purchase) {
  ensure(purchase.refusal.empty(), "a purchase is checked before it is made");
  force.cu += cu;
  if (turn.log.muted() || !turn.pack[force.faction].has_roster()) return;
  for (const std::string& type : purchase.types) {
    force.units.push_back(new_unit(turn.pack[force.faction].list.at(type)));
    force.units.back().id = next_unit_id(turn.state[force.faction]);
  }
  turn.log.confide(force.faction, "units_gained", rule::rosters,
                   fmt::format("{} gained {} ({} points).", turn.own_name(force),
                               tabletop::summary_of(purchase.types), purchase.points));
}

Roster muster_units(const Pack& pack, FactionId faction, int cu, int budget, std::optional<PlaceId> abroad,
                    bool leaders) {
  const tabletop::Market market{.list = pack[faction].list,
                                .scale = scale_of(pack, cu),
                                .budget = budget,
                                .at_home = !abroad,
                                .region = abroad ? pack[*abroad].region : "",
                                .buys_leaders = leaders};
  Roster units;
  for (const std::string& type : tabletop::buy(market, {}, {}, tabletop::Rest::spent).types) {
    units.push_back(new_unit(market.list.at(type)));
  }
  return units;
}

const General& commission(Turn& turn, FactionId id, General& general) {
  const Faction& faction = turn.pack[id];
  const General given = general;
  const Upgrade& ability = upgrade_named(turn.pack.abilities, general.record.honour);
  general.command = faction.list.general.command + ability.command;
  general.points = faction.list.general.points + ability.points;
  if (general.id.empty()) general.id = fmt::format("g{}", ++turn.state[id].last_general);
  if (faction.traits.general_abilities > 0 && general.record.honour.empty()) {
    roll_for_honour(turn, holder_of(turn.pack, id, general), "on taking command");
  }
  if (given.command != 0) general.command = given.command;
  if (given.points != 0) general.points = given.points;
  return general;
}

int dearest_general(const Pack& pack, FactionId faction) {
  const int ability = std::ranges::max_element(pack.abilities, {}, &Upgrade::points)->points;
  return pack[faction].list.general.points + (pack[faction].traits.general_abilities > 0 ? ability : 0);
}

std::string describe_purchase(const Pack& pack, const tabletop::Purchase& purchase, int cu) {
  if (purchase.types.empty() && purchase.points > 0) return counted(purchase.points, "point");
  const int unspent = cu * pack.figures.points_per_cu - purchase.points;
  return tabletop::summary_of(purchase.types) +
         (unspent > 0 ? fmt::format(" ({} points go unspent)", unspent) : "");
}

std::string unit_names(const Roster& units) {
  std::vector<std::string> names;
  names.reserve(units.size());
  for (const Unit& unit : units) names.push_back(unit_name(unit));
  return names.empty() ? "no unit" : listed(names);
}

std::string general_name(const General& general) {
  return unit_name({.id = general.id, .type = "General", .name = general.name});
}

}  // namespace cursus::map_campaign
