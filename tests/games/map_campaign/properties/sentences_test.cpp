#include <set>

#include "games/map_campaign/properties/games.hpp"
#include "support/random_play/random_game.hpp"
#include "support/round_trip.hpp"

namespace cursus::map_campaign {
namespace {

TEST(Sentences, EveryOrderOfARandomGameReadsBack) {
  std::set<std::string> verbs;
  for (unsigned seed = 0; seed < seeds(6); ++seed) {
    RandomGame game(seed, setup_for(seed));
    const auto expect_read_back = [&](const Seat& seat, const std::vector<Json>& written) {
      std::vector<Json> orders = orders_of(game.campaign().check(seat, written));
      for (Json& order : orders) {
        // Only a correction has any use for a result.
        if (order.value("verdict", "correct") != "correct") order["result"] = Json::object();
        verbs.insert(order.at("verb").get<std::string>());
      }
      expect_round_trip(game.campaign(), seat, orders);
    };
    game.watcher = [&](const State& /*before*/, const Events& /*events*/) {
      const auto act = game.state().over ? std::nullopt : game.random_orders().act(game.state());
      if (act) expect_read_back(act->first, {act->second});
    };
    while (!game.state().over && game.state().turn < 20 && !HasFailure()) {
      const Sheets sheets = game.write_sheets();
      for (const auto& [seat, orders] : sheets) expect_read_back(seat, orders);
      game.meet_at_the_club(sheets);
      game.resolve(sheets);
    }
  }
  EXPECT_GT(verbs.size(), 30U);
}

}  // namespace
}  // namespace cursus::map_campaign
