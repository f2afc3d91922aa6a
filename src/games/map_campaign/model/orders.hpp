#pragma once

#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "games/map_campaign/model/state.hpp"

// Orders as types. The reader fills in only what was written; checking fills in the rest.
namespace cursus::map_campaign {

/// How much of a force goes. What does not go stays behind.
struct Share {
  std::optional<int> cu;
  std::optional<int> leave;
  std::vector<Pick> leave_units;
  bool implied = false;  ///< set by checking: `cu` was not written, so it follows the force's size
  auto operator<=>(const Share&) const = default;
};

/// A move or an attack by land, or a fleet's move.
struct March {
  ForceRef force;
  PlaceId to;
  Share share;
  bool attack = false;  ///< as written; after checking, as it really is
  auto operator<=>(const March&) const = default;
};

/// The fleet or the cargo may be an ally's. Then both players must order it.
struct Transport {
  ForceRef fleet;
  ForceRef cargo;
  PlaceId to;
  Share share;
  bool attack = false;
  auto operator<=>(const Transport&) const = default;
};

struct Hold {
  ForceRef force;
  auto operator<=>(const Hold&) const = default;
};

/// A siege or a subjugation, whichever is next.
struct Besiege {
  ForceRef force;
  std::optional<PlaceId> place;
  std::optional<FactionId> support;  ///< the ally to whom it adds its dice
  auto operator<=>(const Besiege&) const = default;
};

struct Fortify {
  ForceRef force;
  std::optional<PlaceId> place;
  std::optional<int> cu;
  std::optional<int> levels;  ///< "by 2 levels"
  auto operator<=>(const Fortify&) const = default;
};

struct Recruit {
  ForceRef force;
  std::optional<int> cu;
  std::vector<Pick> units;
  auto operator<=>(const Recruit&) const = default;
};

/// `force` joins `into`, from the same place or the next. An army that picks up a garrison is `into`, and
/// may march too. With an ally's army, both players must order it.
struct Merge {
  ForceRef force;
  ForceRef into;
  std::optional<int> cu;       ///< only for a garrison, of which the rest stays
  bool takes_command = false;  ///< the general of `force` leads the merged army
  bool as_leader = false;      ///< the other general stays as a leader, instead of going home
  auto operator<=>(const Merge&) const = default;
};

/// `cu` of a fleet become a new fleet.
struct Split {
  ForceRef force;
  int cu = 0;
  auto operator<=>(const Split&) const = default;
};

/// Goes with any other order for the fleet.
struct Evade {
  ForceRef force;
  auto operator<=>(const Evade&) const = default;
};

/// Where to go if beaten. Goes with any other order for the force.
struct Retreat {
  ForceRef force;
  PlaceId to;
  auto operator<=>(const Retreat&) const = default;
};

/// The secret standing order to let a faction's fleets pass, or its end.
struct LetPass {
  FactionId faction;
  bool revoke = false;
  auto operator<=>(const LetPass&) const = default;
};

struct Hire {
  PlaceId sea;
  int cu = 1;
  auto operator<=>(const Hire&) const = default;
};

struct Ally {
  FactionId faction;
  auto operator<=>(const Ally&) const = default;
};

/// Lets one alliance lapse on purpose, or all.
struct Renounce {
  std::optional<FactionId> faction;
  auto operator<=>(const Renounce&) const = default;
};

struct Give {
  FactionId faction;
  int rp = 0;
  auto operator<=>(const Give&) const = default;
};

/// "if Gaul attacks Etruria". What is left out matches anything.
struct Condition {
  std::optional<FactionId> faction;  ///< none for any rival
  std::optional<ForceRef> force;
  std::optional<PlaceId> place;
  std::optional<FactionId> against;  ///< "attacks me": a territory or a force of this faction
  bool any_move = false;             ///< "moves", which takes in attacks and fleets' moves
  auto operator<=>(const Condition&) const = default;
};

/// The card's Aim says which target it needs.
struct Play {
  CardId card;
  std::optional<ForceRef> force;
  std::optional<PlaceId> place;
  std::optional<FactionId> faction;
  std::string unit;    ///< an id or a type of the player's own; `force` may narrow it
  std::string battle;  ///< the id of the open battle that it is played on
  std::optional<Condition> condition;
  auto operator<=>(const Play&) const = default;
};

struct Discard {
  CardId card;
  auto operator<=>(const Discard&) const = default;
};

/// New CU for a force, or in a place: a garrison in a territory, a new fleet in a sea.
struct Build {
  std::optional<ForceRef> force;
  std::optional<PlaceId> place;
  std::optional<int> cu;
  std::vector<Pick> units;
  auto operator<=>(const Build&) const = default;
};

struct Stronghold {
  PlaceId place;
  bool with_troops = false;  ///< the Roman way: less RP, and a CU
  std::optional<ForceRef> force;
  auto operator<=>(const Stronghold&) const = default;
};

struct Games {
  PlaceId place;
  auto operator<=>(const Games&) const = default;
};

struct Temple {
  auto operator<=>(const Temple&) const = default;
};

struct SiegeTrain {
  ForceRef force;
  auto operator<=>(const SiegeTrain&) const = default;
};

struct Raise {
  PlaceId place;
  std::optional<int> cu;  ///< of the whole army
  bool with_garrison = false;
  std::vector<Pick> units;
  auto operator<=>(const Raise&) const = default;
};

struct Disband {
  ForceRef force;
  std::optional<int> cu;  ///< all of it if not given
  bool pirates = false;   ///< only its pirates
  auto operator<=>(const Disband&) const = default;
};

/// A new choice of units for an army, at the first council.
struct Repick {
  ForceRef force;
  std::vector<Pick> units;
  auto operator<=>(const Repick&) const = default;
};

/// Gives a unit or a general a name of the player's own.
struct Name {
  std::string unit;  ///< the id of a unit or a general
  std::string name;
  auto operator<=>(const Name&) const = default;
};

enum class Choice {
  roll,      ///< for a Battle Honour or a Commander Ability
  steady,    ///< lose Unreliable instead
  keep_new,  ///< of two honours
  keep_old,
};

/// What to do with a reward for experience.
struct Reward {
  std::string unit;  ///< the id of a unit or a general
  Choice choice = Choice::roll;
  std::string leader;  ///< the id of the leader or subordinate who gets a general's roll
  auto operator<=>(const Reward&) const = default;

