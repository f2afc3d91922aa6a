#pragma once

#include <algorithm>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "cursus/core/id.hpp"
#include "cursus/tabletop/army_list.hpp"
#include "cursus/tabletop/options.hpp"
#include "games/map_campaign/model/calendar.hpp"

namespace cursus {
class Rewording;
}

// What a rule pack holds. None of it changes during a campaign.
namespace cursus::map_campaign {

using FactionId = Id<struct FactionTag>;
using PlaceId = Id<struct PlaceTag>;
using CardId = Id<struct CardTag>;

/// A territory or a sea.
struct Place {
  std::string id;
  std::string name;
  std::vector<std::string> aliases;
  bool is_sea = false;
  bool deep = false;
  bool mountain = false;
  bool out_of_play = false;  ///< in a set-up; it then has no links
  int rp = 0;
  int stronghold = 0;
  std::string region;
  double longitude = 0;
  double latitude = 0;
  std::optional<FactionId> home_of;
  std::vector<PlaceId> land;  ///< for a sea, its coasts
  std::vector<PlaceId> bridges;
  std::vector<PlaceId> seas;
};

/// The costs and limits that differ between factions. A cost of 0 means that it cannot be had.
struct Traits {
  int new_cu = 0;
  int pirate = 0;
  int upkeep = 0;
  int pirate_upkeep = 0;
  int stronghold = 0;
  int stronghold_with_troops = 0;
  int siege_train = 0;
  int games = 0;
  int temple = 0;
  int cu_to_fortify = 0;
  int recruits_a_season = 0;
  int fleet_cv = 0;
  int general_abilities = 0;  ///< 1 if a new general must take a Commander Ability
};

struct Faction {
  std::string id;
  std::string name;
  std::string adjective;
  std::vector<std::string> aliases;
  std::string type;
  std::string colour;
  tabletop::ArmyList list;
  Traits traits;
  std::vector<PlaceId> homes;           ///< the capital first
  std::vector<PlaceId> starting_lands;  ///< besides its homes
  std::vector<PlaceId> starting_armies;
  std::optional<PlaceId> starting_fleet;
  std::optional<int> capital_stronghold;  ///< in place of the figure

  /// With no list its armies are points, and are picked afresh for each battle.
  [[nodiscard]] bool has_roster() const { return !list.id.empty(); }
};

/// In the order in which cards of one turn act, so that the order tells nothing of who played them.
enum class Effect {
  ward,
  end_alliance,
  free_vassal,
  gain_rp,
  reinforce,
  siege_train,
  honour,
  ability,
  forced_march,
  storm,
  famine,
  attrition,
  assassinate,
  lower_stronghold,
  revolt,
  cancel_move,
};

/// What a card is played on.
enum class Aim { nothing, faction, territory, sea, land_force, army, own_army, own_unit };
Aim aim_of(Effect effect);
/// Whether it is played against a force, and not for one.
bool harms_a_force(Effect effect);

struct Card {
  std::string id;
  std::string name;
  std::vector<std::string> aliases;
  std::string text;
  int copies = 0;
  Effect effect = Effect::ward;
  int amount = 0;  ///< the effect's one figure: a modifier, a score needed, CU or RP
  std::map<std::string, int> amount_by_type;

