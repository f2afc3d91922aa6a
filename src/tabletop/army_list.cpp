#include "cursus/tabletop/army_list.hpp"

#include <algorithm>

#include <fmt/core.h>

namespace cursus::tabletop {
namespace {

const std::vector<std::string_view>& kind_names() {
  static const std::vector<std::string_view> names{
      "infantry", "cavalry", "chariot", "elephant", "artillery", "other", "general", "leader", "subordinate"};
  return names;
}

UnitType read_unit_type(const Input& input, const Regions& regions) {
  input.only({"name", "kind", "points", "stands", "min", "max", "recruit", "counts_as", "command",
              "unreliable", "one_in_army", "one_in_faction"});
  UnitType type{.name = input.at("name").text(),
                .kind = static_cast<UnitKind>(input.at("kind").one_of(kind_names())),
                .points = input.at("points").number(5, 1000),
                .stands = input.at("stands").number(1, 12),
                .min = input.number_or("min", 0, 0, 99),
                .unreliable = input.flag("unreliable"),
                .one_in_army = input.flag("one_in_army"),
                .one_in_faction = input.flag("one_in_faction")};
  if (type.name.empty()) input.at("name").refuse("cannot be empty.");
  for (const Input& region : input.at("recruit").items())
    type.recruit.emplace_back(regions[region.one_of(regions)]);
  if (const auto max = input.find("max")) type.max = max->number(std::max(type.min, 1), 99);
  if (type.is_character()) type.command = input.at("command").number(2, 12);
  return type;
}

}  // namespace

const UnitType* ArmyList::find(std::string_view type) const {
  const auto found = std::ranges::find(units, type, &UnitType::name);
  return found == units.end() ? nullptr : &*found;
}

const UnitType& ArmyList::at(std::string_view type) const {
  const UnitType* found = find(type);
  if (found == nullptr) throw std::logic_error(fmt::format("{} is not in the list {}", type, id));
  return *found;
}

std::string_view name_of(UnitKind kind) { return kind_names().at(static_cast<std::size_t>(kind)); }

ArmyList read_army_list(const std::string& id, const WrittenList& written, const Regions& regions) {
  constexpr std::size_t most_types = 200;
  if (written.lines.size() > most_types)
    written.whole.refuse(fmt::format("a list can have {} units at most.", most_types));
  ArmyList list{.id = id, .name = written.name};
  std::vector<const Input*> unit_lines;
  for (const Input& line : written.lines) {
    UnitType type = read_unit_type(line, regions);
    if (list.find(type.name) != nullptr) line.refuse(fmt::format("{} is in this list twice.", type.name));
    if (type.kind != UnitKind::general) {
      list.units.push_back(std::move(type));
      unit_lines.push_back(&line);
    } else if (list.general.name.empty()) {
      list.general = std::move(type);
    } else {
      line.refuse("this list has a general already.");
    }
  }
  if (list.general.name.empty())
    written.whole.refuse(fmt::format("the list {} needs a unit of the kind \"general\".", id));
  std::vector<std::string_view> names;
  std::ranges::transform(list.units, std::back_inserter(names), &UnitType::name);
  for (std::size_t i = 0; i < list.units.size(); ++i) {
    if (const auto shared = unit_lines[i]->find("counts_as"))
      list.units[i].counts_as = names[shared->one_of(names)];
  }
  return list;
}

}  // namespace cursus::tabletop
