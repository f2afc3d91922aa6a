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
  LocalClock clock;  ///< which says what day a date means
};

inline Actor actor_of(const Pack& pack, std::optional<FactionId> faction) {
  return {faction ? pack[*faction].id : Seat(coordinator_seat), faction};
}

/// The side that someone fights on or stands in for.
const Side* side_of(const Battle& battle, const Actor& actor);
bool acts_at_once(const Pack& pack, const State& state, const Deed& deed);
/// Checks an order that acts at once, and returns its read-back.
std::string check_act(const Turn& turn, const Actor& actor, Deed& deed);
/// Whether later orders of the same text are checked as if it had been carried out.
bool shows_in_rehearsal(const Deed& deed);
/// Carries out a checked one. A date can still be refused, since only now is it known what day it is.
void perform_act(Turn& turn, const Actor& actor, const Deed& deed);

/// What was filed, in a word.
inline std::string_view what_is(const Result& result) { return result.conceded ? "concession" : "result"; }
/// Ends the wait on a reported result: it stands if it is undisputed, and else dice decide.
void settle_filing(Turn& turn, const std::string& id, std::string_view because);
inline std::string_view failing_a_ruling(const Battle& battle) {
  return battle.is_raid() ? "the raid is void" : "dice decide";
}
/// Runs `settle` with the battle's own secret, and then reveals that if the battle has closed.
void with_battle_secret(Turn& turn, const std::string& id, const std::function<void()>& settle);

// battle_sheet.cpp
/// Sends again each sheet that a change has altered. If the change itself sent it, that one is put right.
void renew_sheets(const Pack& pack, const State& before, State& after, Events& events);

// laurels.cpp
std::string check_petition(const Turn& turn, const Actor& actor, const Laurels& order);
void petition_the_gods(Turn& turn, FactionId faction, const Laurels& order);

}  // namespace cursus::map_campaign