  /// It chooses between two honours, and spends no reward.
  [[nodiscard]] bool keeps() const { return choice == Choice::keep_new || choice == Choice::keep_old; }
};

/// A defeated faction leaves the campaign, or with `stay` serves as a vassal.
struct Quit {
  bool stay = false;
  auto operator<=>(const Quit&) const = default;
};

// The orders from here on act at once. `battle` is the id of a battle or a raid.

struct Report {
  std::string battle;
  Result result;
  auto operator<=>(const Report&) const = default;
};

struct Confirm {
  std::string battle;
  auto operator<=>(const Confirm&) const = default;
};

struct Dispute {
  std::string battle;
  std::string reason;
  auto operator<=>(const Dispute&) const = default;
};

enum class Verdict { uphold, dice, correct };

/// The coordinator's or the deputy's word on a dispute.
struct Ruling {
  std::string battle;
  Verdict verdict = Verdict::uphold;
  Result result;  ///< only for Verdict::correct
  auto operator<=>(const Ruling&) const = default;
};

/// Asks for the dice before the deadline. Both sides must.
struct RollNow {
  std::string battle;
  auto operator<=>(const RollNow&) const = default;
};

/// Asks for one more turn in which to play. Both sides must.
struct PutOff {
  std::string battle;
  auto operator<=>(const PutOff&) const = default;
};

struct StandIn {
  std::string battle;
  Seat seat;  ///< a faction's id or coordinator_seat; empty to take the battle back
  auto operator<=>(const StandIn&) const = default;
};

/// The coordinator names who rules on this battle.
struct Deputy {
  std::string battle;
  FactionId faction;
  auto operator<=>(const Deputy&) const = default;
};

struct Laurels {
  std::string battle;  ///< from Court::laurels
  std::string text;
  auto operator<=>(const Laurels&) const = default;
};

/// Gives a battle up unfought. The other side answers it as it would a report.
struct Concede {
  std::string battle;
  auto operator<=>(const Concede&) const = default;
};

/// Takes back one's own report or concession.
struct Withdraw {
  std::string battle;
  auto operator<=>(const Withdraw&) const = default;
};

/// Naming the day that the other side has proposed accepts it.
struct ProposeDate {
  std::string battle;
  std::string date;  ///< "2027-01-14", "Thursday the 7th". Which day that is depends on when it acts
  auto operator<=>(const ProposeDate&) const = default;
};

struct AcceptDate {
  std::string battle;
  auto operator<=>(const AcceptDate&) const = default;
};

/// Turns down the other side's proposal, or takes back one's own.
struct DeclineDate {
  std::string battle;
  auto operator<=>(const DeclineDate&) const = default;
};

/// Offers a raid, or accepts that faction's offer of one.
struct Raid {
  FactionId faction;
  std::optional<int> points;
  std::string date;  ///< as in ProposeDate, or empty
  auto operator<=>(const Raid&) const = default;
};

/// Ends an offer of either's, or a raid that has no result.
struct CallOffRaid {
  FactionId faction;
  auto operator<=>(const CallOffRaid&) const = default;
};

/// The sealed kinds come before Report. Each kind has a row in orders/table.cpp.
using Deed = std::variant<March, Transport, Hold, Besiege, Fortify, Recruit, Merge, Split, Evade, Retreat,
                          LetPass, Hire, Ally, Renounce, Give, Play, Discard, Raise, Build, Stronghold, Games,
                          Temple, SiegeTrain, Disband, Repick, Name, Reward, Quit, Report, Confirm, Dispute,
                          Ruling, RollNow, PutOff, StandIn, Deputy, Laurels, Concede, Withdraw, ProposeDate,
                          AcceptDate, DeclineDate, Raid, CallOffRaid>;

template <class Kind, std::size_t Place = 0>
constexpr std::size_t place_in_deed() {
  if constexpr (std::is_same_v<Kind, std::variant_alternative_t<Place, Deed>>) {
    return Place;
  } else {
    return place_in_deed<Kind, Place + 1>();
  }
}

template <class Kind>
concept Sealed = (place_in_deed<Kind>() < place_in_deed<Report>());

/// Its kind acts at once. A card that is played on a battle does too, which `acts_at_once` can tell.
inline bool is_an_act(const Deed& deed) { return deed.index() >= place_in_deed<Report>(); }

/// A later step of a march.
struct Leg {
  PlaceId to;
  bool until_taken = false;  ///< the force besieges and subjugates it before it goes on
  auto operator<=>(const Leg&) const = default;
};

/// What an order goes on to do in later turns. The deed is this turn's part.
struct Lasting {
  bool until_taken = false;  ///< the place of a march, a transport or a siege is besieged and subjugated
  std::vector<Leg> then;     ///< where the force, or a transport's cargo, goes after that
  bool until_there = false;  ///< a march that leads to nothing more is tried until it succeeds
  bool always = false;       ///< an evasion is for every season
  auto operator<=>(const Lasting&) const = default;

  [[nodiscard]] bool any() const { return until_taken || until_there || always || !then.empty(); }
};

struct Order {
  Deed deed;
  std::optional<Outcome> when;  ///< of the open battle that the ordered force awaits
  /// Where the text says that the force, or a transport's cargo, stands: "from West Sicily".
  std::optional<PlaceId> from;
  Lasting lasting;
  bool operator==(const Order&) const = default;
};

}  // namespace cursus::map_campaign
