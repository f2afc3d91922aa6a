#include "games/map_campaign/game/tabletop/tabletop.hpp"

namespace cursus::map_campaign {
namespace {

Json with_record(Json row, const Record& record, const std::vector<Upgrade>& table) {
  row.update({{"xp", record.xp},
              {"wins", record.wins},
              {"losses", record.losses},
              {"honour", record.honour},
              {"honour_text", upgrade_named(table, record.honour).text}});
  return row;
}

}  // namespace

Json unit_row(const Pack& pack, FactionId faction, const Unit& unit) {
  const tabletop::UnitType& type = pack[faction].list.at(unit.type);
  return with_record({{"id", unit.id},
                      {"type", unit.type},
                      {"name", unit.name},
                      {"points", unit.points},
                      {"stands", type.stands},
                      {"profile", tabletop::profile_of(type)},
                      {"unreliable", unit.unreliable},
                      {"command", type.command > 0 ? Json(type.command) : Json()}},
                     unit.record, type.is_character() ? pack.abilities : pack.honours);
}

Json general_row(const Pack& pack, const General& general) {
  return with_record({{"id", general.id},
                      {"type", "General"},
                      {"name", general.name},
                      {"points", general.points},
                      {"stands", 1},
                      {"profile", ""},
                      {"unreliable", false},
                      {"command", general.command}},
                     general.record, pack.abilities);
}

Json limit_row(const tabletop::Limits& limits, const tabletop::UnitType& type) {
  const int count = limits.count(type);
  const int least = limits.least(type);
  const std::optional<int> most = limits.most(type);
  return {{"type", type.name},
          {"count", count},
          {"min", least > 0 ? Json(least) : Json()},
          {"max", most ? Json(*most) : Json()},
          {"short", count < least},
          {"full", most && count == *most},
          {"over", most && count > *most}};
}

}  // namespace cursus::map_campaign
