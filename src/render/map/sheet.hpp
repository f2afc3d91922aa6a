#pragma once

#include <span>

#include "cursus/host/archive.hpp"
#include "render/map/layout.hpp"

namespace cursus::render {

/// A scene with only the places in play and with all its sieges, and where everything on it goes.
struct LaidOut {
  explicit LaidOut(host::Scene whole);

  host::Scene scene;
  Layout layout;
};

/// What a painter needs of a sheet.
struct Painting {
  double scale = 0;            ///< pixels to a unit, or 0 for any
  std::span<const Box> parts;  ///< if there are any, the lettering outside them is left out
};

std::string sheet_svg(const LaidOut& map, std::string_view picture_address, Painting painting = {});

}  // namespace cursus::render
