#pragma once

#include <functional>

#include "games/map_campaign/battle/battle.hpp"

// What players and the coordinator do between deadlines.
namespace cursus::map_campaign {

/// The names of the one-off secrets that are committed when a battle opens.
inline std::string battle_secret(const std::string& id) { return "battle/" + id; }
inline std::string laurels_secret(const std::string& id) { return "laurels/" + id; }

/// Who does something at once: a faction, or with none the coordinator.
struct Actor {
  Seat seat;
  std::optional<FactionId> faction;
};

/// The side that someone fights on or stands in for.
const Side* side_of(const Battle& battle, const Actor& actor);
bool acts_at_once(const Pack& pack, const State& state, const Deed& deed);
/// Checks an order that acts at once, and returns its read-back.
std::string check_act(const Turn& turn, const Actor& actor, Deed& deed);
/// Carries out a checked one.
void perform_act(Turn& turn, const Actor& actor, const Deed& deed);

/// What was filed, in a word.
inline std::string_view what_is(const Result& result) { return result.conceded ? "concession" : "result"; }
/// Ends the wait on a reported result: it stands if it is undisputed, and else dice decide.
void settle_filing(Turn& turn, const std::string& id, std::string_view because);
/// When a reported result stands, or a dispute goes to the dice.
Time time_limit_of(const Figures& figures, const Filing& filing);
/// Runs `settle` with the battle's own secret, and then reveals that if the battle has closed.
void with_battle_secret(Turn& turn, const std::string& id, const std::function<void()>& settle);

// laurels.cpp
std::string check_petition(const Turn& turn, const Actor& actor, const Laurels& order);
void petition_the_gods(Turn& turn, FactionId faction, const Laurels& order);

}  // namespace cursus::map_campaign
