#include "games/map_campaign/bot/simulation.hpp"

#include "games/map_campaign/battle/acts.hpp"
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
  explicit TypedBots(std::shared_ptr<const Pack> pack)
      : pack_(std::move(pack)), bare_(without_army_lists(*pack_)), bot_(*pack_) {}

  [[nodiscard]] Playout play(const Match& match) const override {
    // A position can name units, which only the whole pack knows.
    const bool bare = match.setup.position.is_null();
    return Simulation(bare ? bare_ : *pack_, match, bare)
        .play_out([&](const State& state, FactionId faction) {
          return bot_.sheet(outlook_of(*pack_, state, faction));
        });
  }

 private:
  std::shared_ptr<const Pack> pack_;
  Pack bare_;
  Bot bot_;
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

bool Simulation::anyone_answers(Dice& dice) {
  for (const FactionId faction : pack_->factions.ids()) {
    std::vector<Order> answers = answers_to(fights_of(*pack_, state_, faction));
    if (answers.empty()) continue;
    for (Order& answer : answers) {
      Turn turn(*pack_, state_, dice, Time());
      turn.between_deadlines = true;
      if (bare_) turn.log.mute();
      perform_act(turn, {(*pack_)[faction].id, faction}, answer.deed);
      sweep_forces(state_);
    }
    return true;
  }
  return false;
}

void Simulation::play_turn(const Player& player) {
  ThriftyDice dice(seeded_dice(seed_, turn_id(*pack_, state_.turn)));
  const int battles_before = state_.last_battle;
  while (!state_.battles.empty() && anyone_answers(dice)) {
  }
  ++playout_.turns;
  if (state_.season() != Season::council) ++playout_.seasons;

  Turn turn(*pack_, state_, dice, Time());
  if (bare_) turn.log.mute();
  std::vector<Entry> entries;
  entries.reserve(state_.forces.size() + 2 * state_.courts.size());
  for (const FactionId faction : factions_in_play(state_)) {
    turn.sent_orders.insert(faction);
    for (Order& order : player(state_, faction))
      entries.push_back({.faction = faction, .order = std::move(order), .line = entries.size()});
  }
  turn.take(std::move(entries));
  resolve_turn(turn);
  playout_.battles += state_.last_battle - battles_before;
}

Playout Simulation::play_out(const Player& player) {
  while (goes_on()) play_turn(player);
  playout_.finished = state_.over;
  playout_.winners = seats_of(*pack_, state_.winners);
  return playout_;
}

Pack without_army_lists(Pack pack) {
  for (Faction& faction : pack.factions) faction.list.units.clear();
  return pack;
}

std::shared_ptr<const Bots> bots_for(std::shared_ptr<const Pack> pack) {
  return std::make_shared<TypedBots>(std::move(pack));
}

}  // namespace cursus::map_campaign::bot
