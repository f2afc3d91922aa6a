#pragma once

#include <gmock/gmock.h>

#include "cursus/games/map_campaign.hpp"
#include "cursus/host/archive.hpp"
#include "support/club.hpp"

namespace cursus::testing {

/// A club with real campaigns of 250 BC, all on the same dice.
class MapClub : public ::testing::Test, public Club {
 protected:
  MapClub() : Club({map_campaign::rule_set()}) {}

  std::string found(std::string_view position, std::string name = "Thursday Club",
                    Files pack = map_campaign::rule_set().built_in_pack()) {
    host::NewCampaign asked{.name = std::move(name), .pack = std::move(pack), .seed = 7};
    asked.setup = {.preset = "club", .position = Json::parse(position)};
    return Club::found(map_campaign::rule_set(), std::move(asked)).campaign;
  }

  void send(const host::Caller& caller, const std::string& text) {
    const auto sent = Club::send(caller, text);
    for (const Problem& problem : sent.receipt.problems) ADD_FAILURE() << problem.message;
  }

  host::Archive archive{host};
};

inline constexpr std::string_view spring = R"({"turn": "250bc-spring"})";

inline int count_of(std::string_view part, std::string_view text) {
  int count = 0;
  for (auto at = text.find(part); at != std::string_view::npos; at = text.find(part, at + 1)) ++count;
  return count;
}

/// The built-in pack with one of its files changed.
inline Files pack_with(const std::string& file, const std::function<void(Json&)>& change) {
  Files pack = map_campaign::rule_set().built_in_pack();
  Json json = Json::parse(pack.at(file));
  change(json);
  pack[file] = json.dump();
  return pack;
}

}  // namespace cursus::testing
