#pragma once

#include <cstdint>

#include "games/map_campaign/reader/names/items.hpp"

// The words in which people tell how a game went.
namespace cursus::map_campaign::reader {

enum class Fate : std::uint8_t {
  none,
  won,
  beat,  ///< takes an object, or is passive
  beaten,
  gave_way,   ///< a side that broke has usually lost, but plainer words outrank this
  lost,       ///< the battle, or troops
  losses,     ///< troops only
  thrashing,  ///< is given or taken
  drew,
  killed,
  dead,  ///< follows the troops
  unharmed,
  unreal,  ///< what is said beside it has not happened
  other_game,
};

struct Phrase {
  Fate fate = Fate::none;
  std::size_t size = 1;  ///< in items
};

/// The longest such phrase that the items start with.
Phrase fate_at(Items items);
bool tells_a_fate(Items items);

}  // namespace cursus::map_campaign::reader
