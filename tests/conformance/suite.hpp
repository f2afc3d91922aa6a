#pragma once

#include <gmock/gmock.h>

#include "conformance/playing_club.hpp"

namespace cursus::conformance {

/// A rule set, as written or with one of its presets.
struct Variant {
  RuleSet rule_set;
  std::string preset;
};

inline void PrintTo(const Variant& variant, std::ostream* out) {  // NOLINT(readability-identifier-naming)
  *out << variant.rule_set.id << ' ' << variant.preset;
}

/// What every rule set must do. No test of it names one, or knows a word of its orders.
class Conformance : public ::testing::TestWithParam<Variant> {
 protected:
  std::string found() { return club.found(GetParam().rule_set, GetParam().preset); }
  /// A game that is over by then starts again.
  void play_short_of_the_end(int turns) {
    club.play(id, turns);
    if (club.open(id).game->over()) id = found();
  }
  [[nodiscard]] host::Caller coordinator() const { return {id, Seat(coordinator_seat)}; }
  static std::string flaw_in(const Json& file) {
    return host::verify(file, app::rule_sets()).flaw.value_or("none");
  }

  std::shared_ptr<const Rules> rules = GetParam().rule_set.read_pack(GetParam().rule_set.built_in_pack());
  PlayingClub club;
  std::string id = found();
};

}  // namespace cursus::conformance
