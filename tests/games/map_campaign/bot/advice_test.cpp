#include <set>

#include <gmock/gmock.h>

#include "games/map_campaign/files/order_json.hpp"
#include "games/map_campaign/game/start.hpp"
#include "support/random_play/random_game.hpp"
#include "support/random_play/trials.hpp"
#include "support/round_trip.hpp"

namespace cursus::map_campaign {
namespace {

using ::testing::HasSubstr;
using ::testing::IsEmpty;
using ::testing::IsSupersetOf;
using ::testing::Not;

/// Calls `look` on the bots' own games, and on those of random players, which reach positions that bots never
/// do.
template <class Look>
void for_many_positions(unsigned games, Look look) {
  const Pack& pack = *RandomGame::pack();
  const bot::Bot player(pack);
  for (unsigned seed = 0; seed < games; ++seed) {
    SCOPED_TRACE(seed);
    bot::Simulation(pack, trial_match(seed)).play_out([&](const State& state, FactionId faction) {
      look(state, faction);
      return player.sheet(bot::outlook_of(pack, state, faction));
    });
    RandomGame game(seed, {.preset = "club"});
    game.watcher = [&](const State& /*before*/, const Events& /*events*/) {
      const FactionId faction = game.random_orders().any_of(pack.factions.ids());
      if (!game.state().over && in_play(game.state(), faction)) look(game.state(), faction);
    };
    while (!game.state().over) game.play_turn();
  }
}

std::string advice_in(const State& state, FactionId faction) {
  return MapCampaign(RandomGame::pack(), state).advice((*RandomGame::pack())[faction].id).value_or("none");
}

State with_other_secrets(State state, FactionId seer) {
  const Pack& pack = *RandomGame::pack();
  state.discards = pack.cards.ids();
  for (const FactionId rival : pack.factions.ids()) {
    if (rival == seer) continue;
    Court& court = state[rival];
    court.rp = 99 - court.rp;
    court.hand = {pack.cards.ids().at(rival.index)};
    court.in_force = court.in_force.empty() ? court.hand : std::vector<CardId>{};
    court.card_played = !court.card_played;
    court.lets_pass = court.lets_pass.empty() ? std::set{seer} : std::set<FactionId>{};
    court.spare_generals.emplace_back();
  }
  for (Force& force : state.forces) {
    if (force.faction == seer) continue;
    force.units.clear();
    force.siege_train = !force.siege_train;
    force.retreat_to = force.at;
    if (force.general) force.general->record.honour = force.general->record.honour.empty() ? "Brave" : "";
  }
  return state;
}

TEST(Advice, OwesNothingToRivalsSecretsOrTheDeck) {
  for_many_positions(2, [](const State& state, FactionId faction) {
    ASSERT_EQ(advice_in(with_other_secrets(state, faction), faction), advice_in(state, faction));
  });
}

TEST(Advice, ReadsBackAsTheOrdersThatTheBotMeant) {
  const Pack& pack = *RandomGame::pack();
  const bot::Bot player(pack);
  std::set<std::string> verbs;
  for_many_positions(6, [&](const State& state, FactionId faction) {
    std::vector<Order> meant = player.sheet(bot::outlook_of(pack, state, faction));
    std::ranges::copy(bot::answers_to(bot::fights_of(pack, state, faction)), std::back_inserter(meant));
    const std::string text = advice_in(state, faction);
    const Receipt read = MapCampaign(RandomGame::pack(), state).read(pack[faction].id, text);
    for (const Problem& problem : read.problems)
      ADD_FAILURE() << problem.source << ": " << problem.message << '\n' << text;
    EXPECT_EQ(read.orders.size(), meant.size()) << text;
    EXPECT_EQ(orders_of(read), orders_of(receipt_for(state, faction, meant))) << text;
    for (const Reading& reading : read.orders) verbs.insert(reading.order.at("verb").get<std::string>());
  });
  EXPECT_THAT(verbs, IsSupersetOf({"attack", "move", "besiege", "transport", "recruit", "merge", "raise",
                                   "build", "disband", "siege_train", "play", "discard", "confirm", "ally"}));
}

MapCampaign campaign_at(const std::string& position) {
  const Setup setup{.preset = "club", .position = Json::parse(position)};
  return {RandomGame::pack(), open_campaign(*RandomGame::pack(), setup, throw_away_dice()).state};
}

std::string romes_advice(const std::string& position) {
  return campaign_at(position).advice("rome").value_or("");
}

TEST(Advice, RelievesAHome) {
  EXPECT_THAT(romes_advice(R"({"turn": "250bc-spring", "armies": [
      {"faction": "rome", "at": "italia", "cu": 6}, {"faction": "gaul", "at": "umbria", "cu": 5}]})"),
              HasSubstr("Army-1 attacks Umbria."));
}

