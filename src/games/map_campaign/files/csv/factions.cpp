#include <algorithm>
#include <array>
#include <set>

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include "cursus/core/seat.hpp"
#include "cursus/core/wording.hpp"
#include "cursus/tabletop/list_sheet.hpp"
#include "cursus/text/ids.hpp"
#include "cursus/text/saved.hpp"
#include "cursus/text/tokens.hpp"
#include "games/map_campaign/files/csv/sheet.hpp"
#include "games/map_campaign/files/csv/tables.hpp"

namespace cursus::map_campaign::csv {
namespace {

/// In the order in which they go to factions that have chosen none.
constexpr auto named_colours = std::to_array<std::pair<std::string_view, std::string_view>>({
    {"red", "#c0392b"},         {"blue", "#2f6fd6"},       {"green", "#2e8b45"},
    {"yellow", "#f0d830"},      {"purple", "#6a2c91"},     {"orange", "#e68a00"},
    {"black", "#2b2b2b"},       {"pink", "#e79ac0"},       {"teal", "#1f9a94"},
    {"brown", "#7a4b26"},       {"white", "#f7f7f7"},      {"navy", "#1b2a66"},
    {"lime", "#9acd32"},        {"maroon", "#7a1530"},     {"cyan", "#4fd2e6"},
    {"grey", "#858585"},        {"magenta", "#cc2fa8"},    {"olive", "#75751f"},
    {"gold", "#c9a227"},        {"violet", "#9a7fd9"},     {"silver", "#c0c0c0"},
    {"crimson", "#c4143c"},     {"scarlet", "#e62e1f"},    {"turquoise", "#30c9bb"},
    {"indigo", "#3f2d8a"},      {"tan", "#d2b48c"},        {"cream", "#f5ebc8"},
    {"sky-blue", "#87c3eb"},    {"light-blue", "#a3cdee"}, {"dark-blue", "#173a80"},
    {"light-green", "#9bdc8f"}, {"dark-green", "#17522a"}, {"dark-red", "#801515"},
    {"gray", "#858585"},
});

/// As "#rrggbb". Empty if it is no colour.
std::string colour_in(const std::string& cell) {
  const std::string word = text::id_of(cell);
  const auto* const named =
      std::ranges::find(named_colours, word, &std::pair<std::string_view, std::string_view>::first);
  if (named != named_colours.end()) return std::string(named->second);
  if (word.find_first_not_of("0123456789abcdef") != std::string::npos) return "";
  if (word.size() == 3 && cell.starts_with('#'))
    return {'#', word[0], word[0], word[1], word[1], word[2], word[2]};
  return word.size() == 6 ? '#' + word : "";
}

/// Nothing if they cannot be read, which their own reader reports.
std::optional<Names> names_of_lists(const Files& files) {
  Names names;
  const auto add = [&](const std::string& id, const std::string& name) {
    for (const std::string& spelling : {id, name}) names.add(spelling, {id, name});
  };
  try {
    if (const auto sheet = files.find("lists.csv"); sheet != files.end()) {
      const text::Table table =
          text::read_table(text::decoded(sheet->second, sheet->first), text::list_columns(), sheet->first);
      for (const Row& row : table.rows) {
        const std::string name = table.cell(row, "List");
        const std::string id = tabletop::list_id(name);
        if (!id.empty()) add(id, name);
        if (!id.empty() && !table.cell(row, "List name").empty()) add(id, table.cell(row, "List name"));
      }
    }
    if (const auto file = files.find("lists.json"); file != files.end()) {
      const Json json = parse_json(file->second, file->first);
      for (const auto& [id, list] : Input(json, file->first).members("lists"))
        add(id, list.text_or("name", id));
    }
  } catch (const Refusal&) {
    return std::nullopt;
  }
  return names;
}

class FactionsReader {
 public:
  FactionsReader(const Files& files, const Json& map, Faults& faults)
      : sheet_(files, "factions.csv", text::faction_columns(), most_factions, faults),
        map_(map, "map.json"),
        lists_(names_of_lists(files)),
        has_lists_(files.contains("lists.csv") || files.contains("lists.json")) {
    for (const char* kind : {"territories", "seas"}) {
      for (const auto& [id, place] : map_.members(kind)) {
        const Names::Bearer bearer{id, place.text_or("name", id)};
        for (const std::string& spelling : {id, bearer.name}) places_.add(spelling, bearer);
        for (const std::string& alias : place.texts("aliases")) places_.add(alias, bearer);
        if (kind == std::string_view("seas")) seas_[id] = place.flag("deep");
        has_map_ = true;
      }
    }
  }

  Json read() {
    sheet_.require("Homes", "the names of each faction's homes, the capital first");
    for (const Row& row : sheet_.rows()) colours_.try_emplace(colour_in(sheet_.cell(row, "Colour")), &row);
    Json factions = Json::object();
    for (const Row& row : sheet_.rows()) {
      const std::string id = sheet_.id(row);
      if (id.empty()) continue;
      Json faction = named(row, id);
      const bool has_own_name = faction.contains("name");
      faction["colour"] = colour_of(row);
      add_list(row, faction);
      if (const std::string type = text::id_of(sheet_.cell(row, "Type")); !type.empty())
        faction["type"] = type;
      if (const auto command = sheet_.whole_number(row, "Command", 2, 12)) faction["command"] = *command;
      if (has_map_) add_start(row, faction);
      if (has_own_name && !faction["homes"].empty()) factions[id] = std::move(faction);
    }
    return factions;
  }

