#include <fmt/core.h>

#include "games/map_campaign/model/names.hpp"
#include "games/map_campaign/model/queries.hpp"
#include "games/map_campaign/orders/table.hpp"
#include "games/map_campaign/reader/meaning/meaning.hpp"
#include "games/map_campaign/reader/words/vocabulary.hpp"

// Moves, attacks, transports and retreats.
namespace cursus::map_campaign::reader {
namespace {

struct Route {
  PlaceId to;
  std::optional<PlaceId> from;
};

bool is_fleet(const ForceRef& force) { return force.kind == ForceKind::fleet; }

Share take_share(Frame& frame) {
  constexpr Role going = role::with | role::direct | role::aside | role::of;
  Share share;
  share.cu = frame.amount(Noun::cu, going);
  if (!share.cu) share.cu = frame.amount(Noun::ships, going);
  if (!share.cu) share.cu = frame.amount(Noun::bare, role::with);
  share.leave = frame.amount(Noun::cu, role::leaving);
  if (!share.leave) share.leave = frame.amount(Noun::ships, role::leaving);
  if (!share.leave) share.leave = frame.amount(Noun::bare, role::leaving);
  share.leave_units = frame.units(role::leaving);
  // These say only what the rest already implies.
  if (share.cu) frame.take(Noun::rest, role::leaving);
  if (share.leave || !share.leave_units.empty()) {
    frame.take(Noun::rest, going);
    frame.take(Noun::garrison, role::direct);
  } else if (!share.cu) {
    frame.take(Noun::everything, going);
    frame.take(Noun::nobody, role::leaving);
  }
  return share;
}

/// "attacks Gaul's Army-1 in Etruria" is an attack on where that army is.
std::optional<PlaceId> take_quarry(Frame& frame) {
  const auto is_rival = [&](const Thing& thing) {
    return thing.force &&
           (thing.force->hostile || thing.force->owner.value_or(frame.writer()) != frame.writer());
  };
  std::vector<PlaceId> places;
  for (const Phrase& phrase : frame.take(role::direct | role::on, is_rival)) {
    const Mention mention = phrase.thing.force.value_or(Mention{});
    if (mention.at) places.push_back(*mention.at);
    if (!mention.at && !frame.clause().has_any(role::in)) {
      frame.refuse_like("An attack is on a territory, not on a force.");
    }
  }
  return frame.single(places, "place to go to");
}

Route take_route(Frame& frame) {
  // "Italia -> Etruria"
  const Role start = !frame.clause().verb && frame.clause().has_any(role::to) ? role::direct : 0;
  std::vector<PlaceId> goals = frame.places((role::direct | role::to | role::on | role::sake) & ~start);
  if (const auto quarry = frame.verb() == Verb::attack ? take_quarry(frame) : std::nullopt)
    goals.push_back(*quarry);
  // "across the Sicilian Sea to Carthage"
  const auto is_sea = [&](PlaceId place) { return frame.pack()[place].is_sea; };
  if (goals.size() == 2 && is_sea(goals.front()) && !is_sea(goals.back()) &&
      frame.clause().has_kind(ForceKind::army))
    goals.erase(goals.begin());
  std::vector<PlaceId> at = frame.places(role::in);
  // "lands at Carthage", but "Army-4 in Sicily sails to Carthage".
  const bool arrives = frame.verb() == Verb::land || frame.verb() == Verb::attack ||
                       frame.verb() == Verb::drop || frame.verb() == Verb::put;
  if (arrives && !at.empty() && (goals.empty() || goals.back() == at.back())) {
    goals.push_back(at.back());
    at.pop_back();
  }
  std::ranges::copy(frame.places(role::from | start), std::back_inserter(at));
  Route route{frame.need(frame.single(goals, "place to go to"), "where to")};
  // A transport may give the fleet's sea as well as the army's port.
  if (!frame.pack()[route.to].is_sea && frame.clause().has_kind(ForceKind::fleet)) {
    std::erase_if(at, is_sea);
  }
  route.from = frame.single(at, "place to start from");
  return route;
}

/// The one fleet of the writer's that could be meant when none is named.
std::optional<ForceRef> only_fleet(Frame& frame, const ForceRef& cargo, PlaceId to) {
  std::vector<ForceRef> all;
  std::vector<ForceRef> able;
  const auto port = frame.whereabouts(cargo);
  for (const Force* force : forces_of(frame.state(), frame.writer())) {
    if (!is_fleet(force->ref())) continue;
    const std::vector<PlaceId>& coasts = frame.pack()[force->at].land;
    all.push_back(force->ref());
    if (port && contains(coasts, *port) && contains(coasts, to)) able.push_back(force->ref());
  }
  const std::vector<ForceRef>& choices = able.empty() ? all : able;
  return choices.size() == 1 ? std::optional(choices.front()) : std::nullopt;
}

void emit_transport(Frame& frame, std::vector<ForceRef> forces, const Route& route, const Share& share) {
  frame.set_example(example_of(Verb::carry));
  std::vector<ForceRef> fleets;
  std::ranges::copy_if(forces, std::back_inserter(fleets), is_fleet);
  std::erase_if(forces, is_fleet);
  const ForceRef cargo = frame.need(frame.single(forces, "force to carry"), "which army is carried");
  const ForceRef fleet =
      frame.need(fleets.empty() ? only_fleet(frame, cargo, route.to) : frame.single(fleets, "fleet"),
                 "which fleet carries it");
  const FactionId other = fleet.faction == frame.writer() ? cargo.faction : fleet.faction;
  const bool ours = fleet.faction == frame.writer() || cargo.faction == frame.writer();
  if (!ours || !friendly(frame.state(), frame.writer(), other)) {
    frame.refuse(
        "A transport needs a fleet or an army of your own, and the other must be yours or an ally's.");
  }
  frame.note_actors({fleet, cargo});
  frame.emit(Transport{fleet, cargo, route.to, share, frame.verb() == Verb::attack}, route.from);
}

/// The forces of a clause that has a fleet and troops in it, whatever their roles.
std::vector<ForceRef> take_convoy(Frame& frame, const Route& route) {
  // "aboard the fleet" is settled by where the army is going.
  frame.take(role::aboard | role::with | role::on | role::by, [](const Thing& thing) {
    return thing.force && thing.force->kind == ForceKind::fleet && !thing.force->number && !thing.force->at &&
           !thing.force->owner && thing.force->extent == Extent::one;
  });
  std::vector<ForceRef> forces = frame.forces(role::any & ~(role::leaving | role::under), route.from);
  if (forces.size() < 2 && !frame.clause().has_force(role::subject) && !frame.memory().actors.empty() &&
      (frame.memory().headed || frame.take(Noun::it))) {
    std::ranges::copy(frame.memory().actors, std::back_inserter(forces));
  }
  return forces;
}

}  // namespace

void read_travel(Frame& frame) {
  const Route route = take_route(frame);
  const Share share = take_share(frame);
  const Verb verb = frame.verb();
  const Clause& clause = frame.clause();
  const bool by_sea = frame.take(Noun::by_sea) || (verb >= Verb::sail && verb <= Verb::board);
  const bool troops = clause.has_kind(ForceKind::army) || clause.has_kind(ForceKind::garrison);
  const bool ashore = !frame.pack()[route.to].is_sea;
  if ((troops && (by_sea || (ashore && clause.has_kind(ForceKind::fleet)))) || verb == Verb::carry ||
      verb == Verb::land) {
    return emit_transport(frame, take_convoy(frame, route), route, share);
  }
  const std::vector<ForceRef> actors =
      frame.actors(role::direct | role::with | role::of | role::from | role::by);
  if (actors.size() > 1 && share != Share{} && !frame.take(Noun::each)) {
    frame.refuse("It is not clear how the CU are shared out. Give each force a sentence of its own.");
  }
  if (actors.size() == 1 && !is_fleet(actors.front()) && (by_sea || clause.has_kind(ForceKind::fleet))) {
    std::vector<ForceRef> convoy = frame.forces(role::aboard | role::with | role::on | role::by);
    convoy.push_back(actors.front());
    return emit_transport(frame, std::move(convoy), route, share);
  }
  for (const ForceRef& force : actors) {
    frame.emit(March{force, route.to, share,
                     verb == Verb::attack || (verb == Verb::take && !clause.has_any(role::to))},
               route.from);
  }
}

void read_retreat(Frame& frame) {
  const auto& proviso = frame.clause().proviso;
  if (proviso && proviso->outcome == Outcome::victory) return read_travel(frame);
  const bool follows_order = !frame.clause().has_force() && !frame.meant().orders.empty();
  frame.allow_ellipsis();
  const Route route = take_route(frame);
  std::vector<ForceRef> actors = frame.actors();
  // After a transport, a sea is for the fleet and a territory for the army.
  if (actors.size() == 2 && is_fleet(actors[0]) != is_fleet(actors[1])) {
    std::erase_if(actors,
                  [&](const ForceRef& force) { return is_fleet(force) != frame.pack()[route.to].is_sea; });
  }
  for (const ForceRef& actor : actors) {
    const Force* force = find_force(frame.state(), actor);
    const bool marches =
        frame.verb() == Verb::retreat && std::ranges::any_of(frame.scene().standing, [&](const Order& order) {
          return (std::holds_alternative<March>(order.deed) ||
                  std::holds_alternative<Transport>(order.deed)) &&
                 contains(forces_ordered(order.deed), actor);
        });
    if (proviso || follows_order || marches || force == nullptr ||
        battle_at(frame.state(), force->at) != nullptr) {
      frame.emit(Retreat{actor, route.to}, route.from);
    } else if (frame.verb() == Verb::withdraw) {
      frame.emit(March{actor, route.to, take_share(frame)}, route.from);
    } else {
      frame.refuse(
          fmt::format("A force retreats only when beaten. Write \"{0} moves to {1}\", or \"{0} retreats to "
                      "{1} if beaten\".",
                      force_name(frame.pack(), actor), place_name(frame.pack(), route.to)));
    }
  }
}

}  // namespace cursus::map_campaign::reader
