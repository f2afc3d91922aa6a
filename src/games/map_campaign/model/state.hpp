#pragma once

#include <chrono>
#include <compare>
#include <deque>
#include <map>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "cursus/core/refusal.hpp"
#include "cursus/core/seat.hpp"
#include "cursus/core/time.hpp"
#include "cursus/tabletop/filing.hpp"
#include "cursus/tabletop/fixture.hpp"
#include "cursus/tabletop/optional_rules.hpp"
#include "cursus/tabletop/roster.hpp"
#include "games/map_campaign/model/pack.hpp"

// Everything that changes during a campaign.
namespace cursus::map_campaign {

using tabletop::Pick;
using tabletop::Record;
using tabletop::Roster;
using tabletop::Unit;

enum class VictoryBy { territories, worth, places };

struct Options {
  bool dice_battles = false;
  int victory = 0;  ///< counted as `victory_by` says
  VictoryBy victory_by = VictoryBy::territories;
  std::vector<PlaceId> victory_places;
  std::optional<int> years;
  std::optional<std::chrono::sys_days> ends;
  bool fleet_roll_at_or_under = false;
  bool siege_points = false;
  std::optional<int> games_cap;
  std::optional<int> overrun;  ///< the odds, to 1, at which a battle is rolled at once
  bool musters_at_homes = false;
  bool raids = false;
  int date_weeks = 4;  ///< how far ahead a battle's date may be
  int march = 1;       ///< territories in a turn
  bool capture_on_entry = false;
  int support = 0;                       ///< the points that a friendly army next door adds to a side
  std::optional<FactionId> coordinator;  ///< the faction that the coordinator plays
  tabletop::OptionalRules optional_rules;
};

enum class ForceKind { army, garrison, fleet };

/// A force, as an order names it: an army or a fleet by its number, a garrison by its territory.
struct ForceRef {
  FactionId faction;
  ForceKind kind = ForceKind::army;
  int number = 0;  ///< 0 for a garrison
  PlaceId at;      ///< set only for a garrison
  auto operator<=>(const ForceRef&) const = default;
};

struct General {
  std::string id;
  std::string name;
  int command = 0;  ///< the final rating, with any ability
  int points = 0;
  Record record;
};

enum class Outcome { victory, defeat };

constexpr Outcome opposite_of(Outcome outcome) {
  return outcome == Outcome::victory ? Outcome::defeat : Outcome::victory;
}

struct Force {
  FactionId faction;
  ForceKind kind = ForceKind::army;
  int number = 0;  ///< an army that has lost its general answers to it until the turn ends
  PlaceId at;
  int cu = 0;  ///< at 0 it is gone, and is swept away when the turn ends
  int pirates = 0;
  std::optional<General> general;
  Roster units;
  bool siege_train = false;
  std::optional<PlaceId> siege_train_at;  ///< the siege that it is being used up in
  std::optional<ForceRef> senior;         ///< the allied army that this one has joined

  int arrived = -1;  ///< see State::moment
  std::optional<PlaceId> came_from;
  bool landed = false;  ///< it came by sea, and `came_from` is its port
  std::optional<PlaceId> retreat_to;
  bool engaged = false;  ///< it fights in the open battle where it stands
  bool aloof = false;    ///< it has evaded, is newly hired or is about to retreat, and so fights nobody
  std::optional<Outcome> outcome;  ///< of the battle that it awaited this turn
  bool unbeaten = false;           ///< its defeat was only a draw, or an attack that was called off

  [[nodiscard]] ForceRef ref() const {
    if (kind == ForceKind::garrison) return {.faction = faction, .kind = kind, .at = at};
    return {.faction = faction, .kind = kind, .number = number};
  }
};

struct Territory {
  std::optional<FactionId> owner;
  int rp = 0;
  int stronghold = 0;
  int games = 0;  ///< how much of `rp` came from games
  bool famine = false;
  std::map<FactionId, int> subjugation;
  std::map<FactionId, int> siege;  ///< only under the option `sieges=points`
};

/// A table-top winner's right to petition the gods.
struct LaurelsClaim {
  std::string battle;
  PlaceId at;
  int last_turn = 0;
  bool outnumbered = false;
  std::string general;             ///< the id of the general who won it
  std::vector<std::string> units;  ///< the ids of those that fought
};

enum class Status { playing, defeated, out, left_out };

/// A faction's own affairs.
struct Court {
  Status status = Status::playing;
  int rp = 0;
  std::vector<CardId> hand;  ///< the oldest first
  std::vector<CardId> in_force;
  bool card_played = false;
  std::set<FactionId> allies;
  std::optional<FactionId> vassal_of;
  std::optional<FactionId> defeated_by;
  std::set<FactionId> lets_pass;
  std::vector<General> spare_generals;
  std::vector<LaurelsClaim> laurels;
  int laurels_bonus = 0;
  // The last numbers given. They count for each faction, so that none tells of a rival's purchases.
  int last_army = 0;
  int last_fleet = 0;
  int last_unit = 0;
  int last_general = 0;