 private:
  Json named(const Row& row, const std::string& id) {
    const Names::Bearer bearer{id, sheet_.name(row), row.line};
    Json faction = Json::object();
    if (id == coordinator_seat || id == spectator_seat || id == "none") {
      sheet_.fault(row, "Faction",
                   fmt::format("A faction cannot be called {}. Give it another name.", bearer.name));
    } else if (names_.add(sheet_, row, "Faction", bearer.name, bearer)) {
      faction["name"] = bearer.name;
    }
    const std::string adjective = sheet_.cell(row, "Adjective");
    if (!adjective.empty() && names_.add(sheet_, row, "Adjective", adjective, bearer))
      faction["adjective"] = adjective;
    for (const std::string& alias : sheet_.aliases(row)) {
      if (names_.add(sheet_, row, "Aliases", alias, bearer)) faction["aliases"].push_back(alias);
    }
    return faction;
  }

  std::string colour_of(const Row& row) {
    const std::string written = sheet_.cell(row, "Colour");
    std::string colour = colour_in(written);
    if (!colour.empty()) {
      if (const Row* first = colours_.at(colour); first != &row)
        sheet_.fault(row, "Colour",
                     fmt::format("{} has the same colour as {}.", sheet_.name(row), sheet_.name(*first)),
                     true);
      return colour;
    }
    if (!written.empty()) {
      sheet_.fault(row, "Colour",
                   fmt::format("{} has {}, and needs a colour such as red or #b03a2e.", sheet_.name(row),
                               quoted_briefly(written)));
    }
    for (const auto& [word, spare] : named_colours) {
      if (colours_.try_emplace(std::string(spare), &row).second) return std::string(spare);
    }
    return std::string(named_colours.at(static_cast<std::size_t>(row.line) % named_colours.size()).second);
  }

  /// With no word from the club, it has the list of its own name, or else the only one.
  void add_list(const Row& row, Json& faction) {
    const std::string written = sheet_.cell(row, "List");
    if (!lists_ || (written.empty() && !has_lists_)) return;
    const Names::Bearer* list = lists_->find(written.empty() ? sheet_.name(row) : written);
    if (list == nullptr && written.empty() && !sheet_.has("List")) list = lists_->only_bearer();
    if (list != nullptr) {
      faction["list"] = list->id;
    } else if (written.empty()) {
      sheet_.fault(row, "List", fmt::format("{} has no list, so its armies are points.", sheet_.name(row)),
                   true);
    } else {
      sheet_.fault(
          row, "List",
          fmt::format(
              "{} has the list {}, {}", sheet_.name(row), quoted_briefly(written),
              has_lists_
                  ? "which is not among the army lists." + lists_->hint_for(written)
                  : "but the pack has no lists.csv. Add one, or leave this blank for armies as points."));
    }
  }

  std::vector<const Names::Bearer*> places_in(const Row& row, std::string_view column, bool seas) {
    std::vector<const Names::Bearer*> found;
    for (const auto& [written, place] : places_.in_cell(sheet_.cell(row, column))) {
      const auto refuse = [&, &name = written](std::string_view why) {
        sheet_.fault(row, column,
                     fmt::format("{} has {}, which is {}", sheet_.name(row), quoted_briefly(name), why));
      };
      if (place == nullptr) {
        refuse("not one of the places." + places_.hint_for(written));
      } else if (seas_.contains(place->id) != seas) {
        refuse(seas ? "not a sea." : "a sea.");
      } else if (seas && seas_.at(place->id)) {
        refuse("deep water, where no fleet goes.");
      } else {
        found.push_back(place);
      }
    }
    return found;
  }

  void add_start(const Row& row, Json& faction) {
    const std::string name = sheet_.name(row);
    if (sheet_.has("Homes") && sheet_.cell(row, "Homes").empty())
      sheet_.fault(row, "Homes", fmt::format("{} has no home. It needs at least a capital.", name));
    std::vector<std::string> homes;
    for (const Names::Bearer* home : places_in(row, "Homes", false)) {
      const auto [held, is_new] = homes_.try_emplace(home->id, &row);
      if (is_new) homes.push_back(home->id);
      if (held->second == &row) continue;
      sheet_.fault(row, "Homes",
                   fmt::format("{} cannot be a home of both {} and {}.", home->name,
                               sheet_.name(*held->second), name));
    }
    faction["homes"] = homes;
    homes.resize(std::min<std::size_t>(homes.size(), 2));
    if (!sheet_.cell(row, "Armies").empty()) homes = armies_of(row);
    faction["armies"] = homes;
    const std::vector<const Names::Bearer*> seas = places_in(row, "Fleet", true);
    if (seas.size() > 1)
      sheet_.fault(row, "Fleet", fmt::format("{} starts with one fleet at most, so name one sea.", name));
    if (!seas.empty()) faction["fleet"] = seas.front()->id;
  }

  std::vector<std::string> armies_of(const Row& row) {
    constexpr std::size_t most_armies = 20;
    std::vector<std::string> armies;
    for (const Names::Bearer* place : places_in(row, "Armies", false)) armies.push_back(place->id);
    if (armies.size() <= most_armies) return armies;
    sheet_.fault(row, "Armies",
                 fmt::format("{} can start with {} armies at most.", sheet_.name(row), most_armies));
    return {};
  }

  Sheet sheet_;
  Input map_;
  std::optional<Names> lists_;
  bool has_lists_;
  bool has_map_ = false;
  Names places_;
  Names names_;
  std::map<std::string, bool> seas_;  ///< whether each is deep
  std::map<std::string, const Row*> colours_;
  std::map<std::string, const Row*> homes_;
};

}  // namespace

Json read_factions(const Files& files, const Json& map, Faults& faults) {
  return FactionsReader(files, map, faults).read();
}

}  // namespace cursus::map_campaign::csv
