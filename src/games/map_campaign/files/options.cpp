#include "games/map_campaign/files/options.hpp"

#include <array>

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "cursus/core/days.hpp"
#include "cursus/core/strings.hpp"
#include "cursus/text/numbers.hpp"
#include "games/map_campaign/files/ids.hpp"
#include "games/map_campaign/model/queries.hpp"

namespace cursus::map_campaign {
namespace {

Json limit_json(const std::optional<int>& limit) { return limit ? Json(*limit) : Json(); }

constexpr std::array<std::string_view, 3> ways_to_win{"territories", "worth", "places"};

std::vector<PlaceId> territories_named(const Pack& pack, const std::string& names) {
  std::vector<PlaceId> places;
  for (const std::string& name : between_commas(names == "none" ? "" : names)) {
    const Json written = name;
    const PlaceId place = read_territory(pack, Input(written, "The option victory_places"));
    if (!contains(places, place)) places.push_back(place);
  }
  return places;
}

/// The options that 0.1.0 lacked. Returns whether the key is one of them.
bool set_later_option(const Pack& pack, Options& options, const tabletop::Setting& setting) {
  const auto [key, value] = setting;
  if (key == "overrun") {
    options.overrun = setting.limit(2, 9);
  } else if (key == "musters") {
    options.musters_at_homes = setting.is_second("anywhere", "homes");
  } else if (key == "raids") {
    options.raids = setting.is_second("none", "on");
  } else if (key == "date_weeks") {
    options.date_weeks = setting.number(1, 12);
  } else if (key == "march") {
    options.march = setting.number(1, 9);
  } else if (key == "capture") {
    options.capture_on_entry = setting.is_second("subjugation", "entry");
  } else if (key == "support") {
    options.support = setting.number(0, pack.figures.points_per_cu * pack.figures.side_most_cu);
  } else if (key == "victory_by") {
    const auto* const way = std::ranges::find(ways_to_win, value);
    if (way == ways_to_win.end()) setting.refuse("territories, worth or places");
    options.victory_by = static_cast<VictoryBy>(way - ways_to_win.begin());
  } else if (key == "victory_places") {
    options.victory_places = territories_named(pack, std::string(value));
  } else {
    return false;
  }
  return true;
}

Json later_options_json(const Pack& pack, const Options& options) {
  std::vector<std::string_view> places;
  places.reserve(options.victory_places.size());
  for (const PlaceId place : options.victory_places) places.emplace_back(pack[place].id);
  return {{"overrun", limit_json(options.overrun)},
          {"musters", options.musters_at_homes ? "homes" : "anywhere"},
          {"raids", options.raids ? "on" : "none"},
          {"date_weeks", options.date_weeks},
          {"march", options.march},
          {"capture", options.capture_on_entry ? "entry" : "subjugation"},
          {"support", options.support},
          {"victory_by", ways_to_win.at(static_cast<std::size_t>(options.victory_by))},
          {"victory_places", places.empty() ? Json() : Json(fmt::to_string(fmt::join(places, ", ")))}};
}

}  // namespace

void set_option(const Pack& pack, Options& options, const std::string& key, const std::string& value) {
  const tabletop::Setting setting{key, value};
  if (key == "battles") {
    options.dice_battles = setting.is_second("tabletop", "dice");
  } else if (key == "victory") {
    options.victory = text::number_from_digits(value).value_or(0);
    // Worth can pass the number of territories, so require_victory_in_reach has the upper limit.
    if (options.victory < 1) static_cast<void>(setting.number(1, territories_in_play(pack)));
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
  } else if (!set_later_option(pack, options, setting) && !options.optional_rules.set(key, value)) {
    setting.refuse_key({"battles", "victory", "years", "ends", "fleet_roll", "sieges", "games_cap", "overrun",
                        "musters", "raids", "date_weeks", "march", "capture", "support", "victory_by",
                        "victory_places", "coordinator", "first_turn_bonus", "failed_order_move"});
  }
}

Options choose_options(const Pack& pack, const std::string& preset, const Settings& chosen) {
  Options options;
  for (const auto& [key, value] : tabletop::settings_of(pack.options, pack.presets, preset, chosen))
    set_option(pack, options, key, value);
  return options;
}

void require_victory_in_reach(const Pack& pack, const Options& options) {
  const int most = options.victory_by == VictoryBy::worth ? most_to_win : territories_in_play(pack);
  static_cast<void>(tabletop::Setting{"victory", std::to_string(options.victory)}.number(1, most));
  if (options.victory_by == VictoryBy::places && options.victory_places.empty())
    throw Refusal(Cause::impossible, "For victory by places, name them in the option victory_places.");
}

Json options_json(const Pack& pack, const Options& options) {
  Json json = options.optional_rules.settings();
  json["battles"] = options.dice_battles ? "dice" : "tabletop";
  json["victory"] = options.victory;
  json["years"] = limit_json(options.years);
  json["ends"] = options.ends ? Json(iso_day(Day(options.ends->time_since_epoch()))) : Json();
  json["fleet_roll"] = options.fleet_roll_at_or_under ? "at_or_under" : "under";
  json["sieges"] = options.siege_points ? "points" : "table";
  json["games_cap"] = limit_json(options.games_cap);
  json["coordinator"] = options.coordinator ? Json(pack[*options.coordinator].id) : Json();
  if (pack.players) json["players"] = *pack.players;
  if (!pack.start.empty()) json["start"] = pack.start;
  json.update(later_options_json(pack, options));
  return json;
}

Json stored_options_json(const Pack& pack, const Options& options) {
  Json json = options_json(pack, options);
  const Json unset = later_options_json(pack, {});
  for (const auto& option : unset.items()) {
    if (json[option.key()] == option.value()) json.erase(option.key());
  }
  return json;
}

Options read_options(const Pack& pack, const Input& input) {
  Options options;
  for (const auto& [key, value] : input.members()) {
    if (value.json().is_null() || key == "players" || key == "start") continue;
    set_option(pack, options, key, value.json().is_string() ? value.text() : value.json().dump());
  }
  return options;
}

}  // namespace cursus::map_campaign
