#include "render/map/layout.hpp"

#include <cmath>

#include "cursus/render/map.hpp"
#include "render/map_club.hpp"

namespace cursus::testing {
namespace {

using Layouts = MapClub;

void expect_no_collision(const render::Layout& layout) {
  std::vector<render::Box> boxes{layout.legend};
  for (const render::Label& label : layout.labels) boxes.push_back(label.box);
  for (const render::Token& token : layout.counters) boxes.push_back(token.box);
  for (const render::Token& token : layout.clashes) boxes.push_back(token.box);
  for (std::size_t i = 0; i < boxes.size(); ++i) {
    const render::Box& box = boxes[i];
    EXPECT_TRUE(box.left() >= 0 && box.top() >= 0 && box.left() + box.width <= layout.width &&
                box.top() + box.height <= layout.height)
        << i << " is off the sheet";
    for (std::size_t j = 0; j < i; ++j) EXPECT_FALSE(box.meets(boxes[j])) << i << " meets " << j;
  }
}

Board crowded(Board board, const std::vector<std::string>& places, std::size_t each) {
  for (const std::string& place : places) {
    board.battles.push_back({place});
    for (std::size_t i = 0; i < each; ++i)
      board.pieces.push_back({.faction = "rome", .at = place, .strength = 12});
  }
  return board;
}

TEST_F(Layouts, KeepTheStartInItsPlaces) {
  const host::Scene scene = archive.present({found(spring), "rome"});
  const render::Layout layout = render::lay_out(*scene.atlas, *scene.board);
  expect_no_collision(layout);
  EXPECT_EQ(layout.height, scene.atlas->height) << "the legend lies in the desert";
  const render::Ground ground(*scene.atlas);
  for (std::size_t place = 0; place < layout.labels.size(); ++place)
    EXPECT_EQ(ground.at(layout.labels[place].box.centre), place) << scene.atlas->places[place].id;
}

TEST_F(Layouts, FindRoomNearbyInSicilyGreeceAndCyprus) {
  const host::Scene scene = archive.present({found(spring), "rome"});
  const Board board = crowded(*scene.board,
                              {"west-sicily", "syracuse", "bruttium", "athens", "peloponnese", "thessaly",
                               "epirus", "aegean-sea", "crete", "cyprus", "levantine-sea"},
                              4);
  const render::Layout layout = render::lay_out(*scene.atlas, board);
  expect_no_collision(layout);
  const render::Ground ground(*scene.atlas);
  for (const render::Token& counter : layout.counters) {
    const Atlas::Place& place = scene.atlas->places[counter.place];
    const Point at = counter.box.centre;
    EXPECT_LT(std::hypot(at.x - place.centre.x, at.y - place.centre.y), 240) << place.id;
    EXPECT_TRUE(counter.astray || ground.at(at) == counter.place) << place.id;
  }
}

TEST_F(Layouts, HoldWithABattleEverywhereOrAHordeInACorner) {
  const host::Scene scene = archive.present({found(spring), "rome"});
  std::vector<std::string> all;
  for (const Atlas::Place& place : scene.atlas->places) all.push_back(place.id);
  expect_no_collision(render::lay_out(*scene.atlas, crowded(*scene.board, all, 3)));
  expect_no_collision(render::lay_out(*scene.atlas, crowded(*scene.board, {"adulis"}, 80)));
}

TEST_F(Layouts, ArePlainWithoutAWholeDrawing) {
  Files undrawn = map_campaign::rule_set().built_in_pack();
  undrawn.erase("drawing.json");
  const Files partial =
      pack_with("drawing.json", [](Json& drawing) { drawing["territories"].erase("crete"); });
  for (const Files& pack : {undrawn, partial}) {
    const host::Scene scene = archive.present({found(spring, "Plain", pack), "rome"});
    const Atlas& atlas = *scene.atlas;
    EXPECT_TRUE(atlas.barriers.empty());
    const auto centre = [&](const char* id) {
      return atlas.places.at(render::place_number(atlas, id)).centre;
    };
    EXPECT_LT(centre("lusitania").x, centre("crete").x);
    EXPECT_LT(centre("belgica").y, centre("crete").y);
    const render::Layout layout = render::lay_out(atlas, *scene.board);
    expect_no_collision(layout);
    for (const render::Token& counter : layout.counters)
      EXPECT_EQ(render::Ground(atlas).at(counter.box.centre), counter.place);
    EXPECT_EQ(count_of(R"(<path class="place)", render::map_svg(scene)), 78);
  }
}

TEST(Drawing, IsRefusedWithFileKeyAndCause) {
  struct Case {
    const char* pointer;
    Json value;
    const char* key;
    const char* cause;
  };
  for (const Case& broken : std::vector<Case>{
           {"/territories/crete/path", "M1 1l2 2\"/><script>", "territories.crete.path", "character 9"},
           {"/territories/crete/path", "M1 1l2 2z", "territories.crete.path", "three points"},
           {"/territories/crete/label", {9000, 1}, "territories.crete.label", "2340"},
           {"/seas/red-sea/radius", "wide", "seas.red-sea.radius", "number"},
           {"/bridges/0/line", Json::array(), "bridges[0].line", "two points"},
           {"/rivers", "M1 1l99999999 1", "rivers", "nearer the sheet"},
           {"/width", 5, "width", "600"},
           {"/hieght", 5, "hieght", "height"}}) {
    const Files pack = pack_with(
        "drawing.json", [&](Json& drawing) { drawing[Json::json_pointer(broken.pointer)] = broken.value; });
    using ::testing::HasSubstr;
    EXPECT_THAT([&] { map_campaign::rule_set().read_pack(pack); },
                ::testing::ThrowsMessage<Refusal>(::testing::AllOf(
                    HasSubstr("drawing.json"), HasSubstr(broken.key), HasSubstr(broken.cause))));
  }
}

}  // namespace
}  // namespace cursus::testing
