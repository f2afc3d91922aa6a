#pragma once

#include "games/map_campaign/battle/acts.hpp"

// Raids: games at equal points between players who have no battle. No force is lost or moved.
namespace cursus::map_campaign {

inline constexpr std::string_view raids_rule = "raids";

const Battle* battle_or_raid(const State& state, std::string_view id);
Battle* battle_or_raid(State& state, std::string_view id);
std::vector<const Battle*> battles_and_raids(const State& state);

/// Each side's, unless the players name others.
int usual_raid_points(const Pack& pack);
std::string at_stake_in_raid(const Pack& pack, const Battle& raid);
/// Whether the order accepts an offer, and makes none.
bool accepts_offer(const State& state, FactionId faction, const Raid& order);

/// Each check returns the read-back.
std::string check_raid(const Turn& turn, const Actor& actor, const Raid& order);
std::string check_raid(const Turn& turn, const Actor& actor, const CallOffRaid& order);
void carry_out_raid(Turn& turn, const Actor& actor, const Raid& order);
void carry_out_raid(Turn& turn, const Actor& actor, const CallOffRaid& order);

/// With no result it is void.
void close_raid(Turn& turn, const std::string& id, const std::optional<Result>& result);
/// At a deadline. A raid goes on if it has a result, or a date that has yet to run out.
void lapse_raids(Turn& turn);

}  // namespace cursus::map_campaign
