#include "cursus/host/answering.hpp"
#include "cursus/host/lookups.hpp"
#include "render/map_club.hpp"

namespace cursus::testing {
namespace {

using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::Not;
using ::testing::ThrowsMessage;

constexpr std::string_view at_war = R"({"turn": "250bc-spring",
  "factions": {"rome": {"rp": 9, "allies": ["hispania"]}, "hispania": {"allies": ["rome"]}},
  "territories": {"bruttium": {"owner": "carthage"}},
  "armies": [
    {"faction": "rome", "name": "Army-1", "at": "syracuse", "cu": 2, "came_from": "bruttium",
     "units": [{"id": "u1", "type": "Legion", "name": "Victrix", "honour": "Swift", "offered": "Fierce"},
               {"id": "u2", "type": "Raw Legion", "xp": 5, "rewards_due": 1}]},
    {"faction": "rome", "name": "Army-2", "at": "italia", "cu": 5,
     "general": {"id": "g7", "xp": 10, "rewards_due": 1}, "units": [{"id": "u3", "type": "Leader"}, {"id": "u4", "type": "Legion"}]},
    {"faction": "carthage", "name": "Army-1", "at": "syracuse", "cu": 5}],
  "garrisons": [{"faction": "gaul", "at": "arvernia", "cu": 2}],
  "fleets": [{"faction": "rome", "name": "Fleet-1", "at": "ionian-sea", "cu": 4},
             {"faction": "gaul", "name": "Fleet-1", "at": "ionian-sea", "cu": 2}],
  "battles": [{"id": "b1", "at": "syracuse", "attacker": "rome", "defender": "carthage"},
              {"id": "b2", "at": "ionian-sea", "attacker": "rome", "defender": "gaul"}]})";

class Tabletops : public MapClub {
 protected:
  void start(std::string_view position) {
    founded.campaign = found(position);
    rome = seat("rome");
  }
  std::shared_ptr<const Tabletop> table() { return staff.tabletop(rome); }
  Receipt add(const std::string& sentence) {
    return host.submit(rome, {.turn = turn(), .orders = sentence, .amends = true, .on_page = true}).receipt;
  }
  Reading answer(const std::string& name, const BattleAnswer& form) {
    return host::answer_battle(host, seat(name), turn(), "", form);
  }

  /// The one order that a sentence gives. Nothing is stored.
  Json order_of(const host::Caller& writer, const std::string& sentence) {
    const Receipt receipt = host.check(writer, {.turn = turn(), .orders = sentence}).receipt;
    for (const Problem& problem : receipt.problems) ADD_FAILURE() << sentence << ": " << problem.message;
    EXPECT_EQ(receipt.orders.size(), 1U) << sentence;
    return receipt.orders.empty() ? Json::object() : receipt.orders.front().order;
  }

  /// Tries the first and the last target of each group, and returns how many there were in all.
  std::size_t try_targets(const Json& card) {
    std::size_t targets = card.value("play", "").empty() ? 0 : 1;
    std::vector<std::string> sentences(targets, card["play"]);
    for (const Json& group : card["groups"]) {
      targets += group["targets"].size();
      sentences.push_back(group["targets"].front()["sentence"]);
      sentences.push_back(group["targets"].back()["sentence"]);
    }
    for (const std::string& sentence : sentences) EXPECT_EQ(order_of(rome, sentence)["card"], card["id"]);
    EXPECT_EQ(order_of(rome, card["discard"])["verb"], "discard");
    EXPECT_EQ(card.value("why_not", "").empty(), targets > 0);
    return targets;
  }

  host::Lookups staff{host};
  host::Caller rome;
};

TEST_F(Tabletops, EveryTypeThatAPickerOffersIsReadAsThatType) {
  start("{}");
  for (const Banner& faction : host.situation(rome).factions) {
    const Json types = table()->picker(faction.seat, {.muster = "repick-Army-1"})["types"];
    ASSERT_FALSE(types.empty());
    for (const Json& row : types) {
      const Json page =
          table()->picker(faction.seat, {.muster = "repick-Army-1", .units = {{row["type"], 1}}});
      EXPECT_EQ(page["spent"], row["points"]);
      EXPECT_EQ(order_of(seat(faction.seat), page["sentence"])["units"][0]["unit"], row["type"]);
    }
  }
}

TEST_F(Tabletops, EveryWayToGetUnitsEndsInAnOrder) {
  std::set<std::string> verbs;
  for (const std::string when : {"250bc-council", "250bc-spring"}) {
    start(R"({"garrisons": [{"faction": "rome", "at": "italia", "cu": 2}], "turn": ")" + when + "\"}");
    const Json armies = table()->armies("rome");
    Json musters = armies["new_forces"];
    for (const Json& force : armies["forces"])
      musters.insert(musters.end(), force["musters"].begin(), force["musters"].end());
    for (const Json& muster : musters) {
      const Json order = order_of(
          rome, table()->picker("rome", {.muster = muster["id"], .units = {{"Legion", 2}}})["sentence"]);
      EXPECT_EQ(order["units"], Json::parse(R"([{"unit": "Legion", "count": 2}])")) << muster;
      verbs.insert(order.value("verb", ""));
    }
  }
  EXPECT_THAT(verbs, ElementsAre("build", "raise", "recruit", "repick"));
  EXPECT_THROW(static_cast<void>(table()->picker("rome", {.muster = "repick-Army-1"})), Refusal);
}

