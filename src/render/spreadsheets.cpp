#include "cursus/render/spreadsheets.hpp"

#include <algorithm>
#include <map>

#include "cursus/render/standings.hpp"
#include "cursus/text/csv.hpp"

namespace cursus::render {
namespace {

using Cells = std::vector<text::Cell>;

/// The name of the one whose `key` is `id`, or else the id.
template <class Item>
std::string name_among(const std::vector<Item>& items, const std::string& id, std::string Item::* key) {
  const auto found = std::ranges::find(items, id, key);
  return found == items.end() ? id : found->name;
}

Cells with_unit(Cells row, const Ledger::Unit& unit, const Ledger& roll) {
  row.insert(row.end(), {unit.id, unit.type, unit.name, unit.points, unit.unreliable ? "yes" : ""});
  for (const Ledger::Experience& record : roll.experience) {
    if (record.faction == unit.faction && record.unit == unit.id)
      row.insert(row.end(), {record.wins, record.losses, record.xp, record.honour});
  }
  return row;
}

}  // namespace

std::string standings_csv(const host::Scene& present) {
  const Board board = present.board ? *present.board : Board{};
  text::Spreadsheet rows{{"Rank", "Faction"}};
  rows.back().insert(rows.back().end(), board.measures.begin(), board.measures.end());
  rows.back().insert(rows.back().end(), {"Remark", "Turn"});
  for (const auto& [rank, faction] : ranking_of(board)) {
    Cells& row = rows.emplace_back(Cells{rank, faction.name});
    row.insert(row.end(), faction.scores.begin(), faction.scores.end());
    row.insert(row.end(), {faction.remark, present.title});
  }
  return text::csv_of(rows);
}

std::string rosters_csv(const host::Scene& present, const Ledger& roll) {
  const Board board = present.board ? *present.board : Board{};
  text::Spreadsheet rows{{"Faction", "Force", "Place",
                          board.strength_unit.empty() ? "Strength" : board.strength_unit, "Id", "Type",
                          "Name", "Points", "Unreliable", "Wins", "Losses", "XP", "Honour"}};
  const auto add_units = [&](const Cells& force, const Seat& faction, const std::string& name) {
    const std::size_t before = rows.size();
    for (const Ledger::Unit& unit : roll.units) {
      if (unit.faction == faction && unit.force == name) rows.push_back(with_unit(force, unit, roll));
    }
    return rows.size() > before;
  };
  for (const Board::Faction& faction : board.factions) {
    for (const Ledger::Force& force : roll.forces) {
      if (force.faction != faction.seat) continue;
      const Cells cells{
          faction.name, force.kind == "garrison" ? "Garrison" : force.name,
          present.atlas ? name_among(present.atlas->places, force.place, &Atlas::Place::id) : force.place,
          force.cu};
      if (!add_units(cells, faction.seat, force.name)) rows.push_back(cells);
    }
    add_units({faction.name, "At home", "", ""}, faction.seat, "");
  }
  for (Cells& row : rows) row.resize(rows.front().size());
  return text::csv_of(rows);
}

}  // namespace cursus::render
