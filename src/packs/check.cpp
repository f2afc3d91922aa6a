#include "cursus/packs/check.hpp"

#include <algorithm>
#include <set>

#include <fmt/core.h>

#include "cursus/core/bots.hpp"
#include "cursus/core/misreading.hpp"
#include "cursus/core/pack_file.hpp"
#include "cursus/core/wording.hpp"
#include "cursus/render/map.hpp"
#include "cursus/render/markdown.hpp"
#include "cursus/text/templates.hpp"

namespace cursus::packs {
namespace {

/// An engine whose own pack has army lists takes a club's tables and artwork too.
std::vector<std::string_view> files_read_by(const RuleSet& engine) {
  std::vector<std::string_view> known;
  for (const auto& file : engine.built_in_pack()) known.emplace_back(file.first);
  if (engine.built_in_pack().contains("lists.json"))
    known.insert(known.end(), {"house-rules.md", "lists.csv", "places.csv", "factions.csv", "shapes.json",
                               "picture.json", "map.png", "map.jpg"});
  return known;
}

void name_unknown_files(const Files& pack, const RuleSet& engine, Faults& faults) {
  const std::vector<std::string_view> known = files_read_by(engine);
  std::vector<std::string_view> missing = known;
  std::erase_if(missing, [&](std::string_view name) { return pack.contains(name); });
  const auto lacks = [&](std::string_view name) { return std::ranges::count(missing, name) > 0; };
  for (const auto& [table, json] :
       {std::pair("places.csv", "map.json"), std::pair("factions.csv", "factions.json")}) {
    if (pack.contains(table) && pack.contains(json))
      faults.push_back({.file = table,
                        .message = fmt::format("It is not read, as the pack has {}. Remove one.", json),
                        .warning = true});
    if (pack.contains(json)) std::erase(missing, table);
  }
  for (const auto& [name, content] : pack) {
    if (std::ranges::count(known, name) > 0) continue;
    auto meant = nearest(name, missing);
    if (!meant && name.ends_with(".csv") && lacks("lists.csv") && pack.contains("map.json"))
      meant = "lists.csv";
    if (meant) {
      faults.push_back({.message = fmt::format("A rule pack has no file {}. Did you mean \"{}\"?",
                                               quoted_briefly(name), *meant)});
    } else {
      // A club may keep notes and positions with its pack.
      faults.push_back({.file = name,
                        .message = "This file is no part of a pack. It is kept, and not read.",
                        .warning = true});
    }
  }
}

/// A table that is there and cannot be read is not missing too.
void drop_sequels(Faults& faults, const Faults& of_opening) {
  std::erase_if(faults, [&](const Fault& fault) {
    const std::string table = fault.file.substr(0, fault.file.find('.') + 1);
    return fault.message.starts_with("The pack has no " + table) &&
           std::ranges::any_of(of_opening, [&](const Fault& first) {
             return !first.warning && first.words().starts_with(table);
           });
  });
}

/// The places that can be reached from one, by land or by water that is not deep.
std::set<std::string> reach_of(const Json& places, const std::string& start) {
  std::set<std::string> reached{start};
  for (std::vector<std::string> fresh{start}; !fresh.empty();) {
    const Json& place = places.at(fresh.back());
    fresh.pop_back();
    for (const char* way : {"land", "bridges", "seas", "coasts"}) {
      for (const std::string next : place.value(way, Json::array())) {
        if (!places.at(next).value("deep", false) && reached.insert(next).second) fresh.push_back(next);
      }
    }
  }
  return reached;
}

void survey_map(const Json& map, Report& report) {
  const Json territories = map.value("territories", Json::object());
  if (territories.empty()) return;
  Json places = map.value("seas", Json::object());
  report.facts.push_back(
      fmt::format("Its map has {} territories{}.", territories.size(),
                  places.empty() ? "" : " and " + counted(static_cast<int>(places.size()), "sea")));
  places.update(territories);
  const auto home = std::find_if(territories.begin(), territories.end(),
                                 [](const Json& place) { return place.at("home_of").is_string(); });
  if (home == territories.end()) return;
  const std::set<std::string> reached = reach_of(places, home.key());
  std::vector<std::string> cut_off;
  for (const auto& [id, place] : territories.items()) {
    if (!reached.contains(id)) cut_off.push_back(place.at("name"));
  }
  if (cut_off.empty()) return;
  report.faults.push_back({.message = fmt::format("No way by land or sea leads from {} to {}.",
                                                  home->at("name").get<std::string>(), listed(cut_off, "or")),
                           .warning = true});
}

void try_drawing(const Game& game, const Files& pack, Report& report) {
  const host::Scene scene{.name = report.name, .atlas = report.rules->atlas(), .board = game.pages().board()};
  if (!scene.has_map()) return;
  static_cast<void>(render::map_svg(scene));
  bool drawn = pack.contains("drawing.json");
  if (drawn) {
    const PackFile drawing(pack, "drawing.json");
    drawn = std::ranges::all_of(scene.atlas->places, [&](const Atlas::Place& place) {
      const auto shapes = drawing.input().find(place.sea ? "seas" : "territories");
      return shapes && shapes->has(place.id);
    });
    if (!drawn)
      report.faults.push_back(
          {.message = "drawing.json lacks some of the map's places, so it is not used.", .warning = true});
  }
  if (pack.contains("picture.json")) {
    report.facts.emplace_back("The map is drawn on your picture.");
  } else if (!drawn && !pack.contains("shapes.json")) {
    report.facts.emplace_back("The map is drawn as regions, from the places' positions and borders.");
  }
}

void try_playing(const Files& pack, const Game& game, Report& report) {
  const Prospectus prospectus = report.rules->prospectus();
  KeyedDice dice = seeded_dice(1, "");
  for (const Preset& preset : prospectus.presets)
    static_cast<void>(report.rules->start({.preset = preset.id}, dice));
  std::vector<std::string> names;
  std::ranges::transform(prospectus.factions, std::back_inserter(names), &Banner::name);
  report.facts.push_back(fmt::format("Its factions are {}.", listed(names)));
  survey_map(game.map(), report);
  try_drawing(game, pack, report);
  if (pack.contains("lists.csv") && pack.contains("lists.json"))
    report.facts.emplace_back("Each list in lists.csv takes the place of one with its id in lists.json.");
  if (const auto book = pack.find("rulebook.md"); book != pack.end())
    static_cast<void>(text::fill_rulebook(book->second, game.pages().rulebook_values()));
}

}  // namespace

const RuleSet& engine_of(const Files& pack, const std::vector<RuleSet>& rule_sets) {
  std::vector<std::string_view> ids;
  std::ranges::transform(rule_sets, std::back_inserter(ids), &RuleSet::id);
  // A pack.json that cannot be read is the first engine's to complain of.
  const auto manifest = pack.find("pack.json");
  if (manifest == pack.end() || !Json::accept(manifest->second)) return rule_sets.front();
  const PackFile file(pack, "pack.json");
  const auto named = file.input().find("rules");
  return named ? rule_sets.at(named->one_of(ids)) : rule_sets.front();
}

Report read_and_check(const Opened& pack, const std::vector<RuleSet>& rule_sets) {
  Report report{.faults = pack.faults};
  try {
    const RuleSet& engine = engine_of(pack.files, rule_sets);
    name_unknown_files(pack.files, engine, report.faults);
    report.rules = engine.read_pack(pack.files);
    report.name = report.rules->prospectus().name;
    std::ranges::move(report.rules->faults(), std::back_inserter(report.faults));
  } catch (const Refusal& refusal) {
    add_faults(report.faults, refusal, pack.files);
  }
  drop_sequels(report.faults, pack.faults);
  for (Fault& fault : report.faults) {
    if (const auto origin = pack.origins.find(fault.file); origin != pack.origins.end())
      fault.file = origin->second;
  }
  if (stops_play(report.faults)) report.rules = nullptr;
  return report;
}

Report check_pack(const Opened& pack, const std::vector<RuleSet>& rule_sets, const Setup& setup) {
  Report report = read_and_check(pack, rule_sets);
  if (!report.rules) return report;
  try {
    KeyedDice dice = seeded_dice(1, "");
    try_playing(pack.files, *report.rules->start(setup, dice).game, report);
  } catch (const Misreading& misreading) {
    if (misreading.source() == setup.position_name) throw;
    add_faults(report.faults, misreading, pack.files);
  } catch (const Refusal& refusal) {
    add_faults(report.faults, refusal);
  }
  if (stops_play(report.faults)) report.rules = nullptr;
  return report;
}

}  // namespace cursus::packs
