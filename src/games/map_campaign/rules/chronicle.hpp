#pragma once

#include <string>
#include <string_view>
#include <unordered_map>
#include <vector>

#include "cursus/core/event.hpp"
#include "games/map_campaign/model/pack.hpp"
#include "games/map_campaign/rules/rule.hpp"

namespace cursus::map_campaign {

/// Rolls the dice and records what happens. Each roll goes out with the next event of its own kind, public
/// or private, so no die is ever rolled unseen. An Event& is good until the next event.
class Chronicle {
 public:
  Chronicle(const Pack& pack, Dice& dice, std::string turn)
      : pack_(pack), dice_(dice), turn_(std::move(turn)) {}

  /// For a simulation, which nobody reads: the dice fall as they would, and no event or roster is kept.
  void mute() { muted_ = true; }
  [[nodiscard]] bool muted() const { return muted_; }

  void expect_events(std::size_t count) { events_.reserve(muted_ ? 0 : count); }
  void begin_phase(std::string_view name) { phase_ = name; }
  /// From here on, public rolls use a one-off secret and not the turn's.
  void use_secret(const std::string& name) { cup_ = {.kind = Cup::Kind::one_off, .name = name}; }
  [[nodiscard]] std::string commitment_to(const std::string& name) const;
  /// Announces the one-off secret in use, once nothing more can be rolled with it.
  void reveal_secret(std::string_view used_for);

  std::vector<int> roll(std::string_view key, int count);
  int roll_die(std::string_view key) { return roll(key, 1).front(); }
  int roll_privately(std::string_view key);
  std::vector<int> draw_lots(std::string_view key, std::size_t count);

  Event& announce(const std::vector<FactionId>& about, std::string_view kind, std::string_view rule,
                  std::string text);
  Event& confide(FactionId to, std::string_view kind, std::string_view rule, std::string text);
  Event& confide_to(std::vector<Seat> audience, std::string_view kind, std::string_view rule,
                    std::string text);

  Events finish();

 private:
  std::string full_key(std::string_view key, const Cup& cup);
  Event& record(std::string_view kind, std::string_view rule, std::string text);

  const Pack& pack_;
  Dice& dice_;
  std::string turn_;
  std::string phase_;
  Cup cup_;
  std::unordered_map<std::string, int> times_rolled_;
  std::vector<Roll> public_rolls_;
  std::vector<Roll> private_rolls_;
  std::vector<Roll> lots_;
  Events events_;
  bool muted_ = false;
  Event unread_;
};

int sum_of(const std::vector<int>& dice);
/// "3 5 6"
std::string faces(const std::vector<int>& dice);
/// "3+4 = 7"
std::string faces_and_sum(const std::vector<int>& dice);

}  // namespace cursus::map_campaign
