#include "support/random_play/trials.hpp"

#include "games/map_campaign/files/order_json.hpp"
#include "games/map_campaign/game/players.hpp"
#include "games/map_campaign/orders/table.hpp"
#include "games/map_campaign/sheet/review.hpp"
#include "support/random_play/random_game.hpp"

namespace cursus::map_campaign {
namespace {

const bot::Bot& whole_bot() {
  static const bot::Bot bot(*RandomGame::pack());
  return bot;
}

std::vector<Order> orders_from(FactionId faction, const std::vector<Json>& sheet) {
  std::vector<Order> orders;
  orders.reserve(sheet.size());
  for (const Json& order : sheet)
    orders.push_back(read_order(*RandomGame::pack(), faction, Input(order, "A random order")));
  return orders;
}

std::vector<Order> games_first(const bot::Bot& player, bot::Outlook outlook) {
  std::vector<Order> games;
  for (const PlaceId place : outlook.pack.places.ids()) {
    const bot::Ground& ground = outlook[place];
    const int price = outlook.traits().games;
    if (outlook.season != Season::council || ground.owner != outlook.self ||
        outlook.rp + outlook.income < price ||
        ground.games >= outlook.options.games_cap.value_or(ground.games + 1))
      continue;
    outlook.rp -= price;
    games.push_back({Games{place}});
  }
  std::vector<Order> orders = player.sheet(outlook);
  orders.insert(orders.begin(), games.begin(), games.end());
  return orders;
}

}  // namespace

Receipt receipt_for(const State& state, FactionId faction, const std::vector<Order>& orders) {
  const Pack& pack = *RandomGame::pack();
  Script script{.no_orders = orders.empty()};
  for (const Order& order : orders)
    script.sentences.push_back({sentence_for({pack, state, faction}, order), order});
  return review(pack, state, {pack[faction].id, faction}, std::move(script));
}

bool bot_wins(FactionId faction, Rivals rivals, std::uint64_t seed) {
  const Pack& pack = *RandomGame::pack();
  static const bot::Bot landlubber(pack, {.sails = false});
  RandomOrders random_orders(pack, static_cast<unsigned>(seed));
  const auto player = [&](const State& state, FactionId writer) {
    if (writer == faction) return whole_bot().sheet(bot::outlook_of(pack, state, writer));
    if (rivals == Rivals::landlubbers) return landlubber.sheet(bot::outlook_of(pack, state, writer));
    const Receipt receipt =
        receipt_for(state, writer, orders_from(writer, random_orders.sheet(state, writer)));
    return orders_from(writer, sealed_orders(receipt));
  };
  // Random players name units, so their games need the rosters.
  static const Pack bare = bot::without_army_lists(pack);
  const bool bots_only = rivals == Rivals::landlubbers;
  const Playout playout =
      bot::Simulation(bots_only ? bare : pack, {.setup = {.preset = "club"}, .seed = seed}, bots_only)
          .play_out(player);
  return playout.winners == std::vector{pack[faction].id};
}

bool rome_wins_by_games(const cursus::Setup& setup, std::uint64_t seed) {
  const Pack pack = bot::without_army_lists(*pack_for(RandomGame::pack(), setup));
  const bot::Bot player(pack);
  const Playout playout =
      bot::Simulation(pack, {.setup = setup, .seed = seed}, true)
          .play_out([&](const State& state, FactionId faction) {
            const bot::Outlook outlook = bot::outlook_of(pack, state, faction);
            return pack[faction].id == "rome" ? games_first(player, outlook) : player.sheet(outlook);
          });
  return playout.winners == std::vector<Seat>{"rome"};
}

Match trial_match(std::uint64_t seed) {
  Match match{.setup = {.preset = "club"}, .seed = seed};
  if (seed % 3 == 1) match.setup.options = {{"battles", "dice"}};
  if (seed % 3 == 2) match.setup = {.options = {{"years", "6"}}};
  return match;
}

std::vector<Problem> refusals_in_game(std::uint64_t seed) {
  const Pack& pack = *RandomGame::pack();
  std::vector<Problem> refusals;
  const auto player = [&](const State& state, FactionId faction) {
    std::vector<Order> orders = whole_bot().sheet(bot::outlook_of(pack, state, faction));
    for (const Problem& problem : receipt_for(state, faction, orders).problems)
      refusals.push_back({problem.source, problem.message});
    return orders;
  };
  const Playout playout = bot::Simulation(pack, trial_match(seed)).play_out(player);
  ensure(playout.finished, "a game of six years ends");
  return refusals;
}

}  // namespace cursus::map_campaign
