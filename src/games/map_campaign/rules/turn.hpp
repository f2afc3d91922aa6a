#pragma once

#include <functional>
#include <map>
#include <set>
#include <string>
#include <vector>

#include <fmt/core.h>

#include "cursus/core/refusal.hpp"
#include "cursus/core/wording.hpp"
#include "games/map_campaign/model/names.hpp"
#include "games/map_campaign/model/orders.hpp"
#include "games/map_campaign/model/queries.hpp"
#include "games/map_campaign/rules/chronicle.hpp"

namespace cursus::map_campaign {

/// `count` things at `each` RP. Fewer than `least` of them are no use.
struct Price {
  int each = 0;
  int count = 1;
  int least = 1;
  [[nodiscard]] int total() const { return each * count; }
};

/// One order of a sealed sheet, and what has become of it.
struct Entry {
  FactionId faction;
  Order order;
  std::size_t line = 0;  ///< its place on the sheet, which matters only when money runs out
  bool struck = false;
  bool done = false;    ///< carried out ahead of its usual phase
  std::string verdict;  ///< in a rehearsal: its read-back, or if it is struck the problem
  Price price;          ///< once it has been carried out

  template <class Kind>
  Kind& as() {
    return std::get<Kind>(order.deed);
  }
};

/// A land force that has been ordered somewhere, from its roll until it arrives.
struct Move {
  Force* force = nullptr;
  PlaceId from;
  PlaceId to;
  Share share;
  bool attack = false;
  bool goes = false;
  const Force* fleet = nullptr;
  const Force* follows = nullptr;  ///< the senior ally whose roll it shares
  std::optional<int> attrition;    ///< the modifier of the roll that it owes
  std::vector<PlaceId> via;        ///< the territories that a long march passes through
};

/// An order that runs after the moves, tied to its forces before them: garrisons change name as they move.
struct Bound {
  Entry* entry = nullptr;
  Force* force = nullptr;
  Force* other = nullptr;
  int cu = 0;
  std::optional<PlaceId> goes_to;  ///< where a merge takes `force` first
};

/// A battle that has been decided, and whose loser has yet to leave.
struct Decided {
  Battle battle;
  bool attacker_won = false;
  bool drawn = false;
  std::vector<Force*> leavers;
  std::vector<std::string> veterans;
};

/// What becomes of a further battle in one place, unless it is an overrun.
enum class Further { rolled, opened, left };

/// Battles that are all decided before anyone retreats.
struct Settling {
  Further further = Further::rolled;
  std::vector<Decided> decided;
};

/// What one phase leaves for a later one.
struct Pending {
  std::map<FactionId, int> upkeep_due;  ///< only in a rehearsal, which pays for nothing
  std::map<PlaceId, int> storms;
  std::vector<const Force*> forced_marches;
  std::vector<const Force*> new_pirates;
  std::vector<const Force*> ordered;
  std::vector<const Force*> rolled_for_hazard;
  std::vector<const Force*> kept_from_carrying;  ///< fleets that an overrun has cost their transport
  std::set<PlaceId> fallen_strongholds;
  std::set<FactionId> new_vassals;
  std::optional<Settling> settling;
  std::vector<Move> moves;
  std::vector<Bound> merges;
  std::vector<Bound> sieges;
};

/// A turn being resolved, or something being done between deadlines.
struct Turn {
  Turn(const Pack& rules, State& current, Dice& dice, Time time, const std::string& key_prefix = "")
      : pack(rules),
        state(current),
        now(time),
        log(rules, dice, key_prefix.empty() ? turn_id(rules, current.turn) : key_prefix) {}

  const Pack& pack;
  State& state;
  Time now;
  Chronicle log;
  bool rehearsal = false;
  Outcome supposed = Outcome::victory;  ///< how a rehearsal takes the writer's open battles to end
  bool between_deadlines = false;
  std::set<FactionId> sent_orders;
  std::vector<Entry> entries;
  Pending pending;
  /// For a simulation, which keeps no events. It is called as a battle opens, with its forces engaged.
  std::function<void(const Battle&)> on_battle;

  /// Takes the sheets, in an order that owes nothing to the order of factions or lines.
  void take(std::vector<Entry> sheets);

  /// The orders of these kinds that still stand.
  template <class... Kinds>
  std::vector<Entry*> orders() {
    std::vector<Entry*> found;
    for (Entry& entry : entries) {
      if (!entry.struck && (std::holds_alternative<Kinds>(entry.order.deed) || ...)) found.push_back(&entry);
    }
    return found;
  }

  [[nodiscard]] std::string name(const Force& force) const { return full_name(pack, force.ref()); }
  [[nodiscard]] std::string name(PlaceId place) const { return place_name(pack, place); }
  [[nodiscard]] const std::string& name(FactionId faction) const { return pack[faction].name; }
  /// For a force's own player.
  [[nodiscard]] std::string own_name(const Force& force) const { return force_name(pack, force.ref()); }
  /// "attrition/rome/Army-1"
  [[nodiscard]] std::string key(std::string_view what, const Force& force) const;

  /// A public event about one force, with the facts that a map needs.
  Event& announce(const Force& force, std::string_view kind, std::string_view rule, std::string text);
  Event& announce(PlaceId place, const std::vector<FactionId>& about, std::string_view kind,
                  std::string_view rule, std::string text);
};

/// Dice for rehearsals, whose rolls are never shown.
Dice& throw_away_dice();

/// A turn on a copy of the state. Orders go through the same checks in it, for a receipt or to see what a
/// page can offer.
struct Rehearsal {
  Rehearsal(const Pack& pack, State copy)
      : state(std::move(copy)), turn(pack, state, throw_away_dice(), Time{}) {
    turn.rehearsal = true;
  }
  // The turn points into the state.
  Rehearsal(const Rehearsal&) = delete;
  Rehearsal& operator=(const Rehearsal&) = delete;

  State state;
  Turn turn;
};

}  // namespace cursus::map_campaign
