#pragma once

#include "cursus/core/corrections.hpp"
#include "cursus/core/json.hpp"
#include "games/map_campaign/rules/turn.hpp"

// The coordinator's corrections: docs/programmer/powers.md has their shape. The coordinator may be playing,
// so neither a refusal nor a public event depends on a secret. What comes of a change to one is told to its
// owner alone.
namespace cursus::map_campaign {

struct Amending {
  Turn& turn;
  std::set<PlaceId> disturbed;  ///< a battle that is open in one of these needs a new sheet
};

/// The most that an amendment may write for money, points or experience.
inline constexpr int most_amended = 9999;

void amend_court(Turn& turn, FactionId faction, const Input& input);
void seat_latecomer(Turn& turn, const Input& name);
void amend_territory(Amending& amending, PlaceId place, const Input& input);
void amend_force(Amending& amending, ForceKind kind, const Input& input);
/// The keys "units", "add_units", "remove_units" and "unit_xp" of a force.
bool names_roster(const Input& input);
void amend_roster(Turn& turn, Force& force, const Input& input);

std::shared_ptr<const Corrections> with_mend_forms(std::shared_ptr<const Corrections> others,
                                                   std::shared_ptr<const Pack> pack);

/// A faction that is in play.
FactionId read_playing(const Turn& turn, const Input& input);

}  // namespace cursus::map_campaign
