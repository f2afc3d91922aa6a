#include "cursus/tabletop/army_list.hpp"

#include <algorithm>

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "cursus/text/tokens.hpp"

namespace cursus::tabletop {
namespace {

const std::vector<std::string_view>& kind_names() {
  static const std::vector<std::string_view> names{
      "infantry", "cavalry", "chariot", "elephant", "artillery", "other", "general", "leader", "subordinate"};
  return names;
}

/// A kind of the club's own is a character if it has a command, and else troops.
void read_kind(const Input& input, UnitType& type) {
  type.kind_name = input.text_or("kind", "");
  std::string word = text::folded(type.kind_name);
  const std::vector<std::string_view>& names = kind_names();
  if (word.ends_with('s')) word.pop_back();
  const auto known = std::ranges::find(names, word);
  if (known != names.end()) {
    type.kind = static_cast<UnitKind>(known - names.begin());
    type.kind_name = word;
    return;
  }
  if (is_a_slip_for(word, names)) static_cast<void>(input.at("kind").one_of(names));
  type.kind = input.find("command") ? UnitKind::subordinate : UnitKind::other;
}

UnitType read_unit_type(const Input& input, const Regions& regions) {
  input.only({"name", "kind", "points", "stands", "min", "max", "recruit", "counts_as", "command",
              "unreliable", "one_in_army", "one_in_faction", "profile"});
  UnitType type{.name = input.at("name").text(),
                .stands = input.number_or("stands", 1, 1, 999),
                .min = input.number_or("min", 0, 0, 99),
                .unreliable = input.flag("unreliable"),
                .one_in_army = input.flag("one_in_army"),
                .one_in_faction = input.flag("one_in_faction")};
  read_kind(input, type);
  type.points = input.at("points").number(type.kind == UnitKind::general ? 0 : 1, 99999);
  for (const Input& column : input.items("profile")) {
    const std::vector<Input> pair = column.items();
    if (pair.size() != 2) column.refuse(R"(needs a heading and a value, as in ["Attack", "3"].)");
    type.profile.emplace_back(pair[0].text(), pair[1].text());
  }
  if (type.name.empty()) input.at("name").refuse("cannot be empty.");
  for (const Input& region : input.at("recruit").items())
    type.recruit.emplace_back(regions[region.one_of(regions)]);
  if (const auto max = input.find("max")) type.max = max->number(std::max(type.min, 1), 99);
  if (type.is_character()) type.command = input.number_or("command", plain_general().command, 2, 12);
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

std::string profile_of(const UnitType& type) {
  std::vector<std::string> parts;
  if (!type.kind_name.empty() && std::ranges::count(kind_names(), type.kind_name) == 0)
    parts.push_back(type.kind_name);
  for (const auto& [heading, value] : type.profile) parts.push_back(fmt::format("{} {}", heading, value));
  return fmt::to_string(fmt::join(parts, ", "));
}

UnitType plain_general() {
  return {.name = "General",
          .kind = UnitKind::general,
          .stands = 1,
          .recruit = {"anywhere"},
          .command = 9,
          .kind_name = "general"};
}

bool is_a_slip_for(std::string_view word, const std::vector<std::string_view>& known) {
  constexpr std::size_t shortest = 6;
  return std::ranges::any_of(known, [&](std::string_view right) {
    if (std::max(word.size(), right.size()) < shortest) return false;
    // What is left between their common start and their common end.
    std::string_view typed = word;
    for (; !typed.empty() && right.starts_with(typed.front()); right.remove_prefix(1)) typed.remove_prefix(1);
    for (; !typed.empty() && right.ends_with(typed.back()); right.remove_suffix(1)) typed.remove_suffix(1);
    return std::max(typed.size(), right.size()) == 1 ||
           (typed.size() == 2 && std::ranges::is_permutation(typed, right));
  });
}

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
  if (list.general.name.empty() && !written.needs_general) list.general = plain_general();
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
