#pragma once

#include "cursus/core/game.hpp"
#include "cursus/core/game_page.hpp"

namespace cursus::map_campaign {

/// The 250 BC campaign.
RuleSet rule_set();

/// The same pack, with lists.csv in place of lists.json. Throws a Refusal for a bad one.
Files with_lists_as_spreadsheet(Files files);

/// An answer about the dice, for people and for programs.
struct Odds {
  std::string heading;
  Json figures = Json::object();
  GamePage::Table table{.head = {"Outcome", "Odds"}};
};

/// docs/programmer/api.md has the questions. Throws a Refusal for a bad one, or a bad pack.
Odds odds_of(const Files& pack, const Input& question);

}  // namespace cursus::map_campaign
