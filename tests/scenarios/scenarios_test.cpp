#include <set>

#include <gmock/gmock.h>

#include "cursus/games/map_campaign.hpp"
#include "scenarios/player.hpp"

namespace cursus::scenarios {

// GoogleTest finds this by its name, to say which case failed.
void PrintTo(const Case& scenario, std::ostream* out) {
  *out << scenario.title;
}  // NOLINT(readability-identifier-naming)

namespace {

const std::vector<Case>& all_cases() {
  static const std::vector<Case> cases = cases_in("tests/scenarios/250bc");
  return cases;
}

const Files& built_in_pack() { return map_campaign::rule_set().built_in_pack(); }

class Scenario : public testing::TestWithParam<Case> {};

TEST_P(Scenario, Plays) {
  static const auto rules = map_campaign::rule_set().read_pack(built_in_pack());
  play(*rules, GetParam());
}

INSTANTIATE_TEST_SUITE_P(MapCampaign, Scenario, testing::ValuesIn(all_cases()));

/// 250 BC, but that only Carthage keeps its list, and a loser's unit is gone with its first stand.
Files pack_of_points() {
  Files files = built_in_pack();
  Json factions = Json::parse(files.at("factions.json"));
  for (const auto& faction : factions.items()) {
    if (faction.value().is_object() && faction.key() != "carthage") faction.value().erase("list");
  }
  files["factions.json"] = factions.dump();
  Json tables = Json::parse(files.at("tables.json"));
  tables["figures"]["losers_unit_lost_percent"] = 33;
  files["tables.json"] = tables.dump();
  return files;
}

class PointsScenario : public testing::TestWithParam<Case> {};

TEST_P(PointsScenario, Plays) {
  static const auto rules = map_campaign::rule_set().read_pack(pack_of_points());
  play(*rules, GetParam());
}

INSTANTIATE_TEST_SUITE_P(MapCampaign, PointsScenario, testing::ValuesIn(cases_in("tests/scenarios/points")));

/// The rows of rulebook.tsv: a paragraph, ruling or card, and the titles of its cases.
std::map<std::string, std::vector<std::string>> coverage() {
  std::map<std::string, std::vector<std::string>> rows;
  for (const std::string& line : lines_of("tests/scenarios/250bc/rulebook.tsv")) {
    if (line.starts_with('#')) continue;
    const std::vector<std::string> columns = items_in(line, "\t");
    rows[columns.at(0)] = columns.size() > 2 ? items_in(columns[2], "|") : std::vector<std::string>{};
  }
  return rows;
}

TEST(Coverage, EveryRowHasCasesThatExist) {
  std::set<std::string> titles;
  for (const Case& scenario : all_cases())
    EXPECT_TRUE(titles.insert(scenario.title).second) << "twice: " << scenario.title;
  for (const auto& [row, cases] : coverage()) {
    EXPECT_FALSE(cases.empty()) << row << " has no case";
    for (const std::string& title : cases)
      EXPECT_TRUE(titles.contains(title)) << row << " names no real case: " << title;
  }
}

TEST(Coverage, EveryRulingAndCardHasARow) {
  const auto rows = coverage();
  for (int ruling = 1; ruling <= 36; ++ruling)
    EXPECT_TRUE(rows.contains("ruling " + std::to_string(ruling))) << ruling;
  const Json cards = Json::parse(built_in_pack().at("cards.json"));
  for (const auto& card : cards.items()) EXPECT_TRUE(rows.contains("card " + card.key())) << card.key();
}

}  // namespace
}  // namespace cursus::scenarios
