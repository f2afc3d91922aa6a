#include "support/random_play/random_game.hpp"

#include "games/map_campaign/files/pack_file.hpp"
#include "games/map_campaign/game/start.hpp"

namespace cursus::map_campaign {
namespace {

KeyedDice dice_of(unsigned seed, int turn) {
  return {sha256(fmt::format("{}/{}", seed, turn)), sha256(std::to_string(seed))};
}

State opening_state(unsigned seed, const Setup& setup) {
  KeyedDice dice = dice_of(seed, 0);
  return open_campaign(*RandomGame::pack(), setup, dice).state;
}

}  // namespace

RandomGame::RandomGame(unsigned seed, const Setup& setup)
    : seed_(seed), random_orders_(*pack(), seed), campaign_(pack(), opening_state(seed, setup)) {}

const std::shared_ptr<const Pack>& RandomGame::pack() {
  static const auto pack = std::make_shared<const Pack>(read_pack(embedded::pack_250bc()));
  return pack;
}

KeyedDice RandomGame::dice() const { return dice_of(seed_, state().turn); }

std::vector<Json> sealed_orders(const Receipt& receipt) {
  std::vector<Json> orders;
  for (const Reading& reading : receipt.orders) {
    if (!reading.at_once) orders.push_back(reading.order);
  }
  return orders;
}

Sheets RandomGame::write_sheets() {
  Sheets sheets;
  for (const FactionId faction : factions_in_play(state())) {
    if (random_orders_.one_in(20)) continue;
    const Seat& seat = (*pack())[faction].id;
    sheets[seat] = sealed_orders(campaign_.check(seat, random_orders_.sheet(state(), faction)));
  }
  return sheets;
}

void RandomGame::change(const Sheets& sheets, const std::function<Events(const Occasion&)>& how) {
  const State before = state();
  KeyedDice keyed = dice();
  watcher(before, how({sheets, keyed, now_}));
}

void RandomGame::meet_at_the_club(const Sheets& sheets) {
  for (int tries = random_orders_.below(8) + 3 * static_cast<int>(state().battles.size()); tries > 0;
       --tries) {
    now_ += std::chrono::hours(random_orders_.below(30));
    if (campaign_.next_time_limit().value_or(Time::max()) <= now_) {
      change(sheets, [&](const Occasion& occasion) { return campaign_.catch_up(occasion); });
    }
    const auto act = random_orders_.act(state());
    for (const Reading& reading :
         act ? campaign_.check(act->first, {act->second}).orders : std::vector<Reading>{}) {
      change(sheets,
             [&](const Occasion& occasion) { return campaign_.act(act->first, reading.order, occasion); });
    }
  }
}

void RandomGame::resolve(const Sheets& sheets) {
  change(sheets, [&](const Occasion& occasion) { return campaign_.resolve(occasion); });
}

void RandomGame::play_turn() {
  const Sheets sheets = write_sheets();
  meet_at_the_club(sheets);
  resolve(sheets);
}

}  // namespace cursus::map_campaign
