#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "games/map_campaign/model/state.hpp"

// What things are called: in sentences, and in JSON and the keys of rolls.
namespace cursus::map_campaign {

/// "250bc-spring", "1455-march"
std::string turn_id(const Pack& pack, int turn);
/// "spring 250 BC", "the council of 249 BC"
std::string turn_name(const Pack& pack, int turn);
/// "Spring, 250 BC"
std::string title_of_turn(const Pack& pack, int turn);
/// "spring", "Parliament"
const std::string& season_name(const Pack& pack, int turn);
/// "250 BC", "1455 AD", "year 1"
std::string year_name(const Pack& pack, int turn);
std::optional<int> turn_from_id(const Pack& pack, std::string_view id);

/// "Italia", "the Ionian Sea"
std::string place_name(const Pack& pack, PlaceId place);
std::string place_names(const Pack& pack, const std::vector<PlaceId>& places, std::string_view joint = "and");
std::string faction_names(const Pack& pack, const std::vector<FactionId>& factions);
/// "Rome's", "Indo-Egyptians'"
std::string possessive(const Pack& pack, FactionId faction);
/// "Rome", "the coordinator"
std::string seat_name(const Pack& pack, std::string_view seat);
std::vector<Seat> seats_of(const Pack& pack, const std::vector<FactionId>& factions);

std::string_view kind_name(ForceKind kind);
/// "Army-1", "the garrison of Italia"
std::string force_name(const Pack& pack, const ForceRef& force);
/// "Rome's Army-1", "Rome's garrison of Italia"
std::string full_name(const Pack& pack, const ForceRef& force);
/// The short name for its own player, and the full one for anyone else.
std::string name_for(const Pack& pack, FactionId reader, const ForceRef& force);
/// "Army-1", "garrison-italia"
std::string force_id(const Pack& pack, const ForceRef& force);
/// "rome/Army-1"
std::string force_key(const Pack& pack, const ForceRef& force);
/// Reads either of the last two. A name with no faction is `owner`'s.
std::optional<ForceRef> force_from_id(const Pack& pack, std::string_view id, FactionId owner);

/// "Legion u3", or with a name of its own `Legion u3 "Victrix"`.
std::string unit_name(const Unit& unit);
/// What fits "It takes ... to win": "25 territories", "2 of London, York and Bristol".
std::string goal_in_words(const Pack& pack, const Options& options);

}  // namespace cursus::map_campaign
