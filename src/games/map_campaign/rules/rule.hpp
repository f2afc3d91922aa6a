#pragma once

#include <string_view>

// The headings of docs/player/rulebook.md, as anchors. Every event names the one that decided it.
namespace cursus::map_campaign::rule {

inline constexpr std::string_view orders = "orders";
inline constexpr std::string_view dice = "dice";
inline constexpr std::string_view moving = "moving";
inline constexpr std::string_view mountains = "mountains-and-land-bridges";
inline constexpr std::string_view garrisons = "garrisons";
inline constexpr std::string_view merging = "merging";
inline constexpr std::string_view fleets = "fleets";
inline constexpr std::string_view transports = "transports";
inline constexpr std::string_view pirates = "pirates";
inline constexpr std::string_view attrition = "attrition";
inline constexpr std::string_view battles = "battles";
inline constexpr std::string_view dice_battles = "dice-battles";
inline constexpr std::string_view tabletop = "table-top-battles";
inline constexpr std::string_view retreats = "retreats";
inline constexpr std::string_view sieges = "sieges";
inline constexpr std::string_view subjugation = "subjugation";
inline constexpr std::string_view fortifying = "fortifying";
inline constexpr std::string_view recruiting = "recruiting";
inline constexpr std::string_view rosters = "rosters";
inline constexpr std::string_view experience = "experience";
inline constexpr std::string_view laurels = "laurels";
inline constexpr std::string_view upkeep = "income-and-upkeep";
inline constexpr std::string_view builds = "builds";
inline constexpr std::string_view alliances = "alliances";
inline constexpr std::string_view cards = "event-cards";
inline constexpr std::string_view vassals = "vassals";
inline constexpr std::string_view victory = "victory";

}  // namespace cursus::map_campaign::rule