TEST_F(Tabletops, APickerCountsPointsAndLimits) {
  start("{}");
  Json page = table()->picker(
      "rome", {.muster = "raise-italia", .strength = 5, .units = {{"Cavalry", 3}, {"Raw Legion", 1}}});
  const auto row = [&](const char* type) {
    return *std::find_if(page["types"].begin(), page["types"].end(),
                         [&](const Json& any) { return any["type"] == type; });
  };
  EXPECT_EQ(page["budget"], 875);
  EXPECT_EQ(page["spent"], 290);
  EXPECT_EQ(row("Cavalry")["over"], true);
  EXPECT_EQ(row("Legion")["count"], 1);
  EXPECT_EQ(row("Legion")["short"], true);
  page = table()->picker("rome", {.muster = "raise-italia", .strength = 10, .units = {{"Cavalry", 3}}});
  EXPECT_EQ(row("Cavalry")["max"], 4);
}

TEST_F(Tabletops, EveryCardOffersOnlyWhatCanBePlayed) {
  std::map<std::string, std::size_t> targets;
  const Json deck = Json::parse(map_campaign::rule_set().built_in_pack().at("cards.json"));
  for (const auto& card : deck.items()) {
    Json position = Json::parse(at_war);
    position["factions"]["rome"]["hand"] = Json::array({card.key()});
    start(position.dump());
    targets[card.key()] = try_targets(table()->cards("rome")["hand"][0]);
  }
  EXPECT_EQ(targets["plague"], 4U);
  EXPECT_EQ(targets["bad-omens"], 4U);
  EXPECT_EQ(targets["veterans"], 3U);
  EXPECT_EQ(targets["treachery"], 1U);
  EXPECT_EQ(targets["revolt"], 1U);
  EXPECT_EQ(targets["good-harvest"], 1U);
  EXPECT_EQ(targets["throwing-off-the-yoke"], 0U);
}

TEST_F(Tabletops, EveryChoiceThatIsDueIsAnOrder) {
  start(at_war);
  std::vector<std::string> choices;
  const Json armies = table()->armies("rome");
  for (const Json& choice : armies["choices"]) {
    for (const Json& option : choice["answers"]) {
      const Json order = order_of(rome, option["sentence"]);
      choices.push_back(order.value("unit", "") + " " + order.value("choice", "roll") +
                        order.value("leader", ""));
    }
  }
  EXPECT_THAT(choices,
              ElementsAre("u1 keep_old", "u1 keep_new", "u2 roll", "u2 steady", "g7 roll", "g7 rollu3"));
}

TEST_F(Tabletops, ANameIsNeverAnOrder) {
  start(spring);
  for (const char* name : {"Army-1 holds.", R"(X". Army-1 attacks Bruttium. "Y)", "Caesar's <b>Own</b>"})
    EXPECT_EQ(order_of(rome, table()->naming("u1", name))["name"], name);
}

TEST_F(Tabletops, ACardOnABattleActsAndLeavesTheSheetAlone) {
  Json position = Json::parse(at_war);
  position["factions"]["rome"]["hand"] = Json::array({"mercenaries"});
  start(position.dump());
  send(rome, "Army-2 holds.");
  EXPECT_TRUE(add("Play Mercenaries on Army-1.").orders.back().at_once);
  EXPECT_EQ(table()->armies("rome")["forces"][0]["strength"], "3 CU");
  EXPECT_EQ(host.sheet(rome).as_text(), "Army-2 holds.\n");
}

TEST_F(Tabletops, ASheetIsForThoseAtTheTable) {
  start(at_war);
  const auto page = [&](const char* reader) { return table()->battle(reader, "b1").dump(); };
  answer("rome",
         {.battle = "b1", .action = "report", .choice = "rome", .losses = {{"rome/u1", 1}, {"rome/u2", 0}}});
  EXPECT_THAT(page("carthage"), HasSubstr("1 stand of Legion u1"));
  EXPECT_THAT(page("carthage"), Not(HasSubstr("Fierce")));
  for (const char* outsider : {"gaul", "hispania", "coordinator", "spectator"})
    EXPECT_THAT(page(outsider), Not(HasSubstr("Legion")));
  EXPECT_THROW(answer("gaul", {.battle = "b1", .action = "confirm"}), Refusal);

  answer("carthage", {.battle = "b1", .action = "dispute", .text = "We won"});
  EXPECT_THAT(page("coordinator"), HasSubstr("Victrix"));
  answer("coordinator", {.battle = "b1", .action = "deputy", .choice = "gaul"});
  EXPECT_THAT(page("coordinator"), Not(HasSubstr("Victrix")));
  EXPECT_EQ(table()->battle("gaul", "b1")["can"]["rule"], true);
}

TEST_F(Tabletops, ASeaBattleIsReportedInCuAndRemembered) {
  start(at_war);
  EXPECT_THAT(table()->battle("gaul", "b2")["sheet"]["at_stake"].dump(), HasSubstr("2 to 1"));
  answer("gaul", {.battle = "b2", .action = "report", .choice = "gaul", .losses = {{"rome", 3}}});
  EXPECT_THAT(answer("rome", {.battle = "b2", .action = "confirm"}).reading, HasSubstr("Rome lost 3 CU"));
  EXPECT_TRUE(table()->battle("gaul", "b2")["claim"].is_object());
  EXPECT_TRUE(table()->battle("rome", "b2")["claim"].is_null());
  resolve(rome.campaign);
  resolve(rome.campaign);
  std::string story;
  for (const Event& event : staff.story_of(seat("spectator"), "b2")) story += event.text;
  EXPECT_THAT(story, HasSubstr("Gaul won the battle"));
  EXPECT_THAT(story, Not(HasSubstr("Syracuse")));
  EXPECT_THROW(static_cast<void>(table()->battle("rome", "b99")), Refusal);
}

}  // namespace
}  // namespace cursus::testing
