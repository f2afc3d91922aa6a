#pragma once

#include <tuple>

#include "games/map_campaign/battle/battle.hpp"

namespace cursus::map_campaign {

/// A unit or a general on the table.
struct Piece {
  FactionId faction;
  const Force* force = nullptr;  ///< null for militia
  Unit unit;
  int stands = 1;
  bool is_general = false;
  int limit = 1;  ///< the stands whose loss destroys it
  int losers_limit = 1;

  /// Two pieces that agree in this are the same to everyone, so a loss need not say which it was.
  [[nodiscard]] auto likeness() const {
    return std::tie(force, unit.name, unit.unreliable, unit.record.xp, unit.record.honour);
  }
};

std::vector<Piece> pieces_on_table(const Pack& pack, const State& state, const Battle& battle);
/// The piece that a loss names by its id, if any.
const Piece* piece_lost(const std::vector<Piece>& pieces, const Loss& loss);
/// The pack's, as sentences.
std::string casualty_rule(const Pack& pack);
/// Whether a loss destroys the piece, by that rule.
bool is_gone(const Battle& battle, const Result& result, const Piece& piece, const Loss& loss);
Ending ending_of(const Battle& battle, const Result& result);
/// "Rome and Gaul won.", "A draw."
std::string who_won(const Pack& pack, const Battle& battle, const Result& result);

}  // namespace cursus::map_campaign
