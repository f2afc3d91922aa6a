#pragma once

#include <gmock/gmock.h>

#include "support/club.hpp"
#include "support/toy_game.hpp"

namespace cursus::testing {

inline std::vector<std::string> kinds(const Events& events) {
  std::vector<std::string> names;
  names.reserve(events.size());
  for (const Event& event : events) names.push_back(event.kind);
  return names;
}

/// A club with one campaign of the toy game.
class Hosted : public ::testing::Test, public Club {
 protected:
  Hosted() : Club({toy_rules()}, "", {.create = true, .patience = std::chrono::milliseconds(50)}) {
    founded = found();
    red = seat("red");
    blue = seat("blue");
    coordinator = umpire();
  }

  host::Founded found(host::NewCampaign asked = {}) { return Club::found(toy_rules(), std::move(asked)); }

  host::Caller red;
  host::Caller blue;
  host::Caller coordinator;
};

}  // namespace cursus::testing
