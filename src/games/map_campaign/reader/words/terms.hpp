#pragma once

#include <cstdint>

// What a word or a set phrase can stand for. Each term has a value.
namespace cursus::map_campaign::reader {

enum class Term : std::uint8_t {
  cue,   ///< a Cue
  done,  ///< the Cue of a verb's past participle
  number,
  ordinal,
  roman,
  measure,  ///< a Measure
  force,    ///< a ForceKind
  forces,   ///< a ForceKind, or any_kind
  army_id,  ///< "A1"
  fleet_id,
  battle_id,
  season,  ///< a place in the year
  era,     ///< -1 for BC, 1 for AD

  // Names.
  unit_id,
  place,
  faction,
  card,
  unit_type,  ///< an index into Lexicon::unit_types
  own_name,   ///< an index into Lexicon::own_names
  upgrade,    ///< an index into Lexicon::upgrades
};

inline constexpr int any_kind = -1;
/// A larger number, or 0, is no part of a force's name.
inline constexpr int largest_force_number = 9999;

/// What a number counts.
enum class Measure : std::uint8_t { bare, cu, ships, rp, points, level, stands };

}  // namespace cursus::map_campaign::reader
