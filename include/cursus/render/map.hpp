#pragma once

#include <string>

#include "cursus/host/archive.hpp"

// The map of a scene, which must have one. It is styled by attributes alone, so it is the same picture in a
// page under a strict content security policy, in a file and in a PNG.
namespace cursus::render {

/// One <svg> element, with its legend. A club's picture is inside it, unless it is given an address.
std::string map_svg(const host::Scene& scene, std::string_view picture_address = "");
/// `width` is in pixels.
std::string map_png(const host::Scene& scene, int width);
std::string map_jpeg(const host::Scene& scene, int width);
/// Close-ups of the reader's forces that a phone can show, over the whole map. On a club's picture it is
/// a JPEG.
std::string map_png_for_mail(const host::Scene& scene);

/// A faction's counter as a small <svg> element, to stand beside its name.
std::string emblem_svg(const Board::Faction& faction);

/// A scene's board, with the sieges too that its events tell of and that have gained nothing yet.
Board board_with_sieges(const host::Scene& scene);
/// A place in words: "Rome, 5 RP, level 2 stronghold".
std::string describe_place(const Board& board, const Atlas::Place& place);
/// "Rome Army-1, 9 CU"
std::string describe_piece(const Board& board, const Board::Piece& piece);

}  // namespace cursus::render
