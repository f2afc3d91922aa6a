// An army list from wm-selector: "units" by name, each with a "type", a "size", "points" and a profile.

#include <algorithm>

#include <nlohmann/json.hpp>

#include "cursus/core/json.hpp"
#include "cursus/text/ids.hpp"
#include "packs/tables.hpp"

namespace cursus::packs {
namespace {

/// A figure may be a number, or text such as "2/1".
std::string figure_of(const Input& unit, std::string_view key) {
  const auto value = unit.find(key);
  if (!value) return "";
  std::string figure = value->json().is_number() ? value->json().dump() : value->text();
  return text::is_blank_cell(figure) ? "" : figure;
}

/// The first of "9/10" or "3+1". Empty for none above 0.
std::string count_of(const Input& unit, std::string_view key, std::string_view other_key = "") {
  std::string figure = figure_of(unit, key);
  if (figure.empty()) figure = figure_of(unit, other_key);
  figure.erase(0, figure.starts_with('+') ? 1 : 0);
  figure.resize(std::min(figure.find_first_not_of("0123456789"), figure.size()));
  return figure == "0" ? "" : figure;
}

std::string kind_in_list(const std::string& type, bool commands, bool& has_general) {
  const std::string word = text::id_of(type);
  if (word == "general") return std::exchange(has_general, true) ? "leader" : "general";
  if (word == "chariots" || word == "elephants") return word.substr(0, word.size() - 1);
  return type.empty() ? (commands ? "leader" : "infantry") : type;
}

}  // namespace

bool is_selector_list(std::string_view json) {
  if (json.size() > text::most_table_bytes || json.find("\"units\"") == std::string_view::npos) return false;
  try {
    const Json list = parse_json(json, "");
    return list.is_object() && list.contains("name") && list.value("units", Json()).is_object();
  } catch (const Refusal&) {
    return false;
  }
}

text::Table selector_list(std::string_view json, const std::string& source) {
  const Json parsed = parse_json(json, source);
  const Input list(parsed, source);
  if (!list.has("units"))
    list.refuse("this is not a list from wm-selector, which has a \"name\" and \"units\".");
  auto units = list.at("units").members();
  if (units.size() > text::most_table_rows) list.at("units").refuse("there are too many.", Cause::too_large);
  std::ranges::stable_sort(units, {},
                           [](const auto& unit) { return unit.second.number_or("order", 0, -9999, 9999); });
  text::Table table{.headings = {"List", "Unit", "Kind", "Points", "Stands", "Min", "Max", "Command",
                                 "Unreliable", "One in army", "Attack", "Range", "Hits", "Armour",
                                 "Special"}};
  bool has_general = false;
  for (const auto& [name, unit] : units) {
    // One with no points comes only with another unit.
    if (count_of(unit, "points").empty()) continue;
    std::string special;
    for (const std::string& rule : unit.texts("specialRules"))
      special.append(special.empty() ? "" : ", ").append(rule);
    const std::string command = count_of(unit, "command");
    const std::string kind = kind_in_list(unit.text_or("type", ""), !command.empty(), has_general);
    const bool is_general = kind == "general";
    table.rows.push_back(
        {static_cast<int>(table.rows.size()) + 2,
         {list.at("name").text(), name, kind, count_of(unit, "points"), count_of(unit, "size"),
          is_general ? "" : count_of(unit, "min"), is_general ? "" : count_of(unit, "max", "armyMax"),
          command, special.find("Unreliable") != std::string::npos ? "yes" : "",
          !is_general && count_of(unit, "armyMax") == "1" ? "yes" : "", figure_of(unit, "attack"),
          figure_of(unit, "range"), figure_of(unit, "hits"), figure_of(unit, "armour"), special}});
  }
  return table;
}

}  // namespace cursus::packs
