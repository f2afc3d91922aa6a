#include "games/map_campaign/rules/check.hpp"
#include "games/map_campaign/sheet/read_back.hpp"
#include "games/map_campaign/sheet/without.hpp"

namespace cursus::map_campaign {
namespace {

/// The force that an order's `from` speaks of.
std::optional<ForceRef> force_placed(const Deed& deed) {
  if (const auto* transport = std::get_if<Transport>(&deed)) return transport->cargo;
  return std::visit(
      [](const auto& order) -> std::optional<ForceRef> {
        if constexpr (requires { order.force; }) return order.force;
        return std::nullopt;
      },
      deed);
}

void check_whereabouts(const Check& c, const Order& order) {
  const auto placed = force_placed(order.deed);
  if (!order.from || !placed) return;
  const Force& force = c.force(*placed);
  const auto* transport = std::get_if<Transport>(&order.deed);
  if (transport != nullptr && c.force(transport->fleet).at == order.from) return;
  if (force.at != order.from)
    refuse("{} is in {}, not {}.", c.name(force), c.name(force.at), c.name(*order.from));
}

/// Sheets are refused such twins. They arise when an army loses its general and becomes the garrison.
void claim_forces(Turn& turn, const Entry& entry) {
  for (const ForceRef& ref : forces_ordered(entry.order.deed)) {
    if (ref.faction != entry.faction) continue;
    const Force* force = find_force(turn.state, ref);
    if (contains(turn.pending.ordered, force)) refuse("{} has had its order.", turn.own_name(*force));
    turn.pending.ordered.push_back(force);
  }
}

}  // namespace

bool applies(const State& state, const Entry& entry) {
  if (!entry.order.when) return true;
  return std::ranges::any_of(forces_ordered(entry.order.deed), [&](const ForceRef& ref) {
    const Force* force = find_force(state, ref);
    return ref.faction == entry.faction && force != nullptr && force->outcome == entry.order.when;
  });
}

std::optional<PlaceId> destination_of(const Turn& turn, const Force& force) {
  for (const Entry& entry : turn.entries) {
    if (entry.struck || entry.faction != force.faction || !applies(turn.state, entry)) continue;
    const auto is_it = [&](const ForceRef& ref) { return find_force(turn.state, ref) == &force; };
    if (const auto* march = std::get_if<March>(&entry.order.deed); march != nullptr && is_it(march->force)) {
      return march->to;
    }
    if (const auto* trip = std::get_if<Transport>(&entry.order.deed); trip != nullptr && is_it(trip->cargo)) {
      return trip->to;
    }
  }
  return std::nullopt;
}

void strike(Turn& turn, Entry& entry, const std::string& why) {
  entry.struck = true;
  entry.verdict = why;
  turn.log.confide(entry.faction, "lapsed", rule::orders,
                   fmt::format("Your order {} lapsed. {}", gist(turn, entry), why));
}

bool admit(Turn& turn, Entry& entry) {
  if (entry.struck) return false;
  Check c{.turn = turn, .faction = entry.faction};
  try {
    if (const auto why = why_not_played(turn.pack, entry.order.deed)) refuse("{}", *why);
    if (!applies(turn.state, entry)) {
      refuse("It was for a {}, and there was none.",
             entry.order.when == Outcome::victory ? "victory" : "defeat");
    }
    // A force that has retreated keeps an order that it can still carry out.
    if (turn.rehearsal) check_whereabouts(c, entry.order);
    entry.order.from.reset();
    std::visit(
        [&]<class Kind>(Kind& deed) {
          if constexpr (Sealed<Kind>) {
            check(c, deed);
          } else {
            refuse("It acts at once, and has no place on a sealed sheet.");
          }
        },
        entry.order.deed);
    claim_forces(turn, entry);
  } catch (const Refusal& refusal) {
    strike(turn, entry, refusal.what());
    return false;
  }
  for (std::string& change : c.changes)
    turn.log.confide(entry.faction, "shrunk", rule::orders, std::move(change));
  if (turn.rehearsal) entry.verdict = read_back(c, entry.order);
  return true;
}

}  // namespace cursus::map_campaign
