#pragma once

#include <string>
#include <vector>

#include "games/map_campaign/orders/table.hpp"

// One set of checks serves the receipt and the resolution, so that they cannot disagree.
namespace cursus::map_campaign {

template <class... Args>
[[noreturn]] void refuse(fmt::format_string<Args...> message, Args&&... args) {
  throw Refusal(Cause::impossible, capitalised(fmt::format(message, std::forward<Args>(args)...)));
}

/// What a check looks at. A check refuses the order, or fills in what it leaves out.
struct Check {
  const Turn& turn;
  FactionId faction;
  const Pack& pack = turn.pack;
  const State& state = turn.state;
  std::vector<std::string> changes;  ///< how the order has shrunk

  [[nodiscard]] const Traits& traits() const { return pack[faction].traits; }
  [[nodiscard]] std::string name(const ForceRef& force) const { return name_for(pack, faction, force); }
  [[nodiscard]] std::string name(const Force& force) const { return name(force.ref()); }
  [[nodiscard]] std::string name(PlaceId place) const { return place_name(pack, place); }
  [[nodiscard]] const std::string& name(FactionId other) const { return pack[other].name; }

  /// Anyone's force. The refusal lists those that there are.
  [[nodiscard]] const Force& force(const ForceRef& ref) const;
  [[nodiscard]] const Force& own(const ForceRef& ref) const;
  /// One's own, and free to take an order this season.
  [[nodiscard]] const Force& ready(const ForceRef& ref) const;
  void require_free(const Force& force) const;
  void require_land(const Force& force, std::string_view to_do) const;
  void require_fleet(const Force& force, std::string_view to_do) const;
  void require_in_play(PlaceId place) const;
  void require_territory(PlaceId place) const;
  void require_own_territory(PlaceId place) const;
  void require_open_sea(PlaceId place) const;
  void require_rival(FactionId other) const;
  /// No hostile force, but for one whose battle with us is settled before this order runs.
  void require_unoccupied(PlaceId place, std::string_view so) const;

  /// An amount of at least 1. One over `most` is a problem when written, and shrinks when run.
  int fit(int wanted, int most, const std::string& why, std::string_view unit = "CU");
};

/// Checks an order that is about to run. If it fails it is struck, and its player is told why.
bool admit(Turn& turn, Entry& entry);
void strike(Turn& turn, Entry& entry, const std::string& why);

/// Whether an order for victory or for defeat fits how its force's battle ended.
bool applies(const State& state, const Entry& entry);
/// Where its own player's orders send a force, if anywhere.
std::optional<PlaceId> destination_of(const Turn& turn, const Force& force);

// Each is defined beside the phase that runs it.
void check(Check& c, March& order);
void check(Check& c, Transport& order);
void check(Check& c, Hold& order);
void check(Check& c, Besiege& order);
void check(Check& c, Fortify& order);
void check(Check& c, Recruit& order);
void check(Check& c, Merge& order);
void check(Check& c, Split& order);
void check(Check& c, Evade& order);
void check(Check& c, Retreat& order);
void check(Check& c, LetPass& order);
void check(Check& c, Hire& order);
void check(Check& c, Ally& order);
void check(Check& c, Renounce& order);
void check(Check& c, Give& order);
void check(Check& c, Play& order);
void check(Check& c, Discard& order);
void check(Check& c, Raise& order);
void check(Check& c, Build& order);
void check(Check& c, Stronghold& order);
void check(Check& c, Games& order);
void check(Check& c, Temple& order);
void check(Check& c, SiegeTrain& order);
void check(Check& c, Disband& order);
void check(Check& c, Repick& order);
void check(Check& c, Name& order);
void check(Check& c, Reward& order);
void check(Check& c, Quit& order);

}  // namespace cursus::map_campaign
