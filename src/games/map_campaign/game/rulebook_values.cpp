#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include "cursus/core/wording.hpp"
#include "cursus/text/numbers.hpp"
#include "games/map_campaign/battle/pieces.hpp"
#include "games/map_campaign/battle/points.hpp"
#include "games/map_campaign/files/options.hpp"
#include "games/map_campaign/game/campaign.hpp"
#include "games/map_campaign/game/prospectus.hpp"
#include "games/map_campaign/game/rulebook_tables.hpp"

// What fills the pack's rulebook.md.
namespace cursus::map_campaign {
namespace {

Json figures_for_rulebook(const Figures& f) {
  return {{"first_year", f.first_year},
          {"starting_rp", f.starting_rp},
          {"starting_army_cu", f.starting_army_cu},
          {"starting_fleet_cu", f.starting_fleet_cu},
          {"capital_stronghold", f.capital_stronghold},
          {"points_per_cu", f.points_per_cu},
          {"army_most_cu", f.army_most_cu},
          {"new_army_most_points", f.army_most_cu * f.points_per_cu},
          {"new_army_least_cu", f.new_army_least_cu},
          {"minimums_from_cu", f.minimums_from_cu},
          {"double_limits_from_cu", f.double_limits_from_cu},
          {"blunder", f.blunder},
          {"hazard_blunder", f.hazard_blunder},
          {"hazard_command_penalty", f.hazard_command_penalty},
          {"hazard_attrition_bonus", f.hazard_attrition_bonus},
          {"pirate_cv", f.pirate_cv},
          {"side_most_cu", f.side_most_cu},
          {"militia_cu", f.militia_cu},
          {"disrupt_on", f.disrupt_on},
          {"destroy_on", f.destroy_on},
          {"general_dies_on", f.general_dies_on},
          {"siege_hit_on", f.siege_hit_on},
          {"siege_train_hit_on", f.siege_train_hit_on},
          {"siege_most_levels", f.siege_most_levels},
          {"subjugate_on", f.subjugate_on},
          {"resist_on", f.resist_on},
          {"stronghold_most", f.stronghold_most},
          {"xp_for_win", f.xp_for_win},
          {"xp_for_loss", f.xp_for_loss},
          {"xp_for_reward", f.xp_for_reward},
          {"hand_limit", f.hand_limit},
          {"first_draw", f.first_draw},
          {"yearly_draw", f.yearly_draw},
          {"hours_to_dispute", f.hours_to_dispute},
          {"hours_to_rule", f.hours_to_rule},
          {"raid_prize", f.raid_prize},
          {"raid_prizes_a_year", f.raid_prizes_a_year},
          {"laurels_deadline", text::ordinal_words(f.laurels_turns)},
          {"draws_one", f.yearly_draw == 1},
          {"move_most", f.blunder - 1},
          {"single_limits_to_cu", f.double_limits_from_cu - 1},
          {"xp_to_share", 2 * f.xp_for_reward}};
}

/// How the text names some factions: as a type if they are all of it.
Json group_named(const Pack& pack, const std::vector<const Faction*>& factions) {
  const std::string& type = factions.front()->type;
  std::vector<std::string> names;
  std::vector<std::string> adjectives;
  for (const Faction* faction : factions) {
    names.push_back(faction->name);
    adjectives.push_back(faction->adjective);
  }
  const auto of_type = [&](const Faction* faction) { return faction->type == type; };
  if (!std::ranges::all_of(factions, of_type) ||
      std::ranges::count(pack.factions, type, &Faction::type) != std::ssize(factions)) {
    return {{"who", listed(names)}, {"kind", listed(adjectives, "or")}};
  }
  // "Romans" would be taken for the faction.
  const std::string kind = capitalised(type);
  const bool is_taken = std::ranges::count(pack.factions, kind, &Faction::adjective) > 0;
  return {{"who", is_taken ? "the " + kind + " type" : kind + "s"}, {"kind", kind}};
}

/// A trait's "usual" value, the "others" with who has each, and all that in "words". 0 is null.
Json trait_for_rulebook(const Pack& pack, int Traits::* trait) {
  std::map<int, std::vector<const Faction*>, std::greater<>> groups;
  for (const Faction& faction : pack.factions) groups[faction.traits.*trait].push_back(&faction);
  const int usual = std::ranges::max_element(groups, {}, [](const auto& group) {
                      return std::pair(group.second.size(), -group.first);
                    })->first;
  const auto figure = [](int value) { return value > 0 ? Json(value) : Json(); };
  Json others = Json::array();
  std::vector<std::string> exceptions;
  for (const auto& [value, factions] : groups) {
    if (value == usual) continue;
    Json& other = others.emplace_back(group_named(pack, factions));
    other["value"] = figure(value);
    exceptions.push_back(fmt::format("{} for {}", value > 0 ? std::to_string(value) : "none",
                                     other["who"].get<std::string>()));
  }
  return {{"usual", figure(usual)},
          {"others", others},
          {"words", fmt::format("{}{}", usual, exceptions.empty() ? "" : ", or " + listed(exceptions))}};
}

Json traits_for_rulebook(const Pack& pack) {
  const auto of = [&](int Traits::* trait) { return trait_for_rulebook(pack, trait); };
  return {{"new_cu", of(&Traits::new_cu)},
          {"pirate", of(&Traits::pirate)},
          {"upkeep", of(&Traits::upkeep)},
          {"pirate_upkeep", of(&Traits::pirate_upkeep)},
          {"stronghold", of(&Traits::stronghold)},
          {"stronghold_with_troops", of(&Traits::stronghold_with_troops)},
          {"siege_train", of(&Traits::siege_train)},
          {"games", of(&Traits::games)},
          {"temple", of(&Traits::temple)},
          {"cu_to_fortify", of(&Traits::cu_to_fortify)},
          {"recruits_a_season", of(&Traits::recruits_a_season)},
          {"fleet_cv", of(&Traits::fleet_cv)},
          {"general_abilities", of(&Traits::general_abilities)}};
}

Json options_for_rulebook(const Pack& pack, const Options& options) {
  const std::vector<Field> questions = prospectus_of(pack).questions;
  const auto cells = [&](Json values) {
    for (const auto& [key, value] : values.items()) {
      if (value.is_number()) value = value.dump();
      if (value.is_null()) value = "None";
      const auto question = std::ranges::find(questions, key, &Field::key);
      if (question == questions.end()) continue;
      for (const Field::Choice& choice : question->choices) {
        if (value == choice.value || (value == "None" && choice.value == "none")) value = choice.words;
      }
    }
    return values;
  };
  const Json chosen = options_json(pack, options);
  const Json written = options_json(pack, choose_options(pack, "", {}));
  Json values{
      {"options", chosen},
      {"dice_battles", options.dice_battles},
      {"at_or_under", options.fleet_roll_at_or_under},
      {"musters_at_homes", options.musters_at_homes},
      {"long_marches", options.march > 1},
      {"capture_on_entry", options.capture_on_entry},
      {"has_support", options.support > 0},
      {"by_territories", options.victory_by == VictoryBy::territories},
      {"goal", goal_in_words(pack, options)},
      {"has_rosters", has_rosters(pack)},
      {"casualty_rule", casualty_rule(pack)},
      {"points_rule", std::ranges::all_of(pack.factions, &Faction::has_roster) ? "" : points_rule(pack)},
      {"siege_points", options.siege_points},
      {"coordinator_plays", options.coordinator ? pack[*options.coordinator].name : ""},
      {"has_club", pack.presets.contains("club")}};
  for (const Field& question : questions) values["option_name"][question.key] = question.label;
  Json& columns = values["columns"];
  columns.push_back({{"heading", "As written"}, {"is", cells(written)}});
  for (const auto& preset : pack.presets) {
    columns.push_back({{"heading", "Preset `" + preset.first + "`"},
                       {"is", cells(options_json(pack, choose_options(pack, preset.first, {})))}});
  }
  if (chosen != written) columns.push_back({{"heading", "This campaign"}, {"is", cells(chosen)}});
  return values;
}

}  // namespace

Json values_for_rulebook(const Pack& pack, const State& state) {
  Json values = figures_for_rulebook(pack.figures);
  values.update(traits_for_rulebook(pack));
  values.update(options_for_rulebook(pack, state.options));
  values.update(rulebook_tables(pack, state));
  return values;
}

Json MapCampaign::rulebook_values() const { return values_for_rulebook(*pack_, state_); }

}  // namespace cursus::map_campaign
