#include "cursus/designer/maps.hpp"

#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

#include "support/refusals.hpp"

namespace cursus::testing {
namespace {

using designer::Border;
using designer::propose_borders;
using ::testing::ElementsAre;

Json square_at(double x, double y, double side = 1) {
  return {{{x, y}, {x + side, y}, {x + side, y + side}, {x, y + side}, {x, y}}};
}

Json feature(Json properties, const Json& rings) {
  return {{"type", "Feature"},
          {"properties", std::move(properties)},
          {"geometry", {{"type", "Polygon"}, {"coordinates", rings}}}};
}

Json files_from(const Json& file, designer::Divisions divisions = designer::Divisions::provinces) {
  return designer::read_map(file.dump(), "realm.json", divisions, std::nullopt);
}

Json layer_of(const std::vector<Json>& features) {
  return {{"type", "FeatureCollection"}, {"features", features}};
}

/// One column of a table, by each row's first cell.
std::map<std::string, std::string> column_of(const Json& table, std::size_t column) {
  std::map<std::string, std::string> cells;
  for (const Json& row : table.at("rows")) cells[row[0]] = row[column];
  return cells;
}

TEST(ProposedBorders, JoinSidesAndNotCorners) {
  // A finger does not tap a perfect square.
  EXPECT_THAT(propose_borders({{0, 0}, {100, 3}, {2, 100}, {104, 101}}),
              ElementsAre(Border{0, 1}, Border{0, 2}, Border{1, 3}, Border{2, 3}));
}

TEST(ProposedBorders, DoNotPassAPlaceThatLiesBetween) {
  EXPECT_THAT(propose_borders({{0, 0}, {100, 15}, {200, 0}}), ElementsAre(Border{0, 1}, Border{1, 2}));
  EXPECT_THAT(propose_borders({{0, 0}, {200, 0}, {100, 0}}), ElementsAre(Border{0, 2}, Border{1, 2}));
}

TEST(ProposedBorders, TakeFewPointsAndTwins) {
  EXPECT_THAT(propose_borders({}), ElementsAre());
  EXPECT_THAT(propose_borders({{5, 5}}), ElementsAre());
  EXPECT_THAT(propose_borders({{5, 5}, {5, 5}, {9, 9}}), ElementsAre(Border{0, 2}));
}

TEST(GeoJson, ShapesThatShareASideHaveABorder) {
  const Json files =
      files_from(layer_of({feature({{"code", "E1"}, {"NAME_2", "York"}}, square_at(0, 51)),
                           feature({{"code", "E2"}, {"NAME_2", "Hull, East"}}, square_at(1.0005, 51)),
                           feature({{"code", "E3"}, {"NAME_2", "Derby"}}, square_at(0, 50)),
                           feature({{"code", "E4"}, {"NAME_2", "Man"}}, square_at(-2, 51, 0.5)),
                           feature({{"code", "E5"}, {"NAME_2", "Man"}}, square_at(-2, 50, 0.2))}));
  const std::map<std::string, std::string> borders{
      {"York", "Hull East, Derby"}, {"Hull East", "York"}, {"Derby", "York"}, {"Man", ""}};
  EXPECT_EQ(column_of(files["places.csv"], 1), borders);
  const auto down = column_of(files["places.csv"], 3);
  EXPECT_LT(std::stod(down.at("York")), std::stod(down.at("Derby"))) << "north is at the top";
  EXPECT_EQ(Json::parse(files["shapes.json"]["text"].get<std::string>())["places"]["Man"].size(), 2);
}

TEST(GeoJson, TakesAnEnclaveAndAnOutlineThatCrossesItself) {
  Json county = square_at(0, 0, 3);
  county.push_back(square_at(1, 1)[0]);
  const Json knot{{{3, 0}, {5, 3}, {5, 0}, {3, 3}, {3, 0}}};
  const Json files =
      files_from(layer_of({feature({{"name", "County"}}, county),
                           feature({{"name", "Town"}}, square_at(1, 1)), feature(nullptr, knot)}));
  EXPECT_EQ(column_of(files["places.csv"], 1).at("County"), "Town, Region 3");
}

TEST(GeoJson, WhatCannotBeReadHasItsCauseAndCure) {
  const auto reading = [](const std::string& bytes) {
    return [=] { designer::read_map(bytes, "realm.json", designer::Divisions::provinces, std::nullopt); };
  };
  EXPECT_THAT(reading("PK\3\4"), is_refused(Cause::malformed, "realm.json is not GeoJSON"));
  EXPECT_THAT(reading(R"({"type": "Topology", "arcs": []})"), is_refused(Cause::impossible, "TopoJSON"));
  EXPECT_THAT(reading(R"({"features": [{"geometry": {"type": "Point"}}]})"),
              is_refused(Cause::impossible, "must be polygons"));
  EXPECT_THAT(reading(layer_of({feature(nullptr, {{{0, "x"}}})}).dump()),
              is_refused(Cause::malformed, "coordinates"));
  EXPECT_THAT(reading("1.99|File can be loaded in azgaar.github.io"),
              is_refused(Cause::impossible, "Export"));
  EXPECT_THAT(reading(R"({"info": {"mapName": "A"}, "pack": {}})"),
              is_refused(Cause::impossible, "\"full\""));
  EXPECT_THAT(reading("{" + std::string(3'000'000, '[')), is_refused(Cause::too_large, "Simplify"));
  EXPECT_THAT(reading(layer_of(std::vector(100'001, Json::object())).dump()),
              is_refused(Cause::too_large, "100,000 features"));
  EXPECT_THAT(reading(layer_of(std::vector(1001, feature(nullptr, square_at(0, 0)))).dump()),
              is_refused(Cause::too_large, "1001 regions"));
}

/// Two rows of cells. From the west, two columns each of provinces 1, 2 and 3, wild land and ocean.
std::pair<Json, Json> azgaar_exports() {
  constexpr int across = 10;
  Json pack{{"provinces",
             {0, {{"i", 1}, {"name", "Ost"}}, {{"i", 2}, {"name", "Harn"}}, {{"i", 3}, {"name", "Ost"}}}},
            {"states",
             {{{"i", 0}, {"name", "Neutrals"}},
              {{"i", 1}, {"name", "Velia"}, {"color", "#66c2a5"}, {"center", 2}},
              {{"i", 2}, {"name", "Dorn"}, {"color", "#fc8d62"}, {"center", 4}}}}};
  std::vector<Json> features;
  for (int corner = 0; corner < 3 * (across + 1); ++corner)
    pack["vertices"].push_back({{"p", {corner % (across + 1) * 10, corner / (across + 1) * 10}}});
  for (int cell = 0; cell < 2 * across; ++cell) {
    const int column = cell % across;
    const int row = cell / across;
    const int province = column < 6 ? column / 2 + 1 : 0;
    const int state = (province + 1) / 2;
    const bool ocean = column >= 8 || (row == 1 && column >= 6);
    Json next{(cell + across) % (2 * across)};
    if (column > 0) next.push_back(cell - 1);
    if (column < across - 1) next.push_back(cell + 1);
    const int corner = cell + row;
    pack["cells"].push_back({{"i", cell},
                             {"v", {corner, corner + 1, corner + across + 2, corner + across + 1}},
                             {"c", next},
                             {"h", ocean ? 5 : 30},
                             {"province", province},
                             {"state", state}});
    features.push_back(feature({{"id", cell},
                                {"type", ocean ? "ocean" : "island"},
                                {"neighbors", next},
                                {"province", province},
                                {"state", state}},
                               square_at(column, -row)));
  }
  return {{{"info", {{"mapName", "Velia"}, {"width", 100}, {"height", 20}}}, {"pack", pack}},
          layer_of(features)};
}

TEST(Azgaar, CellsAreMergedIntoProvincesAndSeas) {
  const Json files = files_from(azgaar_exports().first);
  const auto borders = column_of(files["places.csv"], 1);
  EXPECT_EQ(borders.at("Harn"), "Ost, Ost 2");
  EXPECT_EQ(borders.at("Ost 2"), "Harn, Ost Sea");
  EXPECT_EQ(column_of(files["places.csv"], 4).at("Ost Sea"), "sea");
  EXPECT_EQ(files["factions.csv"]["rows"],
            Json::parse(R"([["Velia", "#66c2a5", "Harn, Ost"], ["Dorn", "#fc8d62", "Ost 2"]])"));
  const Json shapes = Json::parse(files["shapes.json"]["text"].get<std::string>());
  EXPECT_EQ(shapes["places"]["Harn"].size(), 1);
  EXPECT_EQ(shapes["off_map"].size(), 1);
}

TEST(Azgaar, AnOlderExportGivesTheSameMap) {
  const Json newer = azgaar_exports().first;
  Json older{{"info", newer["info"]}, {"cells", newer["pack"]}, {"vertices", newer["pack"]["vertices"]}};
  older["cells"].erase("vertices");
  EXPECT_EQ(files_from(older), files_from(newer));
}

TEST(Azgaar, ItsGeoJsonHasNumbersForNames) {
  const Json cells = azgaar_exports().second;
  EXPECT_EQ(column_of(files_from(cells)["places.csv"], 1).at("Province 2"), "Province 1, Province 3");
  EXPECT_EQ(column_of(files_from(cells, designer::Divisions::states)["places.csv"], 1).at("State 1"),
            "State 2");
}

}  // namespace
}  // namespace cursus::testing
