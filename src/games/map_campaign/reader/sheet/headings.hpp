#pragma once

#include <optional>
#include <string>

#include "games/map_campaign/reader/grammar/syntax.hpp"

// Words that give no order themselves, but bear on those that follow.
namespace cursus::map_campaign::reader {

struct Heading {
  std::size_t size = 0;   ///< in words
  std::string objection;  ///< why what follows is not to be carried out, if it is not
  bool names_turn = false;
  bool announces_orders = false;
};

/// "Orders for Rome, spring 250 BC:", "Plans for next year:", or a greeting before an order.
std::optional<Heading> parse_heading(Words passage, const Scene& scene);

struct BattleHeading {
  std::size_t size = 0;
  Clause battle;
  bool ruling = false;
};

/// "Battle of Syracuse:", "Ruling on b1:".
std::optional<BattleHeading> parse_battle_heading(Words passage, const Scene& scene);

/// A force named on a line of its own: "Army-1:".
std::optional<Mention> parse_force_heading(Words line, const Scene& scene);

}  // namespace cursus::map_campaign::reader
