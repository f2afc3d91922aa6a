#include "games/map_campaign/rules/chronicle.hpp"

#include <algorithm>
#include <numeric>
#include <utility>

#include <fmt/format.h>

#include "cursus/core/refusal.hpp"
#include "cursus/core/wording.hpp"
#include "games/map_campaign/model/names.hpp"

namespace cursus::map_campaign {

std::string Chronicle::commitment_to(const std::string& name) const {
  return dice_.commitment({.kind = Cup::Kind::one_off, .name = name});
}

void Chronicle::reveal_secret(std::string_view used_for) {
  if (muted_) return;
  Event& event = announce(
      {}, "secret", rule::dice,
      fmt::format("The secret behind the dice of {} is now public, so anyone can check them.", used_for));
  event.facts["name"] = cup_.name;
  event.facts["secret"] = dice_.reveal(cup_);
}

std::string Chronicle::full_key(std::string_view key, const Cup& cup) {
  // What happens between deadlines is a chronicle of its own, so its private keys need setting apart.
  const bool apart = cup.kind == Cup::Kind::hidden && cup_.kind == Cup::Kind::one_off;
  std::string full;
  full.reserve(turn_.size() + key.size() + 1);
  full.append(turn_).append("/").append(apart ? cup_.name + "/" : "").append(key);
  const int times = ++times_rolled_[full];
  return times == 1 ? full : fmt::format("{}/{}", full, times);
}

std::vector<int> Chronicle::roll(std::string_view key, int count) {
  if (count <= 0) return {};
  if (muted_) return dice_.roll(cup_, full_key(key, cup_), count);
  Roll& made = public_rolls_.emplace_back(Roll{.key = full_key(key, cup_), .cup = cup_});
  made.dice = dice_.roll(cup_, made.key, count);
  return made.dice;
}

int Chronicle::roll_privately(std::string_view key) {
  const Cup hidden{.kind = Cup::Kind::hidden};
  Roll& made = private_rolls_.emplace_back(Roll{.key = full_key(key, hidden), .cup = hidden});
  made.dice = dice_.roll(hidden, made.key, 1);
  return made.dice.front();
}

std::vector<int> Chronicle::draw_lots(std::string_view key, std::size_t count) {
  const Cup hidden{.kind = Cup::Kind::hidden};
  Roll& made = lots_.emplace_back(Roll{.key = full_key(key, hidden), .cup = hidden});
  made.dice = dice_.shuffle(hidden, made.key, static_cast<int>(count));
  return made.dice;
}

Event& Chronicle::record(std::string_view kind, std::string_view rule, std::string text) {
  return events_.emplace_back(Event{.phase = phase_,
                                    .kind = std::string(kind),
                                    .text = capitalised(std::move(text)),
                                    .rule = std::string(rule)});
}

Event& Chronicle::announce(const std::vector<FactionId>& about, std::string_view kind, std::string_view rule,
                           std::string text) {
  if (muted_) return unread_;
  Event& event = record(kind, rule, std::move(text));
  event.about = seats_of(pack_, about);
  event.rolls = std::exchange(public_rolls_, {});
  return event;
}

Event& Chronicle::confide(FactionId to, std::string_view kind, std::string_view rule, std::string text) {
  if (muted_) return unread_;
  return confide_to({pack_[to].id}, kind, rule, std::move(text));
}

Event& Chronicle::confide_to(std::vector<Seat> audience, std::string_view kind, std::string_view rule,
                             std::string text) {
  ensure(!audience.empty(), "a private event has an audience");
  if (muted_) return unread_;
  Event& event = record(kind, rule, std::move(text));
  event.about = audience;
  event.audience = std::move(audience);
  event.rolls = std::exchange(private_rolls_, {});
  event.lots = std::exchange(lots_, {});
  return event;
}

Events Chronicle::finish() {
  ensure(public_rolls_.empty() && private_rolls_.empty() && lots_.empty(), "every roll is in an event");
  return std::move(events_);
}

int sum_of(const std::vector<int>& dice) { return std::accumulate(dice.begin(), dice.end(), 0); }

std::string faces(const std::vector<int>& dice) {
  return dice.empty() ? "no dice" : fmt::to_string(fmt::join(dice, " "));
}

std::string faces_and_sum(const std::vector<int>& dice) {
  return fmt::format("{} = {}", fmt::join(dice, "+"), sum_of(dice));
}

}  // namespace cursus::map_campaign
