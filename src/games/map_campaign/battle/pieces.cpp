#include "games/map_campaign/battle/pieces.hpp"

namespace cursus::map_campaign {

std::vector<Piece> pieces_on_table(const Pack& pack, const State& state, const Battle& battle) {
  std::vector<Piece> pieces;
  const auto add = [&](FactionId faction, const Force* force, const Roster& units) {
    for (const Unit& unit : units)
      pieces.push_back({faction, force, unit, pack[faction].list.at(unit.type).stands});
  };
  for (const Side* side : {&battle.attacker, &battle.defender}) {
    for (const Contingent& contingent : fielded(pack, state, battle, *side)) {
      const Force& force = *contingent.force;
      if (const auto& general = force.general) {
        pieces.push_back(
            {force.faction, &force, {.id = general->id, .type = "General", .name = general->name}, 1, true});
      }
      add(force.faction, &force, units_fielded(pack, contingent));
    }
    if (side->militia_of) add(*side->militia_of, nullptr, side->militia);
  }
  return pieces;
}

const Piece* piece_lost(const std::vector<Piece>& pieces, const Loss& loss) {
  const auto piece = std::ranges::find_if(
      pieces, [&](const Piece& any) { return any.faction == loss.faction && any.unit.id == loss.unit; });
  return piece == pieces.end() ? nullptr : &*piece;
}

Ending ending_of(const Battle& battle, const Result& result) {
  if (!result.winner) return Ending::draw;
  return contains(battle.attacker.factions, *result.winner) ? Ending::attacker_won : Ending::defender_won;
}

bool is_gone(const Battle& battle, const Result& result, const Piece& piece, const Loss& loss) {
  const bool beaten = result.winner && contains(battle.attacker.factions, *result.winner) !=
                                           contains(battle.attacker.factions, piece.faction);
  return loss.stands >= std::min(piece.stands, beaten ? 2 : piece.stands);
}

}  // namespace cursus::map_campaign
