#include <algorithm>

#include "cursus/core/rewording.hpp"
#include "web/pages/table.hpp"

namespace cursus::web {

std::vector<Tab> tabs_of(const host::Situation& situation, std::string_view seat) {
  std::vector<Tab> tabs;
  if (situation.game_pages) {
    for (const GamePage::Link& link : situation.game_pages->tabs(seat))
      tabs.push_back({"play/" + link.game_page, link.label});
  }
  const auto offer = [&](const char* page, const char* words, bool game_has_it = true) {
    if (game_has_it && has_page(seat, page)) tabs.push_back({page, reworded(situation.words, words)});
  };
  offer("orders", situation.game_pages ? "Write" : "Orders");
  offer("desk", "Desk");
  offer("map", "Map", situation.has_map);
  offer("reports", "Reports");
  offer("battles", "Battles", situation.has_tabletop);
  offer("armies", "Armies", situation.has_tabletop);
  offer("cards", "Cards", situation.has_tabletop && std::ranges::count(situation.without, "cards") == 0);
  offer("letters", "Letters");
  offer("standings", "Standings");
  offer("chronicle", "Chronicle");
  offer("log", "Log");
  offer("rules", "Rules");
  return tabs;
}

}  // namespace cursus::web
