#include "games/map_campaign/phases/builds.hpp"

#include "games/map_campaign/phases/phases.hpp"
#include "games/map_campaign/rules/deck.hpp"
#include "games/map_campaign/rules/forces.hpp"
#include "games/map_campaign/rules/treasury.hpp"

// Strongholds, games, temples and siege trains. levies.cpp has the troops.
namespace cursus::map_campaign {
namespace {

void require_on_offer(int cost, std::string_view what) {
  if (cost == 0) refuse("Your faction cannot {}.", what);
}

/// The garrison if there is one, else the largest army.
ForceRef labourers_in(const Check& c, PlaceId place) {
  auto forces = forces_where(
      c.state, [&](const Force& force) { return force.faction == c.faction && force.at == place; });
  if (forces.empty())
    refuse("You have no troops in {0} to build with. Write \"Build a stronghold in {0}\" to pay in full.",
           c.name(place));
  const auto willingness = [](const Force* force) {
    return std::pair(force->kind == ForceKind::garrison, force->cu);
  };
  return (*std::ranges::max_element(forces, {}, willingness))->ref();
}

void carry_out(Turn& turn, FactionId faction, const Stronghold& order) {
  turn.state[order.place].stronghold = 1;
  Force* force = order.force ? find_force(turn.state, *order.force) : nullptr;
  Event& event = turn.announce(
      order.place, {faction}, "stronghold", rule::builds,
      fmt::format("{} built a level 1 stronghold in {}{}.", turn.name(faction), turn.name(order.place),
                  force != nullptr ? ", with 1 CU of " + turn.own_name(*force) : ""));
  if (force == nullptr) return;
  event.facts["lost"] = "1";
  give_up_cu(turn, *force, 1);
}

void carry_out(Turn& turn, FactionId faction, const Games& order) {
  Territory& territory = turn.state[order.place];
  ++territory.rp;
  ++territory.games;
  turn.announce(order.place, {faction}, "games", rule::builds,
                fmt::format("{} held games in {}, which is now worth {} RP.", turn.name(faction),
                            turn.name(order.place), territory.rp));
}

void carry_out(Turn& turn, FactionId faction, const Temple& /*order*/) {
  if (!turn.rehearsal) draw_card(turn, faction, "temple", "Your temple won you");
}

void carry_out(Turn& turn, FactionId /*faction*/, const SiegeTrain& order) {
  find_force(turn.state, order.force)->siege_train = true;
}

void build_one(Turn& turn, Entry& entry) {
  std::visit(
      [&](const auto& order) {
        if constexpr (requires { carry_out(turn, entry.faction, order); })
          carry_out(turn, entry.faction, order);
      },
      entry.order.deed);
}

}  // namespace

void check(Check& c, Stronghold& order) {
  c.require_own_territory(order.place);
  c.require_unoccupied(order.place, "nothing can be built there");
  if (c.state[order.place].stronghold > 0) {
    refuse("{} has a stronghold already. A force there can fortify it in a season.", c.name(order.place));
  }
  order.with_troops = order.with_troops || order.force;
  if (!order.with_troops) {
    require_on_offer(c.traits().stronghold, "build strongholds");
    return;
  }
  if (c.traits().stronghold_with_troops == 0) {
    refuse(
        "Your faction cannot build a stronghold with troops. Write \"Build a stronghold in {}\", for {} RP.",
        c.name(order.place), c.traits().stronghold);
  }
  const Force& force = c.own(order.force ? *order.force : labourers_in(c, order.place));
  if (force.at != order.place)
    refuse("{} is in {}, not {}.", c.name(force), c.name(force.at), c.name(order.place));
  order.force = force.ref();
}

void check(Check& c, Games& order) {
  require_on_offer(c.traits().games, "hold games");
  c.require_own_territory(order.place);
  c.require_unoccupied(order.place, "no games can be held there");
  if (const auto cap = c.state.options.games_cap; cap && c.state[order.place].games >= *cap) {
    refuse("Games add at most {} RP to a territory in this campaign, and {} has had them. Choose another.",
           *cap, c.name(order.place));
  }
}

void check(Check& c, Temple& /*order*/) { require_on_offer(c.traits().temple, "build temples"); }

void check(Check& c, SiegeTrain& order) {
  require_on_offer(c.traits().siege_train, c.pack.has(Feature::cards)
                                               ? "buy a siege train. Only an event card can bring it one"
                                               : "buy a siege train");
  const Force& force = c.own(order.force);
  c.require_land(force, "have a siege train");
  c.require_unoccupied(force.at, "nothing can be built there");
  if (force.siege_train) refuse("{} has a siege train already.", c.name(force));
}

void build(Turn& turn) {
  // Re-picking comes first, or it would throw away the units that the same sheet builds.
  spend(turn, turn.orders<Repick>(), build_one);
  spend(turn, turn.orders<Raise, Build, Stronghold, Games, Temple, SiegeTrain>(), build_one);
}

}  // namespace cursus::map_campaign