TEST(Advice, DoesNotThrowAnArmyAway) {
  EXPECT_THAT(romes_advice(R"({"turn": "250bc-spring", "armies": [
      {"faction": "rome", "at": "italia", "cu": 2}, {"faction": "gaul", "at": "bruttium", "cu": 10}]})"),
              Not(HasSubstr("Bruttium")));
}

TEST(Advice, LeavesAnIslandByShip) {
  EXPECT_THAT(romes_advice(R"({"turn": "250bc-spring", "territories": {"sardinia": {"owner": "rome"}},
      "armies": [{"faction": "rome", "at": "sardinia", "cu": 5}],
      "fleets": [{"faction": "rome", "at": "tyrrhenian-sea", "cu": 5}]})"),
              HasSubstr("Fleet-1 transports Army-1 to "));
}

TEST(Advice, SpendsNoMoreThanItHas) {
  const Pack& pack = *RandomGame::pack();
  const bot::Bot player(pack);
  int spenders = 0;
  bot::Simulation(pack, trial_match(0)).play_out([&](const State& state, FactionId faction) {
    std::vector<Order> orders = player.sheet(bot::outlook_of(pack, state, faction));
    const auto budget = receipt_for(state, faction, orders).budget;
    if (!budget || state.turn == 30 || state[faction].defeated_by) return orders;
    long left = 0;
    for (const Budget::Line& line : budget->lines) left += line.amount;
    EXPECT_GE(left, 0) << pack[faction].name << " in turn " << state.turn;
    ++spenders;
    return orders;
  });
  EXPECT_GT(spenders, 40);
}

TEST(Advice, AnswersWhateverAnOpponentAsks) {
  const MapCampaign open = campaign_at(R"({"turn": "250bc-summer",
      "armies": [{"faction": "rome", "at": "umbria", "cu": 6}, {"faction": "gaul", "at": "umbria", "cu": 5}],
      "battles": [{"at": "umbria", "attacker": "gaul", "defender": "rome"}]})");
  const auto after = [&](const std::vector<std::pair<Seat, std::string>>& acts) {
    MapCampaign campaign = open;
    for (const auto& [seat, text] : acts)
      campaign.act(seat, campaign.read(seat, text).orders.at(0).order, {{}, throw_away_dice(), Time()});
    return campaign.advice("rome").value_or("");
  };
  EXPECT_THAT(after({}), HasSubstr("Roll the battle at Umbria now."));
  EXPECT_THAT(after({{"rome", "Roll the battle now."}}), Not(HasSubstr("Umbria")));
  EXPECT_THAT(after({{"gaul", "Put off the battle."}}), HasSubstr("Put off the battle at Umbria."));
  EXPECT_THAT(after({{"gaul", "Battle of Umbria: Gaul won."}}), Not(HasSubstr("Confirm")));
  EXPECT_THAT(after({{"gaul", "Battle of Umbria: Gaul won. No losses."}}),
              HasSubstr("Confirm the result at Umbria."));
  EXPECT_THAT(after({{"gaul", "I concede the battle."}}), HasSubstr("Confirm the result at Umbria."));
  EXPECT_THAT(
      after({{"rome", "Carthage stands in for me."}, {"gaul", "Battle of Umbria: Gaul won. No losses."}}),
      Not(HasSubstr("Confirm")));
  EXPECT_THAT(open.advice("spectator").value_or("none"), IsEmpty());
}

}  // namespace
}  // namespace cursus::map_campaign
