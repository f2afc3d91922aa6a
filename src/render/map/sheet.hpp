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

/// If `parts` are given, it is right only within them: the lettering elsewhere is left out.
std::string sheet_svg(const LaidOut& map, std::string_view picture_address, std::span<const Box> parts = {});

}  // namespace cursus::render
