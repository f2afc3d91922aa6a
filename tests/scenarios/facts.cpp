#include "scenarios/facts.hpp"

#include <algorithm>
#include <map>

#include <nlohmann/json.hpp>

#include "scenarios/case_file.hpp"

namespace cursus::scenarios {
namespace {

std::string id_of(std::string name) {
  for (char& letter : name) letter = letter == ' ' ? '-' : static_cast<char>(std::tolower(letter));
  return name;
}

/// The first object of a list that has these fields. If there is none and `make` is set, it is added.
Json* row_in(Json& list, const Json& fields, bool make) {
  for (Json& row : list) {
    const auto items = fields.items();
    if (std::all_of(items.begin(), items.end(),
                    [&](const auto& field) { return row.value(field.key(), Json()) == field.value(); }))
      return &row;
  }
  return make ? &list.emplace_back(fields) : nullptr;
}

/// In a `given`, ids are not dealt yet, so the faction's units are counted in the order of its forces.
Json* member_in(Json& position, const std::string& faction, const std::string& id, bool make) {
  int units = 0;
  int generals = 0;
  for (const char* list : {"armies", "garrisons"}) {
    for (Json& force : position[list]) {
      if (force["faction"] != faction) continue;
      if (force.contains("general") &&
          (make ? "g" + std::to_string(++generals) == id : force["general"]["id"] == id))
        return &force["general"];
      for (Json& unit : force["units"]) {
        if (make ? "u" + std::to_string(++units) == id : unit["id"] == id) return &unit;
      }
    }
  }
  return make ? nullptr : row_in(position["factions"][faction]["spare_generals"], {{"id", id}}, false);
}

/// What a fact speaks of: "rome Army-1 in Italia", "rome u1", "rome", "Bruttium", "battle in Syracuse".
Json* subject_in(Json& position, const std::string& subject, bool make) {
  const auto [who, place] = cut(subject, " in ");
  const auto [first, second] = cut(who, " ");
  if (first == "battle") return row_in(position["battles"], {{"at", id_of(place)}}, make);
  if (std::isupper(first.front()) != 0) return &position["territories"][id_of(who)];
  if (second.empty()) return &position["factions"][first];
  if (second == "garrison")
    return row_in(position["garrisons"], {{"faction", first}, {"at", id_of(place)}}, make);
  if (second.front() == 'u' || second.front() == 'g') return member_in(position, first, second, make);
  const bool army = second.starts_with("Army");
  Json* force = row_in(position[army ? "armies" : "fleets"], {{"faction", first}, {"name", second}}, make);
  // A Greek general's ability is left to chance, so his command is fixed unless the case says otherwise.
  if (make && army && !force->contains("general")) (*force)["general"] = {{"command", 9}};
  return force;
}

Json value_of(const std::string& key, const std::string& text) {
  static const std::vector<std::string> lists{"hand", "allies", "in_force", "lets_pass"};
  if (text == "none") return nullptr;
  if (std::ranges::find(lists, key) != lists.end()) return items_in(text, " ");
  if (text.empty()) return true;
  if (key == "date") return text;
  return std::isdigit(text.front()) != 0 && text.find("bc-") == std::string::npos ? Json(std::stoi(text))
                                                                                  : Json(text);
}

std::map<Json::json_pointer, Json> fields_of(const std::string& subject, const std::string& clauses) {
  std::map<Json::json_pointer, Json> fields;
  const bool force =
      subject.find("Army-") != std::string::npos || subject.find("Fleet-") != std::string::npos;
  if (const std::string place = cut(subject, " in ").second; force && !place.empty())
    fields[Json::json_pointer("/at")] = id_of(place);
  for (const std::string& clause : items_in(clauses, ",")) {
    auto [key, text] = cut(clause, " ");
    if (text == "CU") text = std::exchange(key, "cu");
    if (key == "command" && force) key = "general.command";
    const Json value = value_of(key, text);
    std::ranges::replace(key, '.', '/');
    fields[Json::json_pointer("/" + key)] = value;
  }
  return fields;
}

std::vector<std::string> types_named(const std::string& list) {
  std::vector<std::string> types;
  for (const std::string& item : items_in(list, ",")) {
    const auto [count, type] = cut(item, " ");
    types.insert(types.end(), std::stoul(count), type);
  }
  return types;
}

std::string roster_difference(Json* force, const std::string& list) {
  if (force == nullptr) return "there is no such force";
  std::vector<std::string> wanted = types_named(list);
  std::vector<std::string> found;
  for (Json& unit : (*force)["units"]) found.push_back(unit["type"]);
  std::ranges::sort(wanted);
  std::ranges::sort(found);
  return wanted == found ? "" : "it fields " + Json(found).dump();
}

}  // namespace

void make_true(Json& position, const std::string& fact) {
  if (fact.starts_with("turn ")) {
    position["turn"] = cut(fact, " ").second;
  } else if (const auto [force, list] = cut(fact, " fields "); !list.empty()) {
    Json& units = (*subject_in(position, force, true))["units"];
    for (const std::string& type : types_named(list)) units.push_back({{"type", type}});
  } else {
    const auto [subject, clauses] = cut(fact, " with ");
    Json* row = subject_in(position, subject, true);
    if (row == nullptr || clauses.empty()) throw std::runtime_error("cannot make true: " + fact);
    for (const auto& [pointer, value] : fields_of(subject, clauses)) (*row)[pointer] = value;
  }
}

std::string difference_from(Json position, const std::string& fact) {
  if (fact.starts_with("turn "))
    return position["turn"] == cut(fact, " ").second ? "" : position["turn"].dump();
  if (fact == "no battle") return position["battles"].empty() ? "" : position["battles"].dump();
  if (fact.ends_with(" has no garrison")) {
    const Json* garrison = row_in(position["garrisons"], {{"faction", cut(fact, " ").first}}, false);
    return garrison == nullptr ? "" : garrison->dump();
  }
  if (fact.ends_with(" is gone")) {
    const Json* row = subject_in(position, cut(fact, " is gone").first, false);
    return row == nullptr ? "" : row->dump();
  }
  if (const auto [force, list] = cut(fact, " fields "); !list.empty())
    return roster_difference(subject_in(position, force, false), list);

  const auto [subject, clauses] = cut(fact, " with ");
  Json* row = subject_in(position, subject, false);
  if (row == nullptr || row->is_null() || clauses.empty()) return "there is no such thing";
  std::string difference;
  for (const auto& [pointer, wanted] : fields_of(subject, clauses)) {
    const Json found = row->value(pointer, Json());
    if (wanted.is_null() ? !found.empty() && found != false : found != wanted)
      difference += pointer.to_string() + " is " + found.dump() + ". ";
  }
  return difference;
}

}  // namespace cursus::scenarios
