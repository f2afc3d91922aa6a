#include "cursus/text/table.hpp"

namespace cursus::text {

const Columns& place_columns() {
  static const Columns columns{
      {"Place", {"places", "name", "place name", "territory", "province", "area", "county", "hex"}},
      {"Worth", {"value", "income", "rp"}},
      {"Borders", {"border", "neighbours", "neighbors", "adjacent", "adjacent to", "next to"}},
      {"X"},
      {"Y"},
      {"Stronghold", {"strongholds", "castle", "fort", "fortress"}},
      {"Kind", {"type", "terrain"}},
      {"Sea", {"water"}},
      {"Mountain", {"mountains"}},
      {"Seas", {"coast", "coasts"}},
      {"Bridges", {"bridge", "land bridges", "crossings", "straits"}},
      {"Region"},
      {"Aliases", {"alias", "other names", "also called"}}};
  return columns;
}

const Columns& faction_columns() {
  static const Columns columns{{"Faction", {"factions", "name", "faction name", "side", "nation"}},
                               {"Colour", {"color"}},
                               {"Homes", {"home", "homelands", "home territories"}},
                               {"List", {"army list"}},
                               {"Adjective"},
                               {"Aliases", {"alias", "other names", "also called"}},
                               {"Armies"},
                               {"Fleet"},
                               {"Command"},
                               {"Type"}};
  return columns;
}

const Columns& list_columns() {
  static const Columns columns{{"Unit", {"name", "troops"}},
                               {"List", {"army", "army list"}},
                               {"List name"},
                               {"Kind", {"type"}},
                               {"Points", {"pts", "cost"}},
                               {"Stands", {"size"}},
                               {"Min", {"minimum"}},
                               {"Max", {"maximum"}},
                               {"Recruit"},
                               {"Counts as"},
                               {"Command"},
                               {"Unreliable"},
                               {"One in army"},
                               {"One in faction"}};
  return columns;
}

const Columns* columns_of(std::string_view table) {
  if (table == "places") return &place_columns();
  if (table == "factions") return &faction_columns();
  return table == "lists" ? &list_columns() : nullptr;
}

}  // namespace cursus::text
