#include "cursus/text/table.hpp"

#include <gmock/gmock.h>

namespace cursus::text {
namespace {

std::vector<std::string> places_in(std::string_view csv) {
  const Columns columns{{"Place"}, {"Worth"}, {"Borders"}};
  const Table table = read_table(csv, columns, "places.csv");
  std::vector<std::string> places;
  places.reserve(table.rows.size());
  for (const SheetRow& row : table.rows) places.push_back(table.cell(row, "Place"));
  return places;
}

TEST(Table, AnAccentThatIsSavedApartStaysOnItsLetter) {
  EXPECT_THAT(places_in("Place,Worth\nLeo\u0301n,2\n"), testing::ElementsAre("Le\u00F3n"));
}

TEST(Table, ALastRowOfTotalsIsLeftOut) {
  EXPECT_THAT(places_in("Place,Worth\nKent,2\nDevon,1\nTOTAL,3\n"), testing::ElementsAre("Kent", "Devon"));
}

}  // namespace
}  // namespace cursus::text