  /// What is added to the die when it petitions the gods.
  [[nodiscard]] int modifier_for(const LaurelsClaim& claim) const {
    return laurels_bonus + (claim.outnumbered ? 1 : 0);
  }
};

/// What a table-top battle cost one faction: units, points or generals on land, CU at sea.
struct Loss {
  FactionId faction;
  std::string unit;           ///< an id from the battle sheet, a unit type, or "general"; empty at sea
  int count = 1;              ///< of that type, or of CU at sea
  std::optional<int> stands;  ///< lost by each; all of them if not given
  int points = 0;             ///< in place of `unit` and `count`, for a faction with no roster
  auto operator<=>(const Loss&) const = default;
};

struct Result {
  std::optional<FactionId> winner;  ///< any faction of the winning side; none for a draw
  std::vector<Loss> losses;
  bool conceded = false;   ///< by the loser, so it lists no losses. No report or ruling can say so
  bool no_losses = false;  ///< it says that there were none
  auto operator<=>(const Result&) const = default;

  [[nodiscard]] bool lacks_losses() const { return losses.empty() && !no_losses && !conceded; }
  [[nodiscard]] bool is_concession() const { return conceded; }
};

struct Side {
  std::vector<FactionId> factions;      ///< the senior first
  std::optional<FactionId> militia_of;  ///< the faction that controls the territory, if it is on this side
  Roster militia;
  int support = 0;  ///< points from next door, fixed when the battle opens
  std::optional<Seat> stand_in;
  bool wants_dice = false;
  bool wants_delay = false;
};

using Filing = tabletop::Filing<Result>;

struct Battle {
  std::string id;
  PlaceId at;
  Side attacker;
  Side defender;
  int opened = 0;  ///< the turn in which it arose
  int due = 0;     ///< the turn at whose deadline it is rolled
  bool may_put_off = true;
  std::optional<Filing> filing;
  std::optional<FactionId> deputy;
  tabletop::Fixture fixture;
  int raid_points = 0;  ///< of each side, if it is a raid

  [[nodiscard]] bool is_raid() const { return raid_points > 0; }
  [[nodiscard]] const Side& side(bool attacking) const { return attacking ? attacker : defender; }
  [[nodiscard]] Result conceded_by(bool the_attacker) const {
    return {.winner = (the_attacker ? defender : attacker).factions.front(), .conceded = true};
  }
};

/// A raid is reported as a battle is. It has no forces, and each side is one faction.
struct Raids {
  std::vector<Battle> offers;  ///< each is its attacker's, and has no id yet
  std::vector<Battle> open;
  int last = 0;
  std::set<FactionId> this_season;  ///< those that have agreed one
  std::map<FactionId, int> prizes;  ///< won this year
};

struct State {
  int turn = 0;  ///< counted from the first council
  Year year;     ///< the pack's
  Options options;
  Table<FactionId, Court> courts;
  Table<PlaceId, Territory> territories;  ///< seas have a row too, which stays empty
  /// A deque, so that a turn can hold on to a force while others are raised.
  std::deque<Force> forces;
  std::vector<Battle> battles;
  int last_battle = 0;
  Raids raids;
  std::vector<CardId> discards;  ///< the deck is every card that is nowhere else
  std::vector<FactionId> winners;
  bool over = false;

  Court& operator[](FactionId id) { return courts[id]; }
  const Court& operator[](FactionId id) const { return courts[id]; }
  Territory& operator[](PlaceId id) { return territories[id]; }
  const Territory& operator[](PlaceId id) const { return territories[id]; }

  [[nodiscard]] Season season() const { return year.season_of(turn); }
  /// Orders arrivals: a turn's first retreats come before its moves.
  [[nodiscard]] int moment(bool by_order) const { return turn * 2 + (by_order ? 1 : 0); }
};

}  // namespace cursus::map_campaign
