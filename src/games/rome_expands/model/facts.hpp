#pragma once

#include <algorithm>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "games/rome_expands/model/state.hpp"

// What can be read off a position.
namespace cursus::rome_expands {

template <class List, class Item>
bool contains(const List& list, const Item& item) {
  return std::ranges::find(list, item) != list.end();
}

/// The first item that passes, or null.
template <class List, class Test>
auto* first_of(List& list, Test test) {
  const auto found = std::ranges::find_if(list, test);
  return found == list.end() ? nullptr : &*found;
}

/// Every nation has its three cards and a full army at home, and is neutral.
State empty_world(std::shared_ptr<const Pack> pack);

/// "year-1-spring"
std::string turn_id(int year, Season season);
std::string turn_id(const State& state);
std::optional<std::pair<int, Season>> turn_from_id(std::string_view id);
std::pair<int, Season> turn_after(int year, Season season);
/// "Spring, year 1"
std::string title_of(int year, Season season);

/// "ace of spades", "red joker"
std::string card_name(Card card);
/// "A♠", "Red joker"
std::string card_face(Card card);
/// Whether `reader` may know a nation's card yet.
bool sees_card(const State& state, std::optional<NationId> reader, NationId nation);

std::vector<NationId> players(const State& state);
std::vector<NationId> turn_order(const State& state);
std::string names_of(const State& state, const std::vector<NationId>& nations,
                     std::string_view joint = "and");

std::optional<NationId> overlord_of(const State& state, NationId nation);
std::vector<NationId> vassals_of(const State& state, NationId overlord);
/// One is the other's vassal.
bool bound(const State& state, NationId one, NationId other);
Pair pair_of(NationId one, NationId other);
std::optional<Relation> relation(const State& state, NationId one, NationId other);
std::vector<NationId> related(const State& state, NationId nation, Relation how);
/// Those who may cross its country.
std::vector<NationId> guests_of(const State& state, NationId owner);
bool have_treaty(const State& state, NationId one, NationId other);
/// They may not fight each other.
bool at_peace(const State& state, NationId one, NationId other);
/// They may fight for each other.
bool comrades(const State& state, NationId one, NationId other);

/// The nation whose country it is, if that has a player.
std::optional<NationId> player_of(const State& state, PlaceId place);
/// Its own country, or for a Greek any Greek zone.
bool is_home(const State& state, NationId nation, PlaceId place);
std::vector<NationId> armies_at(const State& state, PlaceId place);
/// Those that count against the stacking limit.
std::vector<NationId> foreigners_at(const State& state, PlaceId place);
/// With any Horde.
int strength_of(const Army& army);

int cards_in(const State& state, NationId holder, NationId country);
bool holds_prize(const State& state, NationId holder, PlaceId place, bool capital);
int cards_held(const State& state, NationId holder);
/// The elements that winter brings.
int supply_of(const State& state, NationId nation);
/// What its cards and its vassals' would add if the campaign ended now.
int closing_points(const State& state, NationId nation);
/// With the closing points, whether or not they have been added yet.
int total_points(const State& state, NationId nation);
std::vector<NationId> leaders(const State& state);

const Siege* siege_by(const State& state, NationId besieger);
/// The one in which it is the attacker or the defender.
const Battle* battle_of(const State& state, NationId nation);
/// Or has a contingent.
const Battle* battle_with(const State& state, NationId nation);
/// As battle_of(), for a nation that has one.
Battle& battle_to_change(State& state, NationId nation);
NationId opponent_in(const Battle& battle, NationId nation);
/// The principal for whom it fights, which may be itself.
NationId side_of(const Battle& battle, NationId nation);
/// The attacker, the defender, and then the contingents.
std::vector<NationId> nations_in(const Battle& battle);
int fielded_by(const State& state, const Battle& battle, NationId nation);
int side_strength(const State& state, const Battle& battle, NationId side);
/// "the battle in Sparta", "the prestige battle between Roma and Sparta"
std::string battle_name(const State& state, const Battle& battle);
/// "the capital of Sparta", "a territory card of Sparta"
std::string prize_name(const State& state, PlaceId country, bool capital);

/// The first of that kind for the nation, about `other` if that is given.
const Decision* decision_of(const State& state, NationId nation, Ask ask, std::optional<NationId> other = {});

}  // namespace cursus::rome_expands
