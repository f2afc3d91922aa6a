#include <algorithm>
#include <tuple>

#include <fmt/core.h>

#include "cursus/core/wording.hpp"
#include "games/hannibal/rules.hpp"

namespace cursus::hannibal {
namespace {

void check_losses(const Pack& pack, const Battle& battle, const Army& army,
                  const tabletop::Casualties& lost) {
  const int fielded = points_of(pack, battle, army);
  const int total = tabletop::total_of(lost.destroyed) + tabletop::total_of(lost.one_stand) +
                    tabletop::total_of(lost.characters);
  if (total <= fielded) return;
  throw Refusal(
      Cause::impossible,
      fmt::format(
          "{} fielded {} points, and those casualties cost {}. No side can lose more than it fielded.",
          pack.name_of(army.side), fielded, total));
}

/// A winner regroups what was not destroyed.
int points_lost(const tabletop::Casualties& lost, bool beaten) {
  return beaten ? tabletop::unit_points_lost(lost) : tabletop::total_of(lost.destroyed);
}

int cu_lost(const Pack& pack, const Battle& battle, const Army& army, const tabletop::Casualties& lost,
            bool beaten) {
  const int per_cu = pack.points.cu;
  const int cu = std::min(army.cu, (points_lost(lost, beaten) + (beaten ? per_cu - 1 : 0)) / per_cu);
  return battle.kind == Kind::subjugation ? std::min(cu, pack.most_cu_lost_subjugating) : cu;
}

}  // namespace

Outcome outcome_of(const Pack& pack, const Battle& battle, const std::array<Losses, 2>& losses) {
  if (losses[0].withdrew && losses[1].withdrew)
    throw Refusal(Cause::impossible,
                  "The battle ends when one side withdraws or loses its general, so both cannot have.");
  const std::array scored{tabletop::points_given_up(losses[1].casualties),
                          tabletop::points_given_up(losses[0].casualties)};
  Outcome outcome{.title = title_of(pack, battle)};
  for (std::size_t place = 0; place < 2; ++place) {
    const Army& army = battle.armies.at(place);
    const Losses& own = losses.at(place);
    check_losses(pack, battle, army, own.casualties);
    const bool beaten =
        own.withdrew || (!losses.at(1 - place).withdrew && scored.at(place) < scored.at(1 - place));
    if (beaten) outcome.winner = battle.armies.at(1 - place).side;
    outcome.tallies.at(place) = {army.side, scored.at(place),
                                 cu_lost(pack, battle, army, own.casualties, beaten), own.withdrew,
                                 own.withdrew && own.casualties.general_slain};
    if (army.side == tribes && battle.kind == Kind::subjugation)
      outcome.subjugation_points = points_lost(own.casualties, beaten) / pack.points.cu;
  }
  return outcome;
}

std::string outcome_words(const Pack& pack, const Outcome& outcome) {
  const auto& [first, second] = outcome.tallies;
  std::string words = fmt::format("It is a draw, at {} victory points each.", first.victory_points);
  if (outcome.winner) {
    const auto& [winner, loser] =
        *outcome.winner == first.side ? std::tie(first, second) : std::tie(second, first);
    words = fmt::format("{} wins, with {} victory points to {}.", pack.name_of(winner.side),
                        winner.victory_points, loser.victory_points);
    // A ledger of 0.1.0 does not say so, but no other side loses without the fewer points.
    if (loser.withdrew || loser.victory_points >= winner.victory_points)
      words.insert(0, pack.name_of(loser.side) +
                          (loser.general_slain ? " has lost its general. " : " has withdrawn. "));
  }
  for (const Outcome::Tally& tally : outcome.tallies) {
    if (tally.side != tribes)
      words += fmt::format(" {} takes {} CU off the board.", pack.name_of(tally.side), tally.cu_lost);
  }
  if (outcome.subjugation_points)
    words += fmt::format(" It gains {}.", counted(*outcome.subjugation_points, "subjugation point"));
  return words;
}

}  // namespace cursus::hannibal
