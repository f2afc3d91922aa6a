#pragma once

#include <bitset>
#include <cstdint>
#include <string>
#include <vector>

namespace cursus::map_campaign {

/// What the rules ask of a turn. In `fair` weather the mountains are open.
enum class Season : std::uint8_t { council, fair, winter };

/// The shape of a year, whose first turn is the council. A `turn` counts from the campaign's first council.
struct Year {
  static constexpr int most_turns = 367;

  int turns = 1;
  std::bitset<most_turns> winter;  ///< by place in the year

  [[nodiscard]] int place_of(int turn) const { return turn % turns; }
  [[nodiscard]] int years_before(int turn) const { return turn / turns; }
  [[nodiscard]] bool ends_with(int turn) const { return place_of(turn) == turns - 1; }
  [[nodiscard]] Season season_of(int turn) const {
    if (place_of(turn) == 0) return Season::council;
    return winter[static_cast<std::size_t>(place_of(turn))] ? Season::winter : Season::fair;
  }
};

enum class Era : std::uint8_t { bc, ad, none };

struct Calendar {
  int first_year = 1;
  Era era = Era::none;
  Year year;
  // By place in the year.
  std::vector<std::string> names;
  std::vector<std::string> ids;

  /// The number of a turn's year. Those BC count down, and on past 0, which is AD 1.
  [[nodiscard]] int year_of(int turn) const {
    return first_year + (era == Era::bc ? -1 : 1) * year.years_before(turn);
  }
};

}  // namespace cursus::map_campaign
