#include "games/map_campaign/phases/phases.hpp"
#include "games/map_campaign/phases/sailing.hpp"
#include "games/map_campaign/rules/forces.hpp"

namespace cursus::map_campaign {
namespace {

void check_partners(const Check& c, const Force& fleet, const Force& cargo) {
  c.require_fleet(fleet, "transport troops");
  c.require_land(cargo, "be carried");
  if (fleet.faction != c.faction && cargo.faction != c.faction) {
    refuse("Neither {} nor {} is yours to order.", c.name(fleet), c.name(cargo));
  }
  if (!friendly(c.state, fleet.faction, cargo.faction)) {
    refuse("Only formal allies carry each other's troops, and {} is not yours.",
           c.name(fleet.faction == c.faction ? cargo.faction : fleet.faction));
  }
  c.require_free(fleet);
  c.require_free(cargo);
}

/// The other player's half of an allied transport.
const Transport* matching_order(const std::vector<Entry*>& trips, Entry& entry) {
  const Transport& ours = entry.as<Transport>();
  for (Entry* other : trips) {
    const Transport& theirs = other->as<Transport>();
    if (other->faction != entry.faction && theirs.fleet == ours.fleet && theirs.cargo == ours.cargo &&
        theirs.to == ours.to) {
      return &theirs;
    }
  }
  return nullptr;
}

void drown(Turn& turn, Force& cargo, int cu, bool with_general) {
  if (cu == 0) return;
  const bool general_lost = with_general && cargo.general && cu < cargo.cu;
  turn.announce(cargo, "lost_at_sea", rule::transports,
                fmt::format("{} lost {} CU at sea{}.", turn.name(cargo), cu,
                            general_lost ? ", and its general. The rest are now a garrison" : ""))
      .facts["lost"] = std::to_string(cu);
  lose_cu(turn, cargo, cu, turn.key("transport", cargo));
  if (general_lost) lose_general(cargo);
}

void carry(Turn& turn, Move move, Force& fleet) {
  const int cu = move.share.cu.value_or(0);
  const Voyage voyage = roll_voyage(turn, fleet, rule::transports);
  if (voyage.passed) {
    move.goes = true;
    if (turn.pack[move.to].mountain) move.attrition = 0;
    turn.pending.moves.push_back(std::move(move));
    return;
  }
  Force& cargo = *move.force;
  std::vector<FactionId> partners{cargo.faction};
  if (fleet.faction != cargo.faction) partners.push_back(fleet.faction);
  turn.log.confide_to(
      seats_of(turn.pack, partners), "failed", rule::transports,
      fmt::format("{} did not carry {} to {}.", turn.name(fleet), turn.name(cargo), turn.name(move.to)));
  drown(turn, cargo, std::min(voyage.lost, cu), voyage.blunder);
}

}  // namespace

void check(Check& c, Transport& order) {
  const Force& fleet = c.force(order.fleet);
  const Force& cargo = c.force(order.cargo);
  check_partners(c, fleet, cargo);
  c.require_territory(order.to);
  const std::vector<PlaceId>& coasts = c.pack[fleet.at].land;
  for (const PlaceId port : {cargo.at, order.to}) {
    if (contains(coasts, port)) continue;
    refuse("{} is in {}, which does not touch {}. Its coasts are {}.", c.name(fleet), c.name(fleet.at),
           c.name(port), place_names(c.pack, coasts));
  }
  if (cargo.at == order.to) refuse("{} is in {} already.", c.name(cargo), c.name(order.to));
  order.attack = check_entry(c, cargo, order.to, order.attack);
  check_share(c, cargo, order.share, &fleet);
}

void roll_transports(Turn& turn) {
  std::vector<Entry*> trips = turn.orders<Transport>();
  std::erase_if(trips, [&](Entry* entry) { return !admit(turn, *entry); });
  if (turn.rehearsal) return;

  // All is decided before the first roll, since a wreck could otherwise clear a sea for another fleet.
  std::vector<std::pair<Move, Force*>> sailings;
  for (Entry* entry : trips) {
    const Transport& order = entry->as<Transport>();
    Force& fleet = *find_force(turn.state, order.fleet);
    Force& cargo = *find_force(turn.state, order.cargo);
    const Transport* theirs = fleet.faction == cargo.faction ? &order : matching_order(trips, *entry);
    if (theirs == nullptr) {
      const FactionId ally = fleet.faction == entry->faction ? cargo.faction : fleet.faction;
      strike(turn, *entry, fmt::format("It needed the same order from {}.", turn.name(ally)));
    } else if (const Force* enemy = enemy_at_sea(turn, fleet)) {
      strike(turn, *entry,
             fmt::format("{} had to fight {}, and carried nothing.", turn.name(fleet), turn.name(*enemy)));
    } else if (contains(turn.pending.kept_from_carrying, &fleet)) {
      strike(turn, *entry, fmt::format("{} had to fight, and carried nothing.", turn.name(fleet)));
    } else if (entry->faction == cargo.faction) {
      Move move{.force = &cargo,
                .from = cargo.at,
                .to = order.to,
                .share = order.share,
                .attack = order.attack,
                .fleet = &fleet};
      move.share.cu = std::min(order.share.cu, theirs->share.cu);
      sailings.emplace_back(std::move(move), &fleet);
    }
  }
  for (auto& [move, fleet] : sailings) carry(turn, std::move(move), *fleet);
}

}  // namespace cursus::map_campaign
