#include "games/map_campaign/bot/simulation.hpp"

#include <mutex>

#include "games/map_campaign/battle/acts.hpp"
#include "games/map_campaign/battle/battle.hpp"
#include "games/map_campaign/game/players.hpp"
#include "games/map_campaign/game/start.hpp"
#include "games/map_campaign/phases/phases.hpp"
#include "games/map_campaign/rules/forces.hpp"

namespace cursus::map_campaign::bot {
namespace {

State opening_of(const Pack& pack, const Match& match) {
  KeyedDice dice = seeded_dice(match.seed, "");
  return open_campaign(pack, match.setup, dice).state;
}

/// The same dice, but a battle's secret is worked out once and not for each roll.
class ThriftyDice final : public Dice {
 public:
  explicit ThriftyDice(const KeyedDice& dice) : dice_(dice), one_off_(dice) {}

  std::vector<int> roll(const Cup& cup, std::string_view key, int count) override {
    if (cup.kind != Cup::Kind::one_off) return dice_.roll(cup, key, count);
    if (cup.name != name_) {
      name_ = cup.name;
      one_off_ = KeyedDice(digest_from_hex(dice_.reveal(cup)).value_or(Secret{}), Secret{});
    }
    return one_off_.roll({}, key, count);
  }
  std::vector<int> shuffle(const Cup& cup, std::string_view key, int count) override {
    return dice_.shuffle(cup, key, count);
  }
  [[nodiscard]] std::string commitment(const Cup& cup) const override { return dice_.commitment(cup); }
  [[nodiscard]] std::string reveal(const Cup& cup) const override { return dice_.reveal(cup); }

 private:
  KeyedDice dice_;
  std::string name_;
  KeyedDice one_off_;
};

class TypedBots final : public Bots {
 public:
  explicit TypedBots(std::shared_ptr<const Pack> whole) : whole_(std::move(whole)) {}

  [[nodiscard]] Playout play(const Match& match) const override {
    const std::shared_ptr<const Pack> pack = pack_for(whole_, match.setup);
    const Prepared& prepared = prepared_for(*pack);
    // A position can name units, which only a pack with its lists knows.
    const bool bare = match.setup.position.is_null();
    return Simulation(bare ? prepared.bare : *pack, match, bare)
        .play_out([&](const State& state, FactionId faction) {
          return prepared.bot.sheet(outlook_of(*pack, state, faction));
        });
  }

 private:
  struct Prepared {
    explicit Prepared(const Pack& pack) : bare(without_army_lists(pack)), bot(pack) {}
    Pack bare;
    Bot bot;
  };

  const Prepared& prepared_for(const Pack& pack) const {
    const std::scoped_lock held(mutex_);
    return prepared_.try_emplace(&pack, pack).first->second;
  }

  std::shared_ptr<const Pack> whole_;
  mutable std::mutex mutex_;
  mutable std::map<const Pack*, Prepared> prepared_;  ///< for `whole_` and its set-ups, which it keeps alive
};

}  // namespace

Simulation::Simulation(const Pack& pack, const Match& match, bool bare)
    : pack_(&pack),
      seed_(match.seed),
      most_turns_(match.most_turns),
      bare_(bare),
      state_(opening_of(pack, match)) {
  for (const FactionId faction : pack.factions.ids()) {
    if (state_[faction].status != Status::left_out) playout_.seats.push_back(pack[faction].id);
  }
}

void Simulation::watch(Turn& turn) {
  if (bare_) turn.log.mute();
  turn.on_battle = [this](const Battle& battle) { count(battle); };
}

void Simulation::count(const Battle& battle) {
  const Pack& pack = *pack_;
  ++playout_.battles;
  for (const FactionId faction : factions_in(battle))
    playout_.first_battle.try_emplace(pack[faction].id, playout_.turns);
  if (pack[battle.at].is_sea || is_overrun(pack, state_, battle)) return;
  const auto strength = [&](const Side& side) { return strength_of(pack, state_, battle, side); };
  ++playout_.table_battles;
  if (is_even(strength(battle.attacker), strength(battle.defender))) ++playout_.even_battles;
}

bool Simulation::anyone_answers(Dice& dice) {
  for (const FactionId faction : pack_->factions.ids()) {
    std::vector<Order> answers = answers_to(fights_of(*pack_, state_, faction));
    if (answers.empty()) continue;
    for (Order& answer : answers) {
      Turn turn(*pack_, state_, dice, Time());
      turn.between_deadlines = true;
      watch(turn);
      perform_act(turn, {(*pack_)[faction].id, faction}, answer.deed);
      sweep_forces(state_);
    }
    return true;
  }
  return false;
}

void Simulation::play_turn(const Player& player) {
  ThriftyDice dice(seeded_dice(seed_, turn_id(*pack_, state_.turn)));
  ++playout_.turns;
  while (!state_.battles.empty() && anyone_answers(dice)) {
  }
  if (state_.season() != Season::council) ++playout_.seasons;

  Turn turn(*pack_, state_, dice, Time());
  watch(turn);
  std::vector<Entry> entries;
  entries.reserve(state_.forces.size() + 2 * state_.courts.size());
  for (const FactionId faction : factions_in_play(state_)) {
    turn.sent_orders.insert(faction);
    for (Order& order : player(state_, faction))
      entries.push_back({.faction = faction, .order = std::move(order), .line = entries.size()});
  }
  turn.take(std::move(entries));
  resolve_turn(turn);
}

Playout Simulation::play_out(const Player& player) {
  while (goes_on()) play_turn(player);
  playout_.finished = state_.over;
  playout_.winners = seats_of(*pack_, state_.winners);
  return playout_;
}

bool is_even(int attackers, int defenders) {
  constexpr int least_cu = 5;
  const auto [lesser, greater] = std::minmax(attackers, defenders);
  return lesser >= least_cu && 2 * greater <= 3 * lesser;
}

Pack without_army_lists(Pack pack) {
  for (Faction& faction : pack.factions) faction.list.units.clear();
  return pack;
}

std::shared_ptr<const Bots> bots_for(std::shared_ptr<const Pack> pack) {
  return std::make_shared<TypedBots>(std::move(pack));
}

}  // namespace cursus::map_campaign::bot
