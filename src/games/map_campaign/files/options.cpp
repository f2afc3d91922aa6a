#include "games/map_campaign/files/options.hpp"

#include <fmt/core.h>
#include <nlohmann/json.hpp>

namespace cursus::map_campaign {
namespace {

Json limit_json(const std::optional<int>& limit) { return limit ? Json(*limit) : Json(); }

}  // namespace

void set_option(const Pack& pack, Options& options, const std::string& key, const std::string& value) {
  const tabletop::Setting setting{key, value};
  if (key == "battles") {
    options.dice_battles = setting.is_second("tabletop", "dice");
  } else if (key == "victory") {
    options.victory =
        setting.number(1, static_cast<int>(std::ranges::count(pack.places, false, &Place::is_sea)));
  } else if (key == "players") {
    throw Refusal(Cause::impossible, "The number of players can be chosen only when a campaign is founded.");
  } else if (key == "years") {
    options.years = setting.limit(1, 999);
  } else if (key == "ends") {
    options.ends = setting.date();
  } else if (key == "fleet_roll") {
    options.fleet_roll_at_or_under = setting.is_second("under", "at_or_under");
  } else if (key == "sieges") {
    options.siege_points = setting.is_second("table", "points");
  } else if (key == "games_cap") {
    options.games_cap = setting.limit(0, 999);
  } else if (key == "coordinator") {
    options.coordinator = find_id(pack.factions, value);
    if (!options.coordinator && value != "none") setting.refuse("the id of a faction, or none");
  } else if (!options.optional_rules.set(key, value)) {
    setting.refuse_key({"battles", "victory", "years", "ends", "fleet_roll", "sieges", "games_cap",
                        "coordinator", "first_turn_bonus", "failed_order_move"});
  }
}

Options choose_options(const Pack& pack, const std::string& preset, const Settings& chosen) {
  Options options;
  for (const auto& [key, value] : tabletop::settings_of(pack.options, pack.presets, preset, chosen))
    set_option(pack, options, key, value);
  return options;
}

void require_victory_in_reach(const Pack& pack, const Options& options) {
  static_cast<void>(
      tabletop::Setting{"victory", std::to_string(options.victory)}.number(1, territories_in_play(pack)));
}

Json options_json(const Pack& pack, const Options& options) {
  Json json = options.optional_rules.settings();
  json["battles"] = options.dice_battles ? "dice" : "tabletop";
  json["victory"] = options.victory;
  json["years"] = limit_json(options.years);
  json["ends"] = nullptr;
  if (options.ends) {
    const std::chrono::year_month_day day(*options.ends);
    json["ends"] = fmt::format("{}-{:02}-{:02}", static_cast<int>(day.year()),
                               static_cast<unsigned>(day.month()), static_cast<unsigned>(day.day()));
  }
  json["fleet_roll"] = options.fleet_roll_at_or_under ? "at_or_under" : "under";
  json["sieges"] = options.siege_points ? "points" : "table";
  json["games_cap"] = limit_json(options.games_cap);
  json["coordinator"] = options.coordinator ? Json(pack[*options.coordinator].id) : Json();
  if (pack.players) json["players"] = *pack.players;
  return json;
}

Options read_options(const Pack& pack, const Input& input) {
  Options options;
  for (const auto& [key, value] : input.members()) {
    if (value.json().is_null() || key == "players") continue;
    set_option(pack, options, key, value.json().is_string() ? value.text() : value.json().dump());
  }
  return options;
}

}  // namespace cursus::map_campaign
