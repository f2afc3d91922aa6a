#pragma once

#include "games/map_campaign/battle/acts.hpp"

// The date of a battle or a raid. The steps are those of tabletop/fixture.hpp.
namespace cursus::map_campaign {

/// Whether the words name the day that the other side has proposed.
bool names_offered_day(const Battle& battle, bool attacking, std::string_view written);
/// The day that the words mean now. Throws a Refusal that asks which is meant.
Day day_named(const Turn& turn, const Actor& actor, const Battle& battle, std::string_view written);
/// Proposes the day, or accepts it if the other side has proposed it. Throws a Refusal.
void name_day(Turn& turn, const Actor& actor, Battle& battle, Day day);
/// What becomes of it with no result, in a sentence.
std::string if_unreported(const Pack& pack, const Battle& battle);
/// Sends the reminder before the day, or the request for the result after it.
void nudge_players(Turn& turn, Battle& battle);
/// At a deadline, puts off by a turn each battle whose date has yet to run out. The last deadline puts off
/// none.
void keep_dates(Turn& turn);

}  // namespace cursus::map_campaign
