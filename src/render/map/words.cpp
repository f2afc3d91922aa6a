#include <algorithm>

#include "cursus/core/reporter.hpp"
#include "cursus/core/rewording.hpp"
#include "cursus/render/map.hpp"
#include "render/map/layout.hpp"

namespace cursus::render {

Board board_with_sieges(const host::Scene& scene) {
  Board board = *scene.board;
  for (const Event& event : scene.events) {
    if ((event.kind != "siege" && event.kind != "subjugation") || event.about.empty()) continue;
    const auto holding = board.holdings.find(fact_in(event, "at"));
    if (holding == board.holdings.end() || holding->second.owner == event.about.front()) continue;
    const auto besieges = [&](const Board::Piece& piece) {
      return piece.at == holding->first && piece.faction == event.about.front();
    };
    const auto takes_it = [&](const Event& other) {
      return other.kind == "conquest" && fact_in(other, "at") == holding->first;
    };
    if (battle_in(board, holding->first) == nullptr && std::ranges::any_of(board.pieces, besieges) &&
        std::ranges::none_of(scene.events, takes_it))
      holding->second.besieged = true;
  }
  return board;
}

std::string describe_place(const Board& board, const Atlas::Place& place) {
  std::vector<std::string> facts;
  const Board::Holding& holding = holding_of(board, place.id);
  if (place.sea) {
    facts.emplace_back(place.deep ? reworded(board.words, "Deep water, where no fleet goes") : "Sea");
  } else {
    const Board::Faction* owner = faction_of(board, holding.owner);
    facts.push_back(owner != nullptr ? owner->name : "Neutral");
    if (!board.value_unit.empty()) facts.push_back(amount_of(board.words, holding.value, board.value_unit));
  }
  if (holding.stronghold > 0)
    facts.push_back(reworded(board.words, fmt::format("level {} stronghold", holding.stronghold)));
  if (place.mountain) facts.emplace_back("mountains");
  if (holding.besieged) facts.push_back(reworded(board.words, "under siege"));
  std::string words = fmt::format("{}.", fmt::join(facts, ", "));
  for (const std::string& remark : holding.remarks) words += fmt::format(" {}.", remark);
  if (const Board::Battle* battle = battle_in(board, place.id))
    words += fmt::format(" Battle: {}.", battle->words);
  return words;
}

std::string describe_piece(const Board& board, const Board::Piece& piece) {
  const Board::Faction* faction = faction_of(board, piece.faction);
  return fmt::format("{} {}, {}", faction != nullptr ? faction->name : piece.faction, piece.name,
                     amount_of(board.words, piece.strength, board.strength_unit));
}

}  // namespace cursus::render
