#include "support/random_play/random_orders.hpp"

#include "games/map_campaign/files/order_json.hpp"
#include "games/map_campaign/rules/honours.hpp"

namespace cursus::map_campaign {

std::vector<Pick> RandomOrders::some_units(FactionId faction) {
  std::vector<Pick> picks;
  while (one_in(3)) picks.push_back({any_of(pack_[faction].list.units).name, 1 + below(2)});
  return picks;
}

PlaceId RandomOrders::next_to(PlaceId place) {
  const std::vector<PlaceId> places = neighbours_of(pack_, place);
  return places.empty() ? place : any_of(places);
}

Deed RandomOrders::for_land_force(const State& state, const Force& force) {
  const std::vector<const Force*> company = forces_at(state, one_in(3) ? next_to(force.at) : force.at);
  const Force& other = company.empty() ? force : *any_of(company);
  if (!friendly_land(state, force.faction, force.at) && !one_in(6)) {
    return Besiege{.force = force.ref(),
                   .support = other.faction == force.faction ? std::nullopt : std::optional(other.faction)};
  }
  if (&other != &force && other.faction == force.faction && one_in(2)) {
    return Merge{
        .force = force.ref(), .into = other.ref(), .takes_command = one_in(2), .as_leader = one_in(3)};
  }
  if (one_in(6)) return Recruit{.force = force.ref(), .cu = some_of(2), .units = some_units(force.faction)};
  if (one_in(20)) return Fortify{.force = force.ref(), .cu = some_of(4)};
  if (one_in(20)) return Hold{force.ref()};
  PlaceId to = next_to(force.at);
  if (friendly_land(state, force.faction, to)) to = next_to(force.at);
  if (one_in(12) && !force.units.empty())
    return March{force.ref(), to, {.leave_units = {{any_of(force.units).id}}}};
  return March{force.ref(), to, {.cu = one_in(2) ? some_of(force.cu) : std::nullopt}};
}

Deed RandomOrders::for_fleet(const State& state, const Force& fleet) {
  const std::vector<PlaceId>& coasts = pack_[fleet.at].land;
  const auto near = forces_where(state, [&](const Force& force) {
    return &force != &fleet && force.faction == fleet.faction &&
           (contains(coasts, force.at) || force.at == fleet.at);
  });
  if (!near.empty() && one_in(2)) {
    const Force& other = *any_of(near);
    if (other.kind == ForceKind::fleet) return Merge{.force = fleet.ref(), .into = other.ref()};
    return Transport{fleet.ref(), other.ref(), any_of(coasts), {.cu = some_of(fleet.cu)}};
  }
  if (one_in(10)) return Split{fleet.ref(), 1};
  return March{fleet.ref(), next_to(fleet.at), {.cu = one_in(4) ? some_of(fleet.cu) : std::nullopt}};
}

Deed RandomOrders::purchase(const State& state, const Force& force) {
  const std::vector<PlaceId> held = territories_of(state, force.faction);
  const PlaceId place = held.empty() || one_in(2) ? force.at : any_of(held);
  switch (below(12)) {
    case 0: return Stronghold{.place = place, .with_troops = one_in(2)};
    case 1: return Games{place};
    case 2: return Temple{};
    case 3: return SiegeTrain{force.ref()};
    case 4: return Disband{.force = force.ref(), .cu = 1 + below(2), .pirates = one_in(4)};
    case 5: return Repick{force.ref(), some_units(force.faction)};
    case 6:
      return Build{.place = one_in(2) || pack_[place].seas.empty() ? place : any_of(pack_[place].seas),
                   .cu = some_of(3)};
    case 7:
    case 8:
      return Raise{.place = place,
                   .with_garrison = force.kind == ForceKind::garrison,
                   .units = some_units(force.faction)};
    default:
      return Build{.force = force.ref(),
                   .cu = some_of(4),
                   .units = force.kind == ForceKind::fleet ? std::vector<Pick>{} : some_units(force.faction)};
  }
}

Play RandomOrders::card(const State& state, FactionId faction) {
  Play play{.card = any_of(state[faction].hand)};
  const std::vector<const Force*> own = forces_of(state, faction);
  const Force& force =
      own.empty() || one_in(2)
          ? state.forces[static_cast<std::size_t>(below(static_cast<int>(state.forces.size())))]
          : *any_of(own);
  switch (aim_of(pack_[play.card].effect)) {
    case Aim::nothing:
    case Aim::faction: break;
    case Aim::sea:
    case Aim::territory: play.place = one_in(2) ? force.at : next_to(force.at); break;
    default: play.force = force.ref();
  }
  if (one_in(5)) play.condition = Condition{.faction = force.faction, .any_move = one_in(2)};
  return play;
}

void RandomOrders::add_court_orders(const State& state, FactionId faction, std::vector<Order>& orders) {
  const Court& court = state[faction];
  const FactionId other = any_of(pack_.factions.ids());
  if (!court.hand.empty() && !state.forces.empty() && one_in(2)) orders.push_back({card(state, faction)});
  if (!court.hand.empty() && one_in(15)) orders.push_back({Discard{any_of(court.hand)}});
  if (!court.allies.empty() && one_in(4)) orders.push_back({Give{any_of(court.allies), 1 + below(3)}});
  if (one_in(4)) orders.push_back({LetPass{other, one_in(4)}});
  if (one_in(15)) orders.push_back({Hire{any_of(pack_.places.ids()), 1 + below(2)}});
  if (court.defeated_by) orders.push_back({Quit{.stay = !one_in(3)}});
  for (const FactionId ally :
       state.season() == Season::council ? pack_.factions.ids() : std::vector<FactionId>{}) {
    if (one_in(2)) orders.push_back({Ally{ally}});
  }
  for (const SeenMember& member : members_of(state, faction)) {
    if (member.record().rewards_due > 0 || !member.record().offered.empty())
      orders.push_back({Reward{member.id(), static_cast<Choice>(below(4))}});
    if (one_in(300)) orders.push_back({Name{member.id(), "Victrix"}});
  }
}

/// Orders that take two allies depend on the position alone, so that both think of them at once.
void RandomOrders::add_joint_orders(const State& state, FactionId faction, std::vector<Order>& orders) {
  for (const Force& one : state.forces) {
    for (const Force& other : state.forces) {
      const bool ours = one.faction == faction || other.faction == faction;
      if (!ours || !state[one.faction].allies.contains(other.faction) || !other.general) continue;
      if (one.faction == faction && one.general && one.at == other.at && !one.senior && !other.senior) {
        orders.push_back({Merge{.force = one.ref(), .into = other.ref()}});
      }
      const std::vector<PlaceId>& coasts = pack_[one.at].land;
      if (one.kind == ForceKind::fleet && contains(coasts, other.at) && (state.turn + other.cu) % 5 == 0) {
        orders.push_back({Transport{one.ref(), other.ref(),
                                    coasts[static_cast<std::size_t>(state.turn) % coasts.size()]}});
      }
    }
  }
}

std::vector<Json> RandomOrders::sheet(const State& state, FactionId faction) {
  std::vector<Order> orders;
  if (state.season() != Season::council) add_joint_orders(state, faction, orders);
  std::vector<const Force*> forces = forces_of(state, faction);
  std::ranges::stable_sort(forces, {}, [](const Force* force) { return force->kind != ForceKind::fleet; });
  for (const Force* force : forces) {
    const auto is_about_it = [&](const Order& order) {
      return contains(forces_ordered(order.deed), force->ref());
    };
    const auto deed = [&] {
      return force->kind == ForceKind::fleet ? for_fleet(state, *force) : for_land_force(state, *force);
    };
    if (one_in(5)) orders.push_back({Retreat{force->ref(), next_to(force->at)}});
    if (state.season() == Season::council) {
      orders.push_back({purchase(state, *force)});
    } else if (force->engaged && one_in(2)) {
      orders.push_back({deed(), Outcome::victory});
      orders.push_back({one_in(2) ? Deed(Recruit{.force = force->ref()}) : deed(), Outcome::defeat});
    } else if (std::ranges::none_of(orders, is_about_it)) {
      orders.push_back({deed()});
    }
    if (force->kind == ForceKind::fleet && one_in(3)) orders.push_back({Evade{force->ref()}});
  }
  add_court_orders(state, faction, orders);
  std::vector<Json> sheet;
  sheet.reserve(orders.size());
  for (const Order& order : orders) sheet.push_back(order_json(pack_, faction, order));
  return sheet;
}

Result RandomOrders::result(const State& state, const Battle& battle) {
  Result result{.winner = one_in(6) ? std::nullopt : std::optional(any_of(factions_in(battle)))};
  for (const Side* side : {&battle.attacker, &battle.defender}) {
    for (const Contingent& contingent : fielded(pack_, state, battle, *side)) {
      const Force& force = *contingent.force;
      if (force.kind == ForceKind::fleet)
        result.losses.push_back({.faction = force.faction, .count = below(force.cu + 1)});
      if (force.general && one_in(8)) result.losses.push_back({force.faction, force.general->id});
      const int one_unit_in = 1 + below(6);
      for (const Unit& unit : units_fielded(pack_, contingent)) {
        if (one_in(one_unit_in))
          result.losses.push_back(
              {force.faction, unit.id, 1, some_of(pack_[force.faction].list.at(unit.type).stands)});
      }
    }
  }
  return result;
}

std::optional<std::pair<Seat, Json>> RandomOrders::act(const State& state) {
  const auto by = [&](std::optional<FactionId> actor, Deed deed) {
    return std::pair(actor ? pack_[*actor].id : Seat(coordinator_seat),
                     order_json(pack_, actor, {std::move(deed)}));
  };
  const FactionId anyone = any_of(pack_.factions.ids());
  if (!state[anyone].laurels.empty())
    return by(anyone, Laurels{state[anyone].laurels.front().battle, "We won."});
  if (state.battles.empty()) return std::nullopt;
  const Battle battle = any_of(state.battles);
  const FactionId party = any_of(factions_in(battle));
  if (battle.filing && battle.filing->disputed) {
    return by(battle.deputy, Ruling{battle.id, static_cast<Verdict>(below(3)), result(state, battle)});
  }
  if (battle.filing && battle.filing->result.conceded && one_in(3))
    return by(party, Report{battle.id, result(state, battle)});
  if (battle.filing) return one_in(3) ? by(party, Dispute{battle.id, "No."}) : by(party, Confirm{battle.id});
  switch (below(11)) {
    case 0:
    case 1: return by(party, RollNow{battle.id});
    case 2:
    case 3: return by(party, PutOff{battle.id});
    case 4:
      return one_in(2) ? by(party, StandIn{battle.id, pack_[anyone].id})
                       : by(std::nullopt, Deputy{battle.id, anyone});
    case 5:
    case 6:
      return state[party].hand.empty()
                 ? std::nullopt
                 : std::optional(by(party, Play{.card = any_of(state[party].hand), .battle = battle.id}));
    case 7: return by(party, Concede{battle.id});
    default: return by(party, Report{battle.id, result(state, battle)});
  }
}

}  // namespace cursus::map_campaign
