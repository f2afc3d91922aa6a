#include "app/pack_check.hpp"

#include <algorithm>
#include <set>

#include <fmt/core.h>

#include "cursus/core/bots.hpp"
#include "cursus/core/wording.hpp"
#include "cursus/render/map.hpp"
#include "cursus/render/markdown.hpp"

namespace cursus::app {
namespace {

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

void survey_map(const Json& map, PackReport& report) {
  const Json territories = map.value("territories", Json::object());
  if (territories.empty()) return;
  Json places = map.value("seas", Json::object());
  report.facts.push_back(fmt::format("Its map has {} territories and {}.", territories.size(),
                                     counted(static_cast<int>(places.size()), "sea")));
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
  report.warnings.push_back(fmt::format("No way by land or sea leads from {} to {}.",
                                        home->at("name").get<std::string>(), listed(cut_off, "or")));
}

void try_drawing(const Rules& rules, const Game& game, const Files& pack, PackReport& report) {
  const host::Scene scene{.name = report.name, .atlas = rules.atlas(), .board = game.pages().board()};
  if (!scene.has_map()) return;
  static_cast<void>(render::map_svg(scene));
  if (scene.atlas->roads.empty() && scene.atlas->lanes.empty()) return;
  if (pack.contains("drawing.json")) {
    report.warnings.emplace_back("drawing.json lacks some of the map's places, so it is not used.");
  }
  report.facts.emplace_back("The map is drawn as discs and roads, from each place's position.");
}

void try_bots(const Rules& rules, const Setup& setup, PackReport& report) {
  constexpr int turns = 30;
  const Playout game = play_out(rules, {.setup = setup, .seed = 1, .most_turns = turns});
  report.facts.push_back(fmt::format("Bots played {} of it.", counted(game.turns, "turn")));
}

}  // namespace

PackReport check_pack(const ChosenRules& chosen, const Setup& setup) {
  const auto rules = chosen.rule_set.read_pack(chosen.pack);
  const Prospectus prospectus = rules->prospectus();
  PackReport report{.name = prospectus.name};
  KeyedDice dice = seeded_dice(1, "");
  for (const Preset& preset : prospectus.presets)
    static_cast<void>(rules->start({.preset = preset.id}, dice));
  const std::unique_ptr<Game> game = rules->start(setup, dice).game;

  std::vector<std::string> names;
  std::ranges::transform(prospectus.factions, std::back_inserter(names), &Banner::name);
  report.facts.push_back(fmt::format("Its factions are {}.", listed(names)));
  survey_map(game->map(), report);
  try_drawing(*rules, *game, chosen.pack, report);
  if (chosen.pack.contains("lists.csv") && chosen.pack.contains("lists.json"))
    report.facts.emplace_back("Each list in lists.csv takes the place of one with its id in lists.json.");
  if (const auto book = chosen.pack.find("rulebook.md"); book != chosen.pack.end()) {
    static_cast<void>(render::fill_rulebook(book->second, game->pages().rulebook_values()));
  } else {
    report.warnings.emplace_back("There is no rulebook.md, so the players will have no page of rules.");
  }
  if (!game->over() && game->advice(game->seats().front())) try_bots(*rules, setup, report);
  return report;
}

}  // namespace cursus::app
