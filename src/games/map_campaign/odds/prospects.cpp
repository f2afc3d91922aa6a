#include "games/map_campaign/odds/prospects.hpp"

#include "games/map_campaign/phases/sieges.hpp"
#include "games/map_campaign/rules/odds.hpp"
#include "games/map_campaign/rules/treasury.hpp"

namespace cursus::map_campaign {

std::string progress_in(const State& state, PlaceId place, FactionId faction) {
  const Territory& land = state[place];
  if (land.stronghold == 0) {
    return fmt::format("{} of {}", land.rp - subjugation_points_needed(state, place, faction),
                       counted(land.rp, "subjugation point"));
  }
  if (!state.options.siege_points) return fmt::format("a level {} stronghold stands", land.stronghold);
  return fmt::format("{} of {} against its stronghold",
                     land.stronghold - siege_hits_needed(state, place, faction),
                     counted(land.stronghold, "siege point"));
}

std::string how_land_is_taken(const Pack& pack, const Options& options) {
  const bool sieges = pack.has(Feature::sieges);
  if (options.capture_on_entry) {
    return fmt::format("A force takes a territory by holding it unopposed at the end of a season.{}",
                       sieges ? " Any stronghold must be besieged first, with an order each season." : "");
  }
  return fmt::format(
      "Marching in does not take a territory. From the next season, a force there must {}subjugate the land, "
      "with an order each season.",
      sieges ? "besiege any stronghold and then " : "");
}

std::string siege_chance(const Pack& pack, const State& state, const Force& force, PlaceId place) {
  const Figures& figures = pack.figures;
  const int level = state[place].stronghold;
  if (falls_on_entry(state, place)) return "100% to take it, once it is held unopposed";
  if (level == 0) {
    const int points = subjugation_points_needed(state, place, force.faction);
    return percent(chance_of_hits(force.cu, figures.subjugate_on, points)) + " to take it";
  }
  const int score = force.siege_train ? figures.siege_train_hit_on : figures.siege_hit_on;
  return fmt::format("{} to {} the stronghold",
                     percent(chance_of_hits(force.cu, score, siege_hits_needed(state, place, force.faction))),
                     state.options.siege_points || level == 1 ? "destroy" : "lower");
}

Budget funds_of(const Pack& pack, const State& state, FactionId faction) {
  Budget budget{.unit = "RP", .lines = {{"In the treasury", state[faction].rp}}};
  if (state.season() == Season::council && state.turn > 0) {
    budget.lines.push_back({"Income", income_of(state, faction)});
    budget.lines.push_back({"Upkeep", -upkeep_of(pack, state, faction)});
  }
  return budget;
}

long total_of(const Budget& budget) {
  long total = 0;
  for (const Budget::Line& line : budget.lines) total += line.amount;
  return total;
}

std::vector<Tariff> tariffs_of(const Pack& pack, FactionId faction) {
  const Traits& traits = pack[faction].traits;
  const int least = pack.figures.new_army_least_cu;
  return {{Ware::cu, pack.has(Feature::fleets) ? "a CU of troops or ships" : "a CU of troops", traits.new_cu},
          {Ware::army, fmt::format("a new army of {} CU", least), least * traits.new_cu},
          {Ware::stronghold, "a stronghold", traits.stronghold},
          {Ware::siege_train, "a siege train", traits.siege_train},
          {Ware::games, "games", traits.games},
          {Ware::temple, "a temple", traits.temple},
          {Ware::pirates, "a CU of pirates", traits.pirate}};
}

}  // namespace cursus::map_campaign