  [[nodiscard]] int amount_for(const Faction& target) const;
};

/// A Battle Honour or a Commander Ability.
struct Upgrade {
  std::string name;
  std::string text;
  int points = 0;
  int command = 0;
};

/// A blank one for an empty name.
const Upgrade& upgrade_named(const std::vector<Upgrade>& table, std::string_view name);

struct AttritionColumn {
  int from_cu = 0;
  std::vector<int> losses;  ///< for rolls of 1, 2, 3...; the last stands for any higher roll too
};

enum class Favour { nothing, bonus, honour, ability, card };

/// Every other number in the rules. docs/designer/rule-pack.md says what each is.
struct Figures {
  int first_year = 0;
  int starting_rp = 0;
  int starting_army_cu = 0;
  int starting_fleet_cu = 0;
  int capital_stronghold = 0;
  int points_per_cu = 0;
  int army_most_cu = 0;
  int new_army_least_cu = 0;
  int minimums_from_cu = 0;
  int double_limits_from_cu = 0;
  int blunder = 0;
  int hazard_blunder = 0;
  int hazard_command_penalty = 0;
  int hazard_attrition_bonus = 0;
  int pirate_cv = 0;
  int side_most_cu = 0;
  int militia_cu = 0;
  int disrupt_on = 0;
  int destroy_on = 0;
  int general_dies_on = 0;
  int siege_hit_on = 0;
  int siege_train_hit_on = 0;
  int siege_most_levels = 0;
  int subjugate_on = 0;
  int resist_on = 0;
  int stronghold_most = 0;
  int xp_for_win = 0;
  int xp_for_loss = 0;
  int xp_for_reward = 0;
  int hand_limit = 0;
  int first_draw = 0;
  int yearly_draw = 0;
  int hours_to_dispute = 0;
  int hours_to_rule = 0;
  int raid_prize = 1;
  int raid_prizes_a_year = 2;
  int laurels_turns = 0;
  int unit_lost_percent = 100;
  int losers_unit_lost_percent = 51;
};

/// Options by name, with their values as a coordinator types them.
using tabletop::Settings;

namespace reader {
struct Lexicon;
}

struct Pack;

/// What a pack has for one size of club.
struct SetUp {
  std::string name;
  /// As those players see it: under "", and under each preset that has a start of its own. None after a
  /// fault.
  std::map<std::string, std::shared_ptr<const Pack>> packs;
  /// How it does not fit the pack. That stops only those who ask for it: a club may have redrawn the map.
  std::string fault;
};

/// What a pack can play without.
enum class Feature : std::uint8_t { fleets, cards, temples, games, sieges, vassals, experience, laurels };

struct Pack {
  std::string name;
  Table<PlaceId, Place> places;
  Table<FactionId, Faction> factions;
  Table<CardId, Card> cards;
  Calendar calendar;
  std::vector<Feature> without;
  std::shared_ptr<const Rewording> words;  ///< null if it speaks as 250 BC does
  bool own_period = false;                 ///< it has a calendar or words of its own
  bool warmaster = true;                   ///< its battle sheets have Warmaster's score and house rules
  Figures figures;
  std::vector<AttritionColumn> attrition;
  std::vector<Upgrade> honours;    ///< six, for a die
  std::vector<Upgrade> abilities;  ///< six, for a die
  std::vector<Favour> laurels;     ///< for rolls of 1, 2, 3...
  std::string rulebook;            ///< a template
  std::string house_rules;         ///< a club's own text, which ends the rulebook
  Settings options;
  std::map<std::string, Settings> presets;
  std::map<int, SetUp> set_ups;  ///< by the number of players
  std::string mends;             ///< the coordinator's, as a JSON list; empty if there has been none
  // These four are set only in a set-up's own pack.
  std::optional<int> players;
  std::string start;  ///< its key among SetUp::packs
  std::optional<int> victory;
  std::vector<FactionId> left_out;
  std::shared_ptr<const reader::Lexicon>
      lexicon;  ///< of the names above, which takes longer to make than to use

  [[nodiscard]] bool has(Feature feature) const {
    return std::ranges::find(without, feature) == without.end();
  }
  const Place& operator[](PlaceId id) const { return places[id]; }
  const Faction& operator[](FactionId id) const { return factions[id]; }
  const Card& operator[](CardId id) const { return cards[id]; }
};

int territories_in_play(const Pack& pack);

inline bool has_rosters(const Pack& pack) { return std::ranges::any_of(pack.factions, &Faction::has_roster); }

/// The row of a pack's table with this `id`.
template <class Key, class Row>
std::optional<Key> find_id(const Table<Key, Row>& table, std::string_view id) {
  for (const Key key : table.ids()) {
    if (table[key].id == id) return key;
  }
  return std::nullopt;
}

}  // namespace cursus::map_campaign
