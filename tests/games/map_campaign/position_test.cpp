#include "games/map_campaign/files/position.hpp"

#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

#include "cursus/core/refusal.hpp"
#include "games/map_campaign/files/pack_file.hpp"
#include "games/map_campaign/fixture.hpp"
#include "games/map_campaign/model/queries.hpp"

namespace cursus::map_campaign {
namespace {

std::string position_refusal(const std::string& position) {
  try {
    state_from(position);
  } catch (const Refusal& refusal) {
    return refusal.what();
  }
  return "accepted";
}

std::string army_refusal(const std::string& fields) {
  return position_refusal(R"({"armies": [{"faction": "rome", )" + fields + "}]}");
}

TEST(Position, AnUnknownTurnIsAnsweredWithThePacksOwnTurns) {
  const Json manifest =
      Json::parse(R"({"calendar": {"year": 1455, "council": "Parliament", "turns": ["March", "June"]}})");
  Pack pack;
  read_calendar(Input(manifest, "pack.json"), pack);
  const Json turn = "1455-spring";
  EXPECT_THAT([&] { read_turn(pack, Input(turn, "The position")); },
              testing::ThrowsMessage<Refusal>(
                  testing::HasSubstr("The first is 1455-parliament, and then come march and june.")));
}

TEST(Position, AnImpossibleOneIsRefusedWithItsCause) {
  using testing::HasSubstr;
  EXPECT_THAT(army_refusal(R"("at": "italia", "cu": 11)"),
              HasSubstr("armies[0].cu: must be from 1 to 10, not 11"));
  EXPECT_THAT(army_refusal(R"("at": "ionian-sea", "cu": 1)"), HasSubstr("is a sea"));
  EXPECT_THAT(army_refusal(R"("at": "italia", "cu": 1, "name": "Legio X")"),
              HasSubstr("must look like \"Army-1\""));
  EXPECT_THAT(army_refusal(R"("at": "italia", "cu": 1, "name": "Army-10000")"), HasSubstr("9999 at most"));
  EXPECT_THAT(army_refusal(R"("at": "italia", "cu": 1, "units": [{"type": "Legon"}])"),
              HasSubstr("Did you mean \"Legion\"?"));
  EXPECT_THAT(
      army_refusal(
          R"("at": "italia", "cu": 1, "units": [{"id": "u1", "type": "Legion"}, {"id": "u1", "type": "Legion"}])"),
      HasSubstr("two units with the id"));
  EXPECT_THAT(
      position_refusal(R"({"turn": "250bc-autumn"})"),
      HasSubstr("is not a turn. The first is 250bc-council, and then come spring, summer, fall and winter."));
  EXPECT_THAT(position_refusal(R"({"armys": []})"), HasSubstr("Did you mean \"armies\"?"));
  EXPECT_THAT(position_refusal(R"({"factions": {"rome": {"rp": 100000}}})"),
              HasSubstr("factions.rome.rp: must be from 0 to 99999"));
  EXPECT_THAT(position_refusal(R"({"factions": {"rome": {"hand": ["assassin", "assassin"]}}})"),
              HasSubstr("there are only 1"));
  EXPECT_THAT(position_refusal(R"({"factions": {"rome": {"allies": ["gaul"]}, "gaul": {"allies": []}}})"),
              HasSubstr("must be listed here too"));
  EXPECT_THAT(
      position_refusal(R"({"factions": {"rome": {"vassal_of": "gaul"}, "gaul": {"vassal_of": "rome"}}})"),
      HasSubstr("can have no vassal"));
  EXPECT_THAT(
      position_refusal(R"({"fleets": [{"faction": "rome", "at": "ionian-sea", "cu": 1, "pirates": 2}]})"),
      HasSubstr("pirates: must be from 0 to 1"));
  EXPECT_THAT(position_refusal(R"({"battles": [{"at": "italia", "attacker": "gaul", "defender": "rome"}]})"),
              HasSubstr("gaul has no force in italia"));
}

TEST(Position, AListReplacesItsOwnKindOfForce) {
  const State state = state_from(R"({"armies": [{"faction": "rome", "at": "umbria", "cu": 3}]})");
  const auto armies = forces_where(state, [](const Force& force) { return force.kind == ForceKind::army; });
  ASSERT_EQ(armies.size(), 1);
  EXPECT_EQ(armies[0]->number, 1);
  EXPECT_GT(points_of(*armies[0]), 400);
  EXPECT_LE(points_of(*armies[0]), 600);
  EXPECT_EQ(state.forces.size(), 9);
}

}  // namespace
}  // namespace cursus::map_campaign
