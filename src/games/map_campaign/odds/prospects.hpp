#pragma once

#include <string>
#include <vector>

#include "cursus/core/receipt.hpp"
#include "games/map_campaign/model/state.hpp"

// What a faction can look forward to, from what it may see. Answers and briefings both tell of it.
namespace cursus::map_campaign {

std::string how_land_is_taken(const Pack& pack, const Options& options);

/// How far it has come towards taking a territory: "2 of 3 subjugation points".
std::string progress_in(const State& state, PlaceId place, FactionId faction);
/// What one season's siege or subjugation by this force alone does: "83% to take it".
std::string siege_chance(const Pack& pack, const State& state, const Force& force, PlaceId place);

/// The treasury, and at a council what comes in and goes out before anything is bought.
Budget funds_of(const Pack& pack, const State& state, FactionId faction);
long total_of(const Budget& budget);

enum class Ware { cu, army, stronghold, siege_train, games, temple, pirates };

struct Tariff {
  Ware ware = Ware::cu;
  std::string words;  ///< "a siege train"
  int rp = 0;         ///< 0 if the faction cannot have it
};

/// One for each Ware.
std::vector<Tariff> tariffs_of(const Pack& pack, FactionId faction);

}  // namespace cursus::map_campaign
