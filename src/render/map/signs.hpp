#pragma once

#include "render/map/svg.hpp"

// The small pictures, which the map and its legend share.
namespace cursus::render {

/// The side of the square that is repeated over a faction's land.
inline constexpr double land_tile = 32;
inline constexpr std::string_view neutral_land = R"(fill="#f1e6c3")";
inline constexpr std::string_view mountain_land = R"(fill="#cdbb9a")";
inline constexpr std::string_view open_water = R"(fill="#c3deea")";
inline constexpr std::string_view deep_water = R"(fill="#46708f")";
inline constexpr std::string_view idle_land = R"(fill="#dad4c3")";

/// A path about 14 units across, around the origin.
std::string_view emblem_path(const Board::Faction& faction);
/// The attribute that fills a shape with a faction's tint and emblems.
std::string land_of(const Board::Faction& faction);

/// What the functions below refer to.
void define_signs(Svg& svg, const Board& board, double tile = land_tile);

void draw_emblem(Svg& svg, Point at, const Board::Faction& faction, std::string_view colour);
void draw_owner(Svg& svg, Point at, const Board::Faction& faction);
void draw_value(Svg& svg, Point at, int value);
void draw_stronghold(Svg& svg, Point at, int level);
void draw_bridges(Svg& svg, const std::vector<Atlas::Line>& bridges);
/// Borders that the outlines do not show.
void draw_ways(Svg& svg, const std::vector<Atlas::Line>& ways, bool by_sea);
void draw_barrier(Svg& svg, Point at);
void draw_counter(Svg& svg, Point at, const Board::Faction& faction, const Board::Piece& piece);

}  // namespace cursus::render
