#pragma once

#include "cursus/host/archive.hpp"
#include "render/map/layout.hpp"

namespace cursus::render {

/// One of the reader's own orders.
void draw_order(Svg& svg, Atlas::Line way, bool attack, bool dashed);
/// A move that has been made. Without a faction it is grey.
void draw_move(Svg& svg, Atlas::Line way, const Board::Faction* faction, bool retreat);

/// An order has an arrow if it names a piece as its "cargo" or "force", and another place "to".
void draw_orders(Svg& svg, const host::Scene& scene, const Layout& layout);
/// One around each of those arrows.
std::vector<Box> boxes_of_orders(const host::Scene& scene, const Layout& layout);
/// From the events of kind "moved" and "retreat".
void draw_moves(Svg& svg, const host::Scene& scene, const Layout& layout);

}  // namespace cursus::render
