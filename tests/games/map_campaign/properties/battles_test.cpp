#include <cmath>
#include <random>
#include <regex>

#include <fmt/format.h>
#include <gmock/gmock.h>

#include "games/map_campaign/game/start.hpp"
#include "games/map_campaign/properties/games.hpp"
#include "games/map_campaign/rules/odds.hpp"

namespace cursus::map_campaign {
namespace {

/// Small positions, drawn from a seed.
class Skirmishes {
 public:
  explicit Skirmishes(unsigned seed) : seed_(seed), random_(seed) {}

  int from(int least, int most) {
    return least + static_cast<int>(random_() % static_cast<unsigned>(most - least + 1));
  }
  std::string any_of(const std::vector<std::string>& some) { return some.at(random_() % some.size()); }

  Json& army(const std::string& faction, const std::string& at, int cu) {
    return position["armies"].emplace_back(
        Json{{"faction", faction}, {"at", at}, {"cu", cu}, {"general", {{"command", 11}}}});
  }

  [[nodiscard]] MapCampaign start(const Settings& options = {}) const {
    const cursus::Setup setup{.options = options, .position = position};
    return {RandomGame::pack(), open_campaign(*RandomGame::pack(), setup, throw_away_dice()).state};
  }

  Events resolve(MapCampaign& campaign, const Sheets& sheets = {}) const {
    KeyedDice dice(sha256(std::to_string(seed_)), Secret{});
    return campaign.resolve({sheets, dice, Time{}});
  }

  Json position{{"turn", "250bc-spring"}, {"armies", Json::array()}, {"fleets", Json::array()}};

 private:
  unsigned seed_;
  std::mt19937 random_;
};

std::multiset<std::string> texts_of(const Events& events) {
  std::multiset<std::string> texts;
  for (const Event& event : events) texts.insert(event.text);
  return texts;
}

TEST(Battles, TheOrderInWhichOneDeadlineSettlesThemChangesNothing) {
  const std::vector<std::string> places{"italia",  "etruria",  "umbria",  "cisalpina",
                                        "venetia", "bruttium", "syracuse"};
  const std::vector<std::string> factions{"rome", "gaul", "carthage"};
  std::ptrdiff_t retreats = 0;
  for (unsigned seed = 0; seed < seeds(60); ++seed) {
    Skirmishes field(seed);
    for (const std::string& place : places)
      field.position["territories"][place]["owner"] = field.any_of(factions);
    field.position["territories"]["italia"]["owner"] = "rome";
    for (int army = 0; army < 16; ++army) {
      const std::string faction = field.any_of(factions);
      const std::string at = field.any_of(places);
      Json& added = field.army(faction, at, field.from(2, 6));
      added["came_from"] = field.any_of(places);
    }
    MapCampaign campaign = field.start();
    field.resolve(campaign);
    State reversed = campaign.state();
    std::ranges::reverse(reversed.battles);
    MapCampaign other(RandomGame::pack(), reversed);
    const Events events = field.resolve(campaign);
    ASSERT_EQ(texts_of(field.resolve(other)), texts_of(events)) << seed;
    ASSERT_EQ(other.save(), campaign.save()) << seed;
    retreats += std::ranges::count(events, "retreat", &Event::kind);
  }
  EXPECT_GT(retreats, 100);
}

/// Rome attacks Cisalpina, with any of an ally, a second army and friends there, against one or two allies.
std::string draw_an_attack(Skirmishes& field) {
  field.position["factions"]["rome"]["allies"] = Json::array({"gaul"});
  field.position["factions"]["carthage"]["allies"] = Json::array({"hispania"});
  field.position["territories"]["cisalpina"]["owner"] =
      field.any_of({"rome", "gaul", "carthage", "hispania", "ptolemy"});
  field.army("rome", "etruria", field.from(3, 6));
  field.army("carthage", "cisalpina", field.from(1, 9));
  if (field.from(0, 1) == 0) field.army("hispania", "cisalpina", field.from(1, 5));
  if (field.from(0, 1) == 0) field.army("gaul", "etruria", field.from(1, 3))["senior"] = "rome/Army-1";
  if (field.from(0, 2) == 0) field.army("gaul", "cisalpina", field.from(1, 4));
  if (field.from(0, 2) > 0) return "Army-1 attacks Cisalpina.";
  field.army("rome", "umbria", field.from(1, 6));
  return "Army-1 attacks Cisalpina. Army-2 attacks Cisalpina.";
}

/// The last chance to win that a read-back quotes, in per cent.
int chance_quoted(const std::string& reading) {
  static const std::regex quote(R"(.*you would win \D*(\d+)%.*)");
  std::smatch found;
  return std::regex_match(reading, found, quote) ? std::stoi(found[1]) : -1;
}

TEST(Battles, TheOddsInAReadBackAreThoseThatTheEngineRolls) {
  const auto is_ours = [](std::string_view id) { return id.ends_with("rome") || id.ends_with("gaul"); };
  double surplus = 0;
  double variance = 0;
  int battles = 0;
  for (unsigned seed = 0; seed < seeds(250); ++seed) {
    Skirmishes field(seed);
    const std::string orders = draw_an_attack(field);
    MapCampaign campaign = field.start({{"battles", "dice"}});
    const Receipt receipt = campaign.read("rome", orders);
    const Events events = field.resolve(campaign, {{"rome", sealed_orders(receipt)}, {"gaul", {}}});
    if (std::ranges::count(events, "blunder", &Event::kind) > 0) continue;

    // The attacker's dice come first.
    const std::vector<Roll>& rolls = std::ranges::find(events, "round", &Event::kind)->rolls;
    const double attackers =
        chance_to_win(RandomGame::pack()->figures, static_cast<int>(rolls.at(0).dice.size()),
                      static_cast<int>(rolls.at(1).dice.size()));
    const double chance = is_ours(rolls.at(0).key) ? attackers : 1 - attackers;
    ASSERT_NEAR(chance_quoted(receipt.orders.at(0).reading), 100 * chance, 1)
        << seed << receipt.orders.at(0).reading;
    const bool won = is_ours(std::ranges::find(events, "battle_result", &Event::kind)->facts.at("winner"));
    surplus += (won ? 1 : 0) - chance;
    variance += chance * (1 - chance);
    ++battles;
  }
  EXPECT_GT(battles, 200);
  EXPECT_LT(std::abs(surplus), 3.5 * std::sqrt(variance));
}

TEST(Battles, ANewArmyNeverHasMoreThanItsPointsWithItsGeneral) {
  for (const char* orders :
       {"Raise an army of 10 CU in Thessaly.", "Raise an army of 5 CU in Thessaly. Build 5 CU for Army-1."}) {
    Skirmishes field(0);
    field.position["turn"] = "249bc-council";
    field.position["factions"]["macedonia"]["spare_generals"].push_back({{"command", 9}, {"points", 155}});
    MapCampaign campaign = field.start();
    field.resolve(campaign, {{"macedonia", sealed_orders(campaign.read("macedonia", orders))}});
    const Force& army = campaign.state().forces.at(0);
    EXPECT_GE(army.cu, 5) << orders;
    EXPECT_THAT(points_of(army), testing::AllOf(testing::Gt(army.cu * 200 - 100), testing::Le(2000)))
        << orders;
  }
}

}  // namespace
}  // namespace cursus::map_campaign
