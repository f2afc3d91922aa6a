#include "games/map_campaign/rules/rosters.hpp"

#include "games/map_campaign/files/ids.hpp"
#include "games/map_campaign/files/position.hpp"
#include "games/map_campaign/game/amend/amend.hpp"

namespace cursus::map_campaign {
namespace {

/// An id that was given might be another force's, which a refusal would tell.
Roster with_new_ids(Court& court, Roster units) {
  for (Unit& unit : units) unit.id = next_unit_id(court);
  return units;
}

void replace_roster(Turn& turn, Force& force, const Input& list) {
  const Roster units = read_roster(turn.pack, force.faction, list.items());
  const int room = force.cu * turn.pack.figures.points_per_cu -
                   (force.general ? turn.pack[force.faction].list.general.points : 0);
  long points = 0;
  for (const Unit& unit : units) points += unit.points;
  if (units.empty()) list.refuse("a force needs at least one unit.");
  if (points > room)
    list.refuse(fmt::format("these are {} points, and {} CU have room for {}.", points, force.cu, room));
  force.units = with_new_ids(turn.state[force.faction], units);
}

/// By its id, or else the last of that type.
Roster::iterator unit_meant(Roster& units, const std::string& name) {
  auto found = units.end();
  for (auto unit = units.begin(); unit != units.end(); ++unit) {
    if (unit->id == spelt_as_id(name) || spelt_as_id(unit->type) == spelt_as_id(name)) found = unit;
  }
  return found;
}

/// Returns what could not be done, which only the force's own player may know.
std::string edit_roster(Turn& turn, Force& force, const Input& input) {
  std::string undone;
  const auto lacks = [&](const std::string& name) {
    undone += fmt::format(" It has no unit {}.", quoted_briefly(name));
  };
  const Roster before = force.units;
  for (const std::string& name : input.texts("remove_units")) {
    const auto unit = unit_meant(force.units, name);
    unit == force.units.end() ? lacks(name) : static_cast<void>(force.units.erase(unit));
  }
  for (Unit& unit : read_roster(turn.pack, force.faction, input.items("add_units"))) {
    if (long{points_of(force)} + unit.points > long{force.cu} * turn.pack.figures.points_per_cu) {
      undone += fmt::format(" Its {} CU have no room for the {} that was to be added.", force.cu, unit.type);
      continue;
    }
    unit.id = next_unit_id(turn.state[force.faction]);
    force.units.push_back(std::move(unit));
  }
  if (force.units.empty()) {
    force.units = before;
    undone += " It cannot lose its last unit.";
  }
  for (const auto& [name, value] : input.members("unit_xp")) {
    const int xp = value.number(0, most_amended);
    const auto unit = unit_meant(force.units, name);
    if (unit == force.units.end()) {
      lacks(name);
    } else {
      unit->record.xp = xp;
    }
  }
  return undone;
}

}  // namespace

bool names_roster(const Input& input) {
  return input.find("units") || input.find("add_units") || input.find("remove_units") ||
         input.find("unit_xp");
}

void amend_roster(Turn& turn, Force& force, const Input& input) {
  if (!names_roster(input)) return;
  if (!turn.pack[force.faction].has_roster())
    input.refuse("this faction's armies are points, and have no units. Change the CU.");
  const std::string before = unit_names(force.units);
  if (const auto units = input.find("units")) replace_roster(turn, force, *units);
  const std::string undone = edit_roster(turn, force, input);
  turn.announce(force, "amended", rule::rosters,
                fmt::format("The roster of {} was amended.", turn.name(force)));
  turn.log.confide(force.faction, "amended", rule::rosters,
                   fmt::format("{} had {}. It now has {}.{}", turn.own_name(force), before,
                               unit_names(force.units), undone));
}

}  // namespace cursus::map_campaign
