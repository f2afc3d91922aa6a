#include "cursus/render/map.hpp"

#include "cursus/render/chronicle.hpp"
#include "cursus/render/standings.hpp"
#include "render/map_club.hpp"
#include "support/refusals.hpp"

namespace cursus::testing {
namespace {

using ::testing::HasSubstr;
using ::testing::Not;
using Pictures = MapClub;

TEST_F(Pictures, ShowEveryPlaceAndForce) {
  const std::string svg = render::map_svg(archive.present({found(spring), "rome"}));
  EXPECT_EQ(count_of(R"(<path class="place)", svg), 78);
  EXPECT_EQ(count_of(R"(<g class="counter)", svg), 24);
  EXPECT_EQ(count_of(R"(<g class="counter own")", svg), 3);
  EXPECT_THAT(svg, HasSubstr("<title>Italia: Rome, 5 RP, level "));
  EXPECT_THAT(svg, HasSubstr("<title>Pyrenees: Neutral, 1 RP, mountains.</title>"));
  EXPECT_THAT(svg, Not(::testing::ContainsRegex("[< ]style")));
}

TEST_F(Pictures, MarkSiegesAndBattles) {
  const std::string campaign = found(R"({"turn": "250bc-spring", "armies": [
      {"faction": "rome", "name": "Army-1", "at": "syracuse", "cu": 6},
      {"faction": "gaul", "name": "Army-1", "at": "etruria", "cu": 6},
      {"faction": "rome", "name": "Army-2", "at": "etruria", "cu": 6},
      {"faction": "rome", "name": "Army-3", "at": "thrace", "cu": 6}],
    "territories": {"syracuse": {"stronghold": 5}}})");
  EXPECT_THAT(render::map_svg(archive.present({campaign, "spectator"})), Not(HasSubstr("clash siege")));
  send({campaign, "rome"}, "Army-1 besieges Syracuse.");
  resolve(campaign);
  const std::string svg = render::map_svg(archive.present({campaign, "spectator"}));
  EXPECT_THAT(svg, HasSubstr(R"(class="clash siege" data-place="syracuse")"));
  EXPECT_EQ(count_of("clash siege", svg), 1);
  EXPECT_THAT(svg, HasSubstr(R"(class="clash battle" data-place="etruria")"));
  EXPECT_THAT(svg, HasSubstr("Battle: Gaul against Rome."));
}

TEST_F(Pictures, KeepMarkupInNamesAsText) {
  const Files pack = pack_with("drawing.json", [](Json& drawing) { drawing["credit"] = "<b>\x01\uFFFF"; });
  const std::string campaign = found(spring, R"(<script>alert("&')</script>)", pack);
  host::Scene scene = archive.present({campaign, "rome"});
  Board board = *scene.board;
  Atlas atlas = *scene.atlas;
  board.factions[0].name = board.pieces[0].name = board.pieces[0].mark = atlas.places[0].name = "\"><script>";
  scene.board = std::make_shared<Board>(board);
  scene.atlas = std::make_shared<Atlas>(atlas);

  const std::string svg = render::map_svg(scene);
  EXPECT_THAT(svg, Not(HasSubstr("<script")));
  EXPECT_THAT(svg, HasSubstr("&#60;script&#62;alert(&#34;&#38;&#39;)"));
  EXPECT_THAT(render::chart_svg({scene.steps, {scene.board}}, 0, "rome"), Not(HasSubstr("<script")));
  // The painter refuses what is not well-formed.
  EXPECT_EQ(render::map_png(scene, 300).substr(0, 4), "\x89PNG");
}

TEST_F(Pictures, AreTheSameWhateverARivalHides) {
  const std::string one = found(R"({"turn": "250bc-spring", "factions": {"gaul": {"rp": 1, "hand": []}}})");
  const std::string other =
      found(R"({"turn": "250bc-spring", "factions": {"gaul": {"rp": 30, "hand": ["plague"]}}})");
  const auto seen_by = [&](const host::Caller& reader) {
    const auto choices = archive.choices(reader);
    std::string all = render::map_svg(archive.present(reader)) +
                      render::standings_json(archive.history(reader), reader.seat).dump() +
                      render::chronicle_json(archive.present(reader).events, reader.seat).dump();
    for (const auto& [id, list] : choices ? choices->pieces : Choices::Lists{}) {
      for (const Choices::Choice& choice : list) all += choice.reading;
    }
    return all;
  };
  resolve(one);
  resolve(other);
  send({other, "gaul"}, "Army-1 attacks Belgica. Let Rome's fleets pass.");
  for (const char* seat : {"rome", "coordinator", "spectator"})
    EXPECT_TRUE(seen_by({one, seat}) == seen_by({other, seat})) << seat;
  EXPECT_FALSE(seen_by({one, "gaul"}) == seen_by({other, "gaul"}));
}

TEST_F(Pictures, TurnOrdersIntoMovesAndKeepThePast) {
  const host::Caller rome{found(spring), "rome"};
  const auto arrows = [](const host::Scene& scene, std::string_view kind) {
    const std::string svg = render::map_svg(scene);
    return count_of(kind, svg.substr(0, svg.find(R"(class="legend")")));
  };
  const auto place_of_army = [](const host::Scene& scene) {
    return std::ranges::find_if(
               scene.board->pieces,
               [](const Board::Piece& piece) { return piece.faction == "rome" && piece.id == "Army-1"; })
        ->at;
  };
  send(rome, "Army-1 moves to Umbria. Army-2 holds.");
  EXPECT_EQ(arrows(archive.present(rome), R"(class="order")"), 1);
  EXPECT_EQ(arrows(archive.after(rome, ""), R"(class="order")"), 0);
  resolve(rome.campaign);
  EXPECT_EQ(arrows(archive.present(rome), R"(class="order")"), 0);
  EXPECT_EQ(arrows(archive.present({rome.campaign, "gaul"}), R"(class="move")"), 1);
  resolve(rome.campaign);

  EXPECT_EQ(arrows(archive.present(rome), R"(class="move")"), 0);
  EXPECT_EQ(arrows(archive.after(rome, "250bc-spring"), R"(class="move")"), 1);
  EXPECT_EQ(place_of_army(archive.after(rome, "")), "italia");
  EXPECT_EQ(place_of_army(archive.after(rome, "250bc-spring")), "umbria");
  EXPECT_EQ(archive.steps(rome).size(), 3);
  EXPECT_THAT([&] { archive.after(rome, "250bc-fall"); }, is_refused(Cause::not_found, "250bc-fall"));
}

TEST_F(Pictures, RankByTerritoriesAndThenIncome) {
  const std::string campaign = found(R"({"turn": "250bc-spring",
      "territories": {"belgica": {"owner": "gaul", "rp": 1}, "crete": {"owner": "ptolemy", "rp": 2}}})");
  resolve(campaign);
  const Json standings = render::standings_json(archive.history({campaign, "rome"}), "rome");
  EXPECT_EQ(standings["rows"][0]["name"], "Ptolemy");
  EXPECT_EQ(standings["rows"][0]["scores"][1]["score"], 14);
  EXPECT_EQ(standings["rows"][1]["name"], "Gaul");
  EXPECT_EQ(standings["rows"][7]["rank"], 3);
  EXPECT_EQ(standings["charts"].size(), 3);
  EXPECT_EQ(count_of(R"(class="series")", standings["charts"][0]["svg"].get<std::string>()), 8);
}

TEST_F(Pictures, ChartALongCampaignInStrides) {
  const host::Caller rome{found(spring), "rome"};
  for (int turn = 0; turn < 13; ++turn) resolve(rome.campaign);
  const host::History whole = archive.history(rome);
  EXPECT_EQ(whole.boards.size(), 14);
  EXPECT_EQ(archive.history(rome, 13).boards.size(), 14);
  EXPECT_EQ(archive.history(rome, 12).stride, 2);

  const host::History some = archive.history(rome, 3);
  ASSERT_THAT(some.numbers, ::testing::ElementsAre(0, 5, 10, 12, 13));
  const Json few = render::standings_json(some, "rome");
  const Json all = render::standings_json(whole, "rome");
  EXPECT_EQ(few["rows"], all["rows"]);
  for (std::size_t at = 0; at < some.numbers.size(); ++at)
    EXPECT_EQ(few["charts"][2]["steps"][at], all["charts"][2]["steps"][some.numbers[at]]);
  // The ticks stand where their turns do.
  EXPECT_THAT(few["charts"][0]["svg"].get<std::string>(),
              HasSubstr("M28 214v5M106 214v5M185 214v5M216 214v5M232 214v5"));
}

TEST(Chronicle, PutsOwnNewsFirstAndKeepsThePhases) {
  const Events events{{.phase = "sailing", .text = "Theirs", .about = {"gaul"}},
                      {.phase = "sailing", .text = "Secret", .audience = {"rome"}},
                      {.phase = "battles",
                       .text = "Both",
                       .rule = "dice-battles",
                       .about = {"gaul", "rome"},
                       .rolls = {{"t/battle/rome", {3, 4}}, {"t/battle/gaul", {6}}}}};
  const Json parts = render::chronicle_json(events, "rome");
  ASSERT_EQ(parts.size(), 2);
  EXPECT_EQ(parts[0]["phases"][0]["events"][0]["private"], true);
  EXPECT_EQ(parts[0]["phases"][1]["name"], "Battles");
  const Json& battle = parts[0]["phases"][1]["events"][0];
  EXPECT_EQ(battle["rule_name"], "Dice battles");
  EXPECT_EQ(battle["rolls"][0]["dice"], Json({3, 4}));
  EXPECT_EQ(battle["rolls"][1]["name"], "Gaul");
  EXPECT_EQ(parts[1]["phases"][0]["events"][0]["text"], "Theirs");
}

}  // namespace
}  // namespace cursus::testing
