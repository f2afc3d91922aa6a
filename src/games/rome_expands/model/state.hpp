#pragma once

#include <array>
#include <map>
#include <memory>
#include <optional>
#include <set>
#include <string>
#include <utility>
#include <vector>

#include "cursus/core/time.hpp"
#include "cursus/tabletop/filing.hpp"
#include "games/rome_expands/model/order.hpp"

namespace cursus::rome_expands {

inline constexpr int full_army = 12;  ///< a general and eleven elements
inline constexpr int most_aggression = 4;

enum class Season { spring, summer, autumn, winter };
/// The parts of a season, in order. Winter has only the last.
enum class Stage { swaps, moves, contingents, battles, quarters };

/// What an army is committed to this season.
enum class Duty { none, defensive, besieging, supporting, battle, contingent };

/// A place in the deck, best first: the red joker, the black, and then from the ace of spades down.
using Card = int;
inline constexpr Card red_joker = 0;
inline constexpr Card black_joker = 1;
inline constexpr int deck_size = 54;

struct Army {
  PlaceId at;
  int elements = full_army;  ///< in the field, with the general. The rest of the twelve are in reserve
  int mounted = 3;           ///< of those, not counting the general
  bool horde = false;        ///< a thirteenth element, until the season ends
};

/// What a nation has for one season only.
struct Round {
  std::optional<Card> card;  ///< a late joiner has none
  bool moved = false;
  bool attacked = false;
  bool joker_played = false;
  bool had_prestige = false;
  Duty duty = Duty::none;
  std::optional<Order> plan;     ///< its move, said ahead of its card. Secret
  std::optional<Order> command;  ///< what its overlord forces on it

  [[nodiscard]] bool has_black_joker() const { return card == black_joker && !joker_played; }
};

struct Power {
  bool playing = false;  ///< otherwise it is neutral
  int points = 0;
  int aggression = 2;
  int mounted = 3;  ///< in the whole army, with its reserve
  Army army;
  std::array<NationId, 3> holders;  ///< of its country's cards, the capital first
  std::map<Ask, Verb> standing;     ///< secret
  Round round;
};

enum class Relation { war, pact, alliance };
using Pair = std::pair<NationId, NationId>;

/// An attack on a territory card, from when it is declared. It is where the besieger's army is.
struct Siege {
  NationId besieger;
  NationId holder;
  bool capital = false;
  int seasons = 0;  ///< in which it has been rolled for
  bool supported = false;
};

struct Contingent {
  NationId nation;
  NationId side;
  int elements = 0;
  int bounds = 0;  ///< for which its arrival has been rolled here
  bool arrived = false;
};

/// Its clocks are those of the decisions that it calls for, so its own times are not kept.
using Filing = tabletop::Filing<Result>;

struct Battle {
  PlaceId at;
  NationId attacker;
  NationId defender;
  std::optional<NationId> holder;  ///< of the card at stake, if one is
  bool capital = false;
  bool prestige = false;
  bool scouted = false;  ///< the attacker sets the terrain
  std::vector<Contingent> contingents;
  std::optional<Filing> filing;

  [[nodiscard]] bool is_disputed() const { return filing && filing->disputed; }
  [[nodiscard]] NationId principal(bool attacking) const { return attacking ? attacker : defender; }
};

/// A treaty or a prestige battle that one nation has proposed to another.
struct Offer {
  Verb verb = Verb::ally;
  NationId from;
  NationId to;
  bool operator==(const Offer&) const = default;
};

struct Decision {
  Ask ask = Ask::move;
  NationId nation;
  std::optional<NationId> other;  ///< the attacker, the vassal, the ally or whoever asks
  std::optional<Order> order;     ///< what a vassal wants leave for
  std::optional<Time> due;
};

/// A question that is put only once a season.
struct Asked {
  Ask ask = Ask::swap;
  NationId nation;
  NationId other;
  bool operator==(const Asked&) const = default;
};

struct Options {
  int years = 3;
  bool dice_battles = false;
  bool open_cards = false;
  std::optional<int> decision_hours;
  std::optional<int> battle_hours;
};

struct State {
  std::shared_ptr<const Pack> pack;
  Options options;
  int year = 1;
  Season season = Season::spring;
  bool over = false;
  Table<NationId, Power> powers;
  std::map<Pair, Relation> relations;  ///< the lower id first
  std::set<Pair> passages;             ///< the owner, and who may cross
  std::vector<Siege> sieges;

  // The season so far.
  Stage stage = Stage::swaps;
  std::vector<Decision> decisions;
  std::vector<Battle> battles;
  std::vector<Offer> offers;
  std::vector<Pair> matches;  ///< prestige battles that are agreed, and wait for the moves to end
  std::vector<Asked> asked;
  std::map<std::string, int> times_rolled;
  std::string drawn_with;    ///< the commitment to the secret of this season's draw
  std::optional<Time> wake;  ///< when to apply the standing answers of a season that has just opened

  Power& operator[](NationId nation) { return powers[nation]; }
  const Power& operator[](NationId nation) const { return powers[nation]; }
  [[nodiscard]] const Nation& nation(NationId id) const { return pack->nations[id]; }
  [[nodiscard]] const Place& place(PlaceId id) const { return pack->places[id]; }
  [[nodiscard]] const std::string& name(NationId id) const { return nation(id).name; }
  [[nodiscard]] const std::string& name(PlaceId id) const { return place(id).name; }
};

}  // namespace cursus::rome_expands
