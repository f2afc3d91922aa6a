#pragma once

#include "cursus/core/language.hpp"

namespace cursus::tabletop {

/// Those that any wargamer might write, to which a rule set adds its own.
inline OrderWords common_order_words() {
  return {.forces = {"army", "armies", "fleet", "fleets"},
          .anywhere = {"garrison", "won", "lost", "attack", "attacks", "holds"},
          .at_start = {"ally", "play", "discard", "build", "give", "hire", "raise", "disband", "hold", "buy",
                       "confirm", "dispute"}};
}

}  // namespace cursus::tabletop
