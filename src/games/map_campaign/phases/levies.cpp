#include "cursus/tabletop/losses.hpp"
#include "games/map_campaign/phases/builds.hpp"
#include "games/map_campaign/rules/forces.hpp"

// The builds that make troops: new armies, new CU, and the first council's new choice of units.
namespace cursus::map_campaign {
namespace {

/// The force that a Build adds to, or the empty one that it would start.
Force receiver_of(const Pack& pack, const State& state, FactionId faction, const Build& order) {
  const PlaceId place = order.place.value_or(PlaceId{});
  if (const Force* force = find_force(state, order.force.value_or(garrison_ref(faction, place))))
    return *force;
  return {
      .faction = faction, .kind = pack[place].is_sea ? ForceKind::fleet : ForceKind::garrison, .at = place};
}

[[noreturn]] void refuse_muster(const Check& c, const std::string& why) {
  std::vector<PlaceId> places = territories_of(c.state, c.faction);
  std::erase_if(places, [&](PlaceId place) { return !is_muster(c.pack, c.state, c.faction, place); });
  refuse("{} You have {}.", why, places.empty() ? "none" : place_names(c.pack, places));
}

std::string_view musters_named(const Pack& pack) {
  return pack.has(Feature::sieges) ? "one of your homes or strongholds" : "one of your homes";
}

void require_own_coast(const Check& c, PlaceId sea) {
  c.require_open_sea(sea);
  const auto is_port = [&](PlaceId coast) { return is_muster(c.pack, c.state, c.faction, coast); };
  if (std::ranges::any_of(c.pack[sea].land, is_port)) return;
  if (c.state.options.musters_at_homes)
    refuse_muster(
        c, fmt::format("Ships are built off {}, and {} touches none.", musters_named(c.pack), c.name(sea)));
  refuse("Ships are built in a sea that touches your own land, and {} does not.", c.name(sea));
}

void check_site(const Check& c, const Build& order) {
  if (!order.force && !order.place)
    refuse(R"(Say where the CU go: "Build 2 CU for Army-1", or "Build 2 CU in" and a place.)");
  const PlaceId place = order.force ? c.own(*order.force).at : order.place.value_or(PlaceId{});
  if (order.force && order.place && order.place != place) {
    refuse("{} is in {}, not {}.", c.name(*order.force), c.name(place), c.name(*order.place));
  }
  if (c.pack[place].is_sea) {
    require_own_coast(c, place);
    if (order.force) c.require_free(c.own(*order.force));
    if (!order.units.empty()) refuse("A fleet has no units. Give only the number of CU.");
    return;
  }
  const bool joins = order.force || find_force(c.state, garrison_ref(c.faction, place)) != nullptr;
  if (!joins) c.require_own_territory(place);
  if (!friendly_land(c.state, c.faction, place)) {
    refuse("New CU join a force only in friendly territory, and {} is not. It can recruit there in a season.",
           c.name(place));
  }
  c.require_unoccupied(place, "nothing can be built there");
}

Force without_units(Force army) {
  army.cu = 0;
  army.units.clear();
  return army;
}

/// A garrison's honours can put a new army over its points before it has bought anything.
void leave_the_surplus(Turn& turn, Force& army, int bought) {
  const int over = points_of(army) - most_points_of_new_army(turn.pack);
  if (over <= 0 || army.units.empty()) return;
  const Roster gone = tabletop::take_spare_units(
      army.units, turn.pack[army.faction].list, scale_of(turn.pack, army.cu + bought), over, points_of(army));
  turn.log.confide(army.faction, "units_lost", rule::builds,
                   fmt::format("A new army has {} points at most, so {} gave up {}.",
                               most_points_of_new_army(turn.pack), turn.own_name(army), unit_names(gone)));
}

}  // namespace

int garrison_taken_in(const State& state, FactionId faction, const Raise& order) {
  const Force* garrison =
      order.with_garrison ? find_force(state, garrison_ref(faction, order.place)) : nullptr;
  return garrison == nullptr ? 0 : std::clamp(order.cu.value_or(1) - 1, 0, garrison->cu);
}

Force new_army_in(const Pack& pack, const State& state, FactionId faction, PlaceId place) {
  const std::vector<General>& waiting = state[faction].spare_generals;
  const General general{.points = waiting.empty() ? dearest_general(pack, faction) : waiting.front().points};
  return {.faction = faction, .at = place, .general = general, .arrived = state.moment(true)};
}

tabletop::Purchase purchase_of(const Pack& pack, const State& state, FactionId faction, const Raise& order) {
  Force army = new_army_in(pack, state, faction, order.place);
  army.cu = garrison_taken_in(state, faction, order);
  if (army.cu > 0) army.units = find_force(state, garrison_ref(faction, order.place))->units;
  const int general = state[faction].spare_generals.empty() ? dearest_general(pack, faction) : 0;
  return purchase_for(pack, state, army, order.cu.value_or(0) - army.cu, order.units, true, general);
}

tabletop::Purchase purchase_of(const Pack& pack, const State& state, FactionId faction, const Build& order) {
  const Force force = receiver_of(pack, state, faction, order);
  if (force.kind == ForceKind::fleet) return {};
  return purchase_for(pack, state, force, order.cu.value_or(0), order.units);
}

tabletop::Purchase purchase_of(const Pack& pack, const State& state, FactionId /*faction*/,
                               const Repick& order) {
  const Force& army = *find_force(state, order.force);
  return purchase_for(pack, state, without_units(army), army.cu, order.units, true,
                      army.general ? army.general->points : 0);
}

void check(Check& c, Raise& order) {
  c.require_own_territory(order.place);
  if (!is_muster(c.pack, c.state, c.faction, order.place))
    refuse_muster(c, fmt::format("A new army is raised in {}, and {} is not one.", musters_named(c.pack),
                                 c.name(order.place)));
  c.require_unoccupied(order.place, "nothing can be built there");
  const Figures& figures = c.pack.figures;
  if (order.with_garrison && !c.turn.rehearsal &&
      find_force(c.state, garrison_ref(c.faction, order.place)) == nullptr) {
    refuse("The garrison that it was to take in was gone.");
  }
  const int garrison = order.with_garrison ? c.own(garrison_ref(c.faction, order.place)).cu : 0;
  const int for_units = order.units.empty() ? 0 : cu_for(c.pack, c.faction, order.units);
  const int cu = order.cu.value_or(
      std::clamp(garrison + for_units + 1, figures.new_army_least_cu, figures.army_most_cu));
  if (cu < figures.new_army_least_cu || cu > figures.army_most_cu) {
    refuse("A new army has from {} to {} CU, not {}.", figures.new_army_least_cu, figures.army_most_cu, cu);
  }
  order.cu = cu;
  if (!order.units.empty()) check_purchase(c, purchase_of(c.pack, c.state, c.faction, order), order.units);
}

void check(Check& c, Build& order) {
  check_site(c, order);
  if (order.force) order.place.reset();
  const int cu = order.cu.value_or(cu_for(c.pack, c.faction, order.units));
  order.cu = fit_into(c, receiver_of(c.pack, c.state, c.faction, order), cu);
  if (!order.units.empty()) check_purchase(c, purchase_of(c.pack, c.state, c.faction, order), order.units);
}

void check(Check& c, Repick& order) {
  if (!c.pack[c.faction].has_roster()) refuse("{}", no_units_to_name);
  if (c.state.turn != 0)
    refuse("Units are picked again only at the first council. New ones come by recruiting or building.");
  c.require_land(c.own(order.force), "pick units");
  if (const auto purchase = purchase_of(c.pack, c.state, c.faction, order); !purchase.refusal.empty())
    refuse("{}", purchase.refusal);
}

void carry_out(Turn& turn, FactionId faction, const Raise& order) {
  const int taken_in = garrison_taken_in(turn.state, faction, order);
  const int bought = order.cu.value_or(0) - taken_in;
  Force& army =
      add_force(turn.state, {.faction = faction, .at = order.place, .arrived = turn.state.moment(true)});
  turn.announce(army, "raised", rule::builds,
                fmt::format("{} raised {} in {} with {} CU{}.", turn.name(faction), turn.own_name(army),
                            turn.name(order.place), bought + taken_in,
                            taken_in > 0 ? fmt::format(", {} of them from its garrison", taken_in) : ""))
      .facts["gained"] = std::to_string(bought);
  if (taken_in > 0) {
    Force& garrison = *find_force(turn.state, garrison_ref(faction, order.place));
    absorb(army, taken_in < garrison.cu ? detach(turn, garrison, taken_in) : garrison);
  }
  int spent = 0;
  if (std::vector<General>& waiting = turn.state[faction].spare_generals; !waiting.empty()) {
    army.general = waiting.front();
    turn.log.confide(faction, "general", rule::merging,
                     fmt::format("{} took command of {}, at no cost.", general_name(waiting.front()),
                                 turn.own_name(army)));
    waiting.erase(waiting.begin());
  } else {
    spent = commission(turn, faction, army.general.emplace()).points;
  }
  leave_the_surplus(turn, army, bought);
  tabletop::Purchase purchase = purchase_for(turn.pack, turn.state, army, bought, order.units, true, spent);
  // The check could not know which units of a split garrison would come, nor what the general would cost.
  if (!purchase.refusal.empty()) {
    turn.log.confide(faction, "shrunk", rule::orders,
                     "The units that you named could not be had. " + purchase.refusal);
    purchase = purchase_for(turn.pack, turn.state, army, bought, {}, true, spent);
  }
  enlist(turn, army, bought, purchase);
}

void carry_out(Turn& turn, FactionId faction, const Build& order) {
  const tabletop::Purchase purchase = purchase_of(turn.pack, turn.state, faction, order);
  const int cu = order.cu.value_or(0);
  Force receiver = receiver_of(turn.pack, turn.state, faction, order);
  if (receiver.cu == 0) receiver.arrived = turn.state.moment(true);
  Force& force = receiver.cu > 0 ? *find_force(turn.state, receiver.ref()) : add_force(turn.state, receiver);
  turn.announce(force, "built", rule::builds,
                fmt::format("{} built {} CU in {}: {} has {}.", turn.name(faction), cu, turn.name(force.at),
                            turn.own_name(force), force.cu + cu))
      .facts["gained"] = std::to_string(cu);
  if (force.kind == ForceKind::fleet) {
    force.cu += cu;
  } else {
    enlist(turn, force, cu, purchase);
  }
}

void carry_out(Turn& turn, FactionId faction, const Repick& order) {
  const tabletop::Purchase purchase = purchase_of(turn.pack, turn.state, faction, order);
  Force& army = *find_force(turn.state, order.force);
  army.units.clear();
  enlist(turn, army, 0, purchase);
}

}  // namespace cursus::map_campaign
