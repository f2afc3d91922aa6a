#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

#include "cursus/core/board.hpp"
#include "cursus/core/bots.hpp"
#include "cursus/games/map_campaign.hpp"

namespace cursus::map_campaign {
namespace {

using ::testing::Contains;
using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::IsEmpty;
using ::testing::UnorderedElementsAre;

const Rules& rules_with_set_ups() {
  static const auto rules = rule_set().read_pack(rule_set().built_in_pack());
  return *rules;
}

cursus::Setup club_of(int players) {
  return {.preset = "club", .options = {{"players", std::to_string(players)}}};
}

std::unique_ptr<Game> founded(const cursus::Setup& setup, const Rules& rules = rules_with_set_ups()) {
  KeyedDice dice = seeded_dice(1, "");
  return rules.start(setup, dice).game;
}

template <class Work>
std::string why_refused(Work work) {
  try {
    work();
  } catch (const Refusal& refusal) {
    return refusal.what();
  }
  return "";
}

/// By land, bridge or sea, from any one place.
std::set<std::string> reached_in(const Json& places) {
  std::set<std::string> reached{places.begin().key()};
  for (std::vector<std::string> open(reached.begin(), reached.end()); !open.empty();) {
    const Json& place = places.at(open.back());
    open.pop_back();
    for (const char* way : {"land", "bridges", "seas", "coasts"}) {
      for (const std::string next : place.value(way, Json::array())) {
        if (reached.insert(next).second) open.push_back(next);
      }
    }
  }
  return reached;
}

TEST(SetUps, EachSizeSeatsItsFactionsOnOneConnectedMap) {
  const std::vector<ClubSize> sizes = rules_with_set_ups().prospectus().sizes;
  ASSERT_EQ(sizes.size(), 7U);
  for (const ClubSize& size : sizes) {
    SCOPED_TRACE(size.players);
    const auto game = founded(club_of(size.players));
    EXPECT_EQ(game->seats(), size.factions);
    EXPECT_EQ(std::ssize(size.factions), size.players);
    const Json map = game->map();
    Json places = map.at("territories");
    EXPECT_EQ(std::ssize(places), size.territories);
    EXPECT_EQ(std::ssize(game->view(spectator_seat).at("territories")), size.territories);
    EXPECT_EQ(std::ssize(game->pages().board()->holdings), size.territories);
    places.update(map.at("seas"));
    const std::set<std::string> reached = reached_in(places);
    for (const auto& territory : map.at("territories").items())
      EXPECT_THAT(reached, Contains(territory.key()));

    const auto loaded = rules_with_set_ups().load(game->save());
    EXPECT_EQ(loaded->save(), game->save());
    EXPECT_EQ(loaded->map(), map);
    EXPECT_EQ(loaded->pages().rulebook_values(), game->pages().rulebook_values());
  }
}

TEST(SetUps, TheRulesAsWrittenKeepTheirStart) {
  const Json written = founded({})->view("rome");
  EXPECT_EQ(founded({.preset = "club"})->view("rome"), written);
  EXPECT_EQ(founded({.options = {{"players", "8"}}})->view("rome"), written);
  const auto four = founded({.options = {{"players", "4"}}});
  const Json armies = four->view("rome").at("armies");
  EXPECT_EQ(armies.size(), 8U);
  for (const Json& army : armies) EXPECT_THAT(written.at("armies"), Contains(army));
  EXPECT_EQ(four->options().at("victory"), founded(club_of(4))->options().at("victory"));
}

TEST(SetUps, WhatIsOutOfPlayCannotBeEnteredOrOffered) {
  cursus::Setup setup = club_of(2);
  setup.position = Json::parse(R"({"turn": "250bc-spring", "factions": {"rome": {"hand": ["famine"]}},
      "armies": [{"faction": "rome", "at": "umbria", "cu": 2}],
      "fleets": [{"faction": "rome", "at": "upper-adriatic-sea", "cu": 2}]})");
  const auto game = founded(setup);
  for (const char* text : {"Army-1 attacks Venetia.", "Fleet-1 transports Army-1 to Illyria.",
                           "Fleet-1 sails to the Aegean Sea.", "Play Famine on Syria."}) {
    const Receipt receipt = game->read("rome", text);
    EXPECT_THAT(receipt.orders, IsEmpty()) << text;
    ASSERT_EQ(receipt.problems.size(), 1U) << text;
    EXPECT_THAT(receipt.problems[0].message, HasSubstr("is out of play")) << text;
  }
  std::set<std::string> offered;
  const auto choices = game->pages().choices("rome");
  for (const Choices::Choice& choice : choices->pieces.at("Army-1")) offered.insert(choice.to);
  offered.erase("");
  EXPECT_THAT(offered, UnorderedElementsAre("cisalpina", "etruria", "italia"));

  const auto amended = [&](const char* correction) {
    KeyedDice dice = seeded_dice(1, "");
    const Json json = Json::parse(correction);
    return why_refused([&] { game->clone()->amend(Input(json, "The amendment"), {{}, dice, Time()}); });
  };
  EXPECT_THAT(amended(R"({"position": {"territories": {"syria": {"owner": "rome"}}}})"),
              HasSubstr("out of play"));
  EXPECT_THAT(amended(R"({"join": ["gaul"]})"), HasSubstr("out of play"));
  EXPECT_THAT(amended(R"({"options": {"victory": "40"}})"), HasSubstr("from 1 to 12"));
  EXPECT_THAT(amended(R"({"options": {"players": "4"}})"), HasSubstr("when a campaign is founded"));
  setup.position["armies"][0]["at"] = "syria";
  EXPECT_THAT(why_refused([&] { founded(setup); }), HasSubstr("syria is out of play with 2 players"));
}

TEST(SetUps, TheCoordinatorsChoicesWinOrAreRefused) {
  cursus::Setup setup = club_of(4);
  setup.options["victory"] = "20";
  EXPECT_EQ(founded(setup)->options().at("victory"), 20);
  setup.without = {"gaul"};
  EXPECT_THAT(why_refused([&] { founded(setup); }), HasSubstr("Gaul cannot be left out"));
  for (const int players : {1, 9})
    EXPECT_THAT(why_refused([&] { founded(club_of(players)); }), HasSubstr("for 2 to 8 players"));
}

TEST(SetUps, APackWithNoneSeatsTheNearestNeighbours) {
  Files files = rule_set().built_in_pack();
  files.erase("set-ups.json");
  const auto rules = rule_set().read_pack(files);
  cursus::Setup setup = club_of(2);
  setup.without = {"macedonia", "seleucus", "ptolemy", "hispania", "gaul"};
  const auto game = founded(setup, *rules);
  EXPECT_THAT(game->seats(), ElementsAre("carthage", "rome"));
  EXPECT_EQ(game->map().at("territories").size(), 60U);
  setup.options["players"] = "4";
  EXPECT_THAT(why_refused([&] { founded(setup, *rules); }), HasSubstr("only 3 can play"));
}

TEST(SetUps, OneThatDoesNotFitTheMapStopsOnlyThoseWhoAskForIt) {
  Files files = rule_set().built_in_pack();
  files["set-ups.json"] = R"({"2": {"factions": ["rome", "gaul"], "in_play": ["atlantis"]}})";
  const auto rules = rule_set().read_pack(files);
  EXPECT_EQ(founded({}, *rules)->seats().size(), 8U);
  EXPECT_THAT(why_refused([&] { founded(club_of(2), *rules); }), HasSubstr("set-ups.json: 2.in_play[0]"));
}

}  // namespace
}  // namespace cursus::map_campaign
