#include <array>

#include "games/map_campaign/files/ids.hpp"
#include "games/map_campaign/files/pack_file.hpp"

namespace cursus::map_campaign {
namespace {

struct FigureKey {
  std::string_view key;
  int Figures::* member;
  int least;
  int most;
  bool needed = true;
};

constexpr std::array figure_keys{
    FigureKey{"first_year", &Figures::first_year, 1, 9999},
    FigureKey{"starting_rp", &Figures::starting_rp, 0, 999},
    FigureKey{"starting_army_cu", &Figures::starting_army_cu, 1, 30},
    FigureKey{"starting_fleet_cu", &Figures::starting_fleet_cu, 1, 30},
    FigureKey{"capital_stronghold", &Figures::capital_stronghold, 0, 20},
    FigureKey{"points_per_cu", &Figures::points_per_cu, 1, 99999, false},
    FigureKey{"army_most_cu", &Figures::army_most_cu, 1, 30},
    FigureKey{"new_army_least_cu", &Figures::new_army_least_cu, 1, 30},
    FigureKey{"minimums_from_cu", &Figures::minimums_from_cu, 1, 99},
    FigureKey{"double_limits_from_cu", &Figures::double_limits_from_cu, 1, 99},
    FigureKey{"blunder", &Figures::blunder, 3, 13},
    FigureKey{"hazard_blunder", &Figures::hazard_blunder, 3, 13},
    FigureKey{"hazard_command_penalty", &Figures::hazard_command_penalty, 0, 6},
    FigureKey{"hazard_attrition_bonus", &Figures::hazard_attrition_bonus, 0, 6},
    FigureKey{"pirate_cv", &Figures::pirate_cv, 2, 12},
    FigureKey{"side_most_cu", &Figures::side_most_cu, 1, 30},
    FigureKey{"militia_cu", &Figures::militia_cu, 0, 5},
    FigureKey{"disrupt_on", &Figures::disrupt_on, 2, 6},
    FigureKey{"destroy_on", &Figures::destroy_on, 2, 6},
    FigureKey{"general_dies_on", &Figures::general_dies_on, 2, 7},
    FigureKey{"siege_hit_on", &Figures::siege_hit_on, 2, 6},
    FigureKey{"siege_train_hit_on", &Figures::siege_train_hit_on, 2, 6},
    FigureKey{"siege_most_levels", &Figures::siege_most_levels, 1, 20},
    FigureKey{"subjugate_on", &Figures::subjugate_on, 2, 6},
    FigureKey{"resist_on", &Figures::resist_on, 2, 7},
    FigureKey{"stronghold_most", &Figures::stronghold_most, 1, 20},
    FigureKey{"xp_for_win", &Figures::xp_for_win, 0, 99},
    FigureKey{"xp_for_loss", &Figures::xp_for_loss, 0, 99},
    FigureKey{"xp_for_reward", &Figures::xp_for_reward, 1, 99},
    FigureKey{"hand_limit", &Figures::hand_limit, 1, 20},
    FigureKey{"first_draw", &Figures::first_draw, 0, 20},
    FigureKey{"yearly_draw", &Figures::yearly_draw, 0, 20},
    FigureKey{"hours_to_dispute", &Figures::hours_to_dispute, 1, 9999},
    FigureKey{"hours_to_rule", &Figures::hours_to_rule, 1, 9999},
    FigureKey{"raid_prize", &Figures::raid_prize, 0, 99, false},
    FigureKey{"raid_prizes_a_year", &Figures::raid_prizes_a_year, 1, 99, false},
    FigureKey{"laurels_turns", &Figures::laurels_turns, 1, 99},
    FigureKey{"unit_lost_percent", &Figures::unit_lost_percent, 1, 100, false},
    FigureKey{"losers_unit_lost_percent", &Figures::losers_unit_lost_percent, 1, 100, false},
};

Figures read_figures(const Input& input) {
  std::vector<std::string_view> keys;
  keys.reserve(figure_keys.size());
  for (const FigureKey& figure : figure_keys) keys.push_back(figure.key);
  input.only(keys);
  Figures figures;
  for (const FigureKey& figure : figure_keys) {
    if (figure.needed || input.find(figure.key))
      figures.*figure.member = input.at(figure.key).number(figure.least, figure.most);
  }
  const auto at_most = [&](std::string_view key, std::string_view limit) {
    if (input.at(key).real() > input.at(limit).real())
      input.at(key).refuse(fmt::format("cannot be more than {}.", limit));
  };
  at_most("starting_army_cu", "army_most_cu");
  at_most("new_army_least_cu", "army_most_cu");
  at_most("capital_stronghold", "stronghold_most");
  at_most("disrupt_on", "destroy_on");
  return figures;
}

std::vector<AttritionColumn> read_attrition(const Input& input) {
  std::vector<AttritionColumn> columns;
  for (const Input& item : input.items()) {
    item.only({"from_cu", "losses"});
    const int least = columns.empty() ? 1 : columns.back().from_cu + 1;
    AttritionColumn column{.from_cu = item.at("from_cu").number(least, columns.empty() ? 1 : 99)};
    for (const Input& loss : item.items("losses")) column.losses.push_back(loss.number(0, 30));
    if (column.losses.empty()) item.refuse("needs the losses for rolls of 1, 2, 3 and so on.");
    columns.push_back(std::move(column));
  }
  if (columns.empty()) input.refuse("needs at least one column.");
  return columns;
}

std::vector<Upgrade> read_upgrades(const Input& input) {
  std::vector<Upgrade> upgrades;
  for (const Input& item : input.items()) {
    item.only({"name", "text", "points", "command"});
    const std::string name = read_name(item);
    if (std::ranges::find(upgrades, name, &Upgrade::name) != upgrades.end())
      item.refuse(name + " is here twice.");
    upgrades.push_back({.name = name,
                        .text = item.at("text").text(),
                        .points = item.at("points").number(0, 99999),
                        .command = item.number_or("command", 0, 0, 3)});
  }
  if (upgrades.size() != 6) input.refuse("needs six entries, one for each face of a die.");
  return upgrades;
}

}  // namespace

void read_tables(const Input& file, Pack& pack) {
  file.only({"figures", "attrition", "honours", "abilities", "laurels"});
  pack.figures = read_figures(file.at("figures"));
  pack.attrition = read_attrition(file.at("attrition"));
  pack.honours = read_upgrades(file.at("honours"));
  pack.abilities = read_upgrades(file.at("abilities"));
  for (const Input& item : file.at("laurels").items()) {
    pack.laurels.push_back(
        static_cast<Favour>(item.one_of({"nothing", "bonus", "honour", "ability", "card"})));
  }
  if (pack.laurels.empty()) file.at("laurels").refuse("needs the results of rolls of 1, 2, 3 and so on.");
}

}  // namespace cursus::map_campaign
