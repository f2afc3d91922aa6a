#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "cursus/core/field.hpp"
#include "cursus/core/seat.hpp"

namespace cursus {

struct Banner {
  Seat seat;
  std::string name;
  std::string colour;  ///< "#b03a2e"
};

/// "Indo-Egyptians", where the pack's name for the seat is not at hand.
std::string title_from_id(std::string_view seat);
/// A seat that has none gets one with that title.
Banner banner_of(const std::vector<Banner>& banners, std::string_view seat);

struct Preset {
  std::string id;  ///< empty for the rules as written
  std::string words;
  std::map<std::string, std::string> options;  ///< every option's value under it
};

/// What the option `players` gives a club of one size.
struct ClubSize {
  int players = 0;
  std::string name;  ///< "The West"; may be empty
  std::vector<Seat> factions;
  int territories = 0;         ///< in play
  std::optional<int> victory;  ///< none if it is the preset's
};

/// What a rule pack offers, in words for people.
struct Prospectus {
  std::string name;
  std::vector<Banner> factions;
  std::vector<Preset> presets;
  /// The options of a Setup. A number or a date that is not given is "none".
  std::vector<Field> questions;
  std::vector<ClubSize> sizes;
  std::string schedule;  ///< the deadlines that the rules ask for, in words; empty for none
};

}  // namespace cursus
