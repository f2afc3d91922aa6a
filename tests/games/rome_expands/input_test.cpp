// Packs and positions that are wrong.

#include <gmock/gmock.h>

#include "games/rome_expands/table.hpp"
#include "support/careless.hpp"
#include "support/refusals.hpp"

namespace cursus::rome_expands::trials {
namespace {

void read_pack_with(const std::string& file, const Json& content) {
  Files files = rule_set().built_in_pack();
  files.erase("drawing.json");
  files[file] = content.dump();
  rule_set().read_pack(files);
}

TEST(RomeExpandsInput, EveryMisspeltKeyOfAPackIsNamed) {
  for (const std::string file : {"pack.json", "nations.json"}) {
    testing::expect_every_slip_named(Json::parse(rule_set().built_in_pack().at(file)), {"presets"},
                                     [&](const Json& content) { read_pack_with(file, content); });
  }
  // "seas" is the table of seas at the top, and below that a list.
  testing::expect_every_slip_named(Json::parse(rule_set().built_in_pack().at("map.json")),
                                   {"territories", "seas"},
                                   [&](const Json& content) { read_pack_with("map.json", content); });
}

TEST(RomeExpandsInput, APlaceNeedsAnIdThatCanBeASeat) {
  Json map = Json::parse(rule_set().built_in_pack().at("map.json"));
  const auto read = [&] { read_pack_with("map.json", map); };
  const Json island{{"name", "Thule"}, {"position", {0, 60}}};
  map["territories"]["coordinator"] = island;
  EXPECT_THAT(read, testing::is_refused(Cause::impossible, "reserved"));
  map["territories"].erase("coordinator");
  map["territories"]["ultima/thule"] = island;
  EXPECT_THAT(read, testing::is_refused(Cause::impossible, "small letters"));
}

TEST(RomeExpandsInput, EveryMisspeltKeyOfAPositionIsNamed) {
  ThreeNations table;
  table.write("syria", "Attack Egypt");
  table.write("egypt", "Give battle");
  table.write("pontus", "Hold");
  table.write("syria", "We won, we lost 1, they lost 4");
  const Json view = table.game().view(coordinator_seat);
  ASSERT_TRUE(view["battles"][0].contains("filing"));
  testing::expect_every_slip_named(view, {}, [](const Json& position) {
    KeyedDice dice(Secret{}, Secret{});
    static_cast<void>(built_in_rules().start({.position = position}, dice));
  });
}

}  // namespace
}  // namespace cursus::rome_expands::trials
