// The chronicle's roll of honour. Until the end, rosters and all but a general's command and experience are
// secret.

#include <algorithm>

#include <fmt/core.h>

#include "games/map_campaign/game/tabletop/tabletop.hpp"

namespace cursus::map_campaign {
namespace {

Json honoured(const Pack& pack, FactionId faction, const std::string& name, const std::string& post,
              const Record& record, bool is_open) {
  Json row{{"seat", pack[faction].id}, {"name", is_open ? name : ""}, {"post", post}, {"xp", record.xp}};
  if (is_open) row.update({{"wins", record.wins}, {"losses", record.losses}, {"honour", record.honour}});
  return row;
}

Json most_honoured(std::vector<Json> rows, std::size_t most) {
  std::erase_if(rows, [](const Json& row) { return row.at("xp") == 0 && row.value("honour", "").empty(); });
  std::ranges::stable_sort(rows, std::ranges::greater(), [](const Json& row) {
    return std::tuple(row.at("xp").get<int>(), !row.value("honour", "").empty(),
                      !row.value("name", "").empty());
  });
  rows.resize(std::min(rows.size(), most));
  return rows;
}

}  // namespace

Json roll_of_honour_page(const Pack& pack, const State& state) {
  std::vector<Json> generals;
  std::vector<Json> units;
  for (const Force& force : state.forces) {
    const std::string of = force.kind == ForceKind::garrison ? "the garrison of " + pack[force.at].name
                                                             : force_id(pack, force.ref());
    if (const auto& general = force.general)
      generals.push_back(
          honoured(pack, force.faction, general->name, "General of " + of, general->record, state.over));
    if (!state.over) continue;
    for (const Unit& unit : force.units) {
      const std::string post = fmt::format("{} of {}", pack[force.faction].list.at(unit.type).name, of);
      units.push_back(honoured(pack, force.faction, unit.name, post, unit.record, true));
    }
  }
  return {{"generals", most_honoured(std::move(generals), 10)},
          {"units", most_honoured(std::move(units), 12)},
          {"is_whole", state.over}};
}

}  // namespace cursus::map_campaign
