#include "games/map_campaign/rules/odds.hpp"

#include <cmath>
#include <fstream>

#include <gmock/gmock.h>

#include "games/map_campaign/game/start.hpp"
#include "games/map_campaign/phases/phases.hpp"
#include "games/map_campaign/properties/games.hpp"

namespace cursus::map_campaign {
namespace {

/// One row of odds.tsv: how to work it out, and how to make the engine roll it.
struct Trial {
  double exact = 0;
  Json position;
  std::string orders;
  std::function<bool(const State&)> succeeded;  ///< a battle has none
};

PlaceId place_named(std::string_view id) { return *find_id(RandomGame::pack()->places, id); }

Json position_with(const std::string& at, int cu) {
  Json position{{"turn", "250bc-spring"}, {"fleets", Json::array()}};
  position["armies"].push_back(
      {{"faction", "rome"}, {"name", "Army-1"}, {"at", at}, {"cu", cu}, {"general", {{"command", 9}}}});
  return position;
}

/// One of the defender's CU is its militia, if it has more than one.
Trial battle_trial(int attackers, int defenders) {
  const std::string at = defenders > 1 ? "arvernia" : "belgica";
  Json position = position_with(at, attackers);
  position["armies"].push_back({{"faction", "gaul"}, {"at", at}, {"cu", std::max(defenders - 1, 1)}});
  position["battles"].push_back({{"at", at}, {"attacker", "rome"}, {"defender", "gaul"}});
  return {chance_to_win(RandomGame::pack()->figures, attackers, defenders), position, "No orders"};
}

Trial subjugation_trial(int rp) {
  Json position = position_with("bruttium", 5);
  position["territories"]["bruttium"]["rp"] = rp;
  return {chance_of_hits(5, 5, rp), position, "Army-1 subjugates",
          [](const State& state) { return state[place_named("bruttium")].owner.has_value(); }};
}

Trial siege_trial(bool train) {
  Json position = position_with("syracuse", 10);
  position["territories"]["syracuse"]["stronghold"] = 3;
  position["armies"][0]["siege_train"] = train;
  return {chance_of_hits(10, train ? 5 : 6, 3), position, "Army-1 besieges",
          [](const State& state) { return state[place_named("syracuse")].stronghold < 3; }};
}

Trial move_trial(int need, const std::string& from, const std::string& force, const std::string& to) {
  Json position = position_with(from, 5);
  position["fleets"].push_back({{"faction", "rome"}, {"at", "tyrrhenian-sea"}, {"cu", 2}});
  return {chance_at_most(need), position, force + " moves to " + to,
          [to](const State& state) { return !forces_at(state, place_named(to)).empty(); }};
}

std::map<std::string, Trial> all_trials() {
  std::map<std::string, Trial> trials{
      {"10 CU lower a level 3 stronghold in one season", siege_trial(false)},
      {"the same with a siege train", siege_trial(true)},
      {"attack, command 9", move_trial(9, "italia", "Army-1", "bruttium")},
      {"attack over a land bridge, command 9", move_trial(8, "bruttium", "Army-1", "syracuse")},
      {"fleet move, CV 8", move_trial(7, "italia", "Fleet-1", "ionian-sea")}};
  for (const auto& [attackers, defenders] : {std::pair(1, 1), {5, 5}, {7, 5}, {10, 5}, {5, 6}}) {
    trials[fmt::format("dice battle, {} CU attack {} (militia counted): attacker wins", attackers,
                       defenders)] = battle_trial(attackers, defenders);
  }
  for (const int rp : {1, 2, 3})
    trials[fmt::format("5 CU subjugate a {} RP territory in one season", rp)] = subjugation_trial(rp);
  return trials;
}

double share_of_successes(const Trial& trial, int runs) {
  const MapCampaign start(
      RandomGame::pack(),
      open_campaign(*RandomGame::pack(), {.position = trial.position}, throw_away_dice()).state);
  const Sheets sheets{{"rome", sealed_orders(start.read("rome", trial.orders))}};
  int successes = 0;
  for (int run = 0; run < runs; ++run) {
    MapCampaign campaign = start;
    KeyedDice dice(sha256(std::to_string(run)), Secret{});
    const Events events = campaign.resolve({sheets, dice, Time{}});
    // A winner can be wiped out too, so a battle goes by its event.
    const auto result = std::ranges::find(events, "battle_result", &Event::kind);
    successes +=
        (trial.succeeded ? trial.succeeded(campaign.state()) : result->facts.at("winner") == "rome") ? 1 : 0;
  }
  return static_cast<double>(successes) / runs;
}

TEST(Odds, TheSumsAndTheEnginesOwnDiceAgreeWithTheTable) {
  constexpr int runs = 8000;
  std::map<std::string, Trial> trials = all_trials();
  std::ifstream table(CURSUS_SOURCE_DIR "/tests/games/map_campaign/properties/odds.tsv");
  for (std::string line; std::getline(table, line);) {
    if (line.starts_with('#') || line.starts_with("case\t")) continue;
    SCOPED_TRACE(line);
    const double chance = std::stod(line.substr(line.find('\t') + 1));
    const auto trial = trials.extract(line.substr(0, line.find('\t')));
    ASSERT_FALSE(trial.empty());
    EXPECT_NEAR(trial.mapped().exact, chance, 0.000005);
    EXPECT_NEAR(share_of_successes(trial.mapped(), runs), chance,
                3.5 * std::sqrt(chance * (1 - chance) / runs));
  }
  EXPECT_TRUE(trials.empty());
}

}  // namespace
}  // namespace cursus::map_campaign
