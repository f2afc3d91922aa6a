#include "games/map_campaign/battle/pieces.hpp"
#include "games/map_campaign/battle/points.hpp"

// A table-top result, checked against the sheet and read back.
namespace cursus::map_campaign {
namespace {

std::string piece_names(const std::vector<const Piece*>& pieces) {
  std::vector<std::string> names;
  names.reserve(pieces.size());
  for (const Piece* piece : pieces)
    names.push_back(unit_name(piece->unit) + (piece->force == nullptr ? " (militia)" : ""));
  return names.empty() ? "nothing" : listed(names);
}

/// The pieces that one written loss means, of those that no other has claimed.
std::vector<const Piece*> pieces_meant(const Pack& pack, const std::vector<Piece>& pieces, const Loss& loss,
                                       const std::vector<Loss>& claimed) {
  std::vector<const Piece*> all;
  std::vector<const Piece*> meant;
  for (const Piece& piece : pieces) {
    if (piece.faction != loss.faction) continue;
    all.push_back(&piece);
    const bool taken =
        std::ranges::any_of(claimed, [&](const Loss& other) { return piece_lost(pieces, other) == &piece; });
    if (piece.unit.id == loss.unit && taken)
      refuse("{} is listed twice. Give each unit once, with all the stands that it lost.",
             unit_name(piece.unit));
    if (!taken && (piece.unit.id == loss.unit || piece.unit.type == loss.unit ||
                   (piece.is_general && loss.unit == "general")))
      meant.push_back(&piece);
  }
  if (meant.empty() && !pack[loss.faction].has_roster()) {
    refuse("{0} has no {1} on the sheet. Give the points that it lost, as in \"{0} lost {2} points\".",
           pack[loss.faction].name, quoted_briefly(loss.unit), pack.figures.points_per_cu);
  }
  if (loss.count < 1 || std::ssize(meant) < loss.count) {
    refuse("{} did not field {}{}. On the table were {}.", pack[loss.faction].name,
           loss.count == 1 ? "" : fmt::format("{} of ", loss.count),
           loss.unit.empty() ? "a loss in CU, which is only for the sea" : quoted_briefly(loss.unit),
           piece_names(all));
  }
  const auto differs = [&](const Piece* piece) { return piece->likeness() != meant.front()->likeness(); };
  if (std::ssize(meant) > loss.count && std::ranges::any_of(meant, differs)) {
    refuse("It matters which {} {} lost. Give the ids, from {}.", loss.unit, pack[loss.faction].name,
           piece_names(meant));
  }
  meant.erase(meant.begin(), meant.end() - loss.count);
  return meant;
}

std::vector<Loss> checked_land_losses(const Pack& pack, const std::vector<Piece>& pieces,
                                      std::vector<Loss> written) {
  // Ids go first, so that a type never takes a unit that is named further on.
  std::ranges::stable_sort(written, {},
                           [&](const Loss& loss) { return piece_lost(pieces, loss) == nullptr; });
  std::vector<Loss> losses;
  for (const Loss& loss : written) {
    for (const Piece* piece : pieces_meant(pack, pieces, loss, losses)) {
      const int stands = loss.stands.value_or(piece->stands);
      if (stands < 1 || stands > piece->stands)
        refuse("{} has {}, so it cannot lose {}.", unit_name(piece->unit), counted(piece->stands, "stand"),
               stands);
      losses.push_back({.faction = loss.faction, .unit = piece->unit.id, .stands = stands});
    }
  }
  return losses;
}

/// Takes the losses in points out of `written`, and adds up each faction's. A CU stands for its points.
std::vector<Loss> checked_points_lost(const Pack& pack, const State& state, const Battle& battle,
                                      std::vector<Loss>& written) {
  std::map<FactionId, long> lost;
  std::erase_if(written, [&](const Loss& loss) {
    const Faction& faction = pack[loss.faction];
    if (faction.has_roster()) {
      if (loss.points != 0) refuse("{} has a roster, so name the units that it lost.", faction.name);
      return false;
    }
    if (!loss.unit.empty() && loss.points == 0) return false;
    if (!loss.unit.empty() || loss.stands || loss.points < 0 || loss.count < 0)
      refuse("Give the points that were lost, as in \"{} lost {} points\".", faction.name,
             pack.figures.points_per_cu);
    lost[loss.faction] += loss.points > 0 ? loss.points : long{loss.count} * pack.figures.points_per_cu;
    return true;
  });
  std::vector<Loss> losses;
  for (const auto& [faction, points] : lost) {
    const int had = allowance_of(pack, state, battle, faction).total();
    if (points > had)
      refuse("{} had {} points in the battle, and cannot lose {}.", pack[faction].name, had, points);
    if (points > 0) losses.push_back({.faction = faction, .points = static_cast<int>(points)});
  }
  return losses;
}

std::string points_lost_in_words(const Pack& pack, const State& state, const Battle& battle,
                                 const Loss& loss) {
  const int cu = cu_for_points_lost(pack, allowance_of(pack, state, battle, loss.faction), loss.points);
  return fmt::format("{} (which costs {} CU)", counted(loss.points, "point"),
                     cu > 0 ? std::to_string(cu) : "no");
}

std::vector<Loss> checked_sea_losses(const Pack& pack, const State& state, const Battle& battle,
                                     const std::vector<Loss>& written) {
  std::map<FactionId, int> lost;
  for (const Loss& loss : written) {
    if (!loss.unit.empty() || loss.stands || loss.points != 0)
      refuse("Losses at sea are in CU, as in \"{} lost 1 CU\".", pack[loss.faction].name);
    const int had = cu_of(forces_where(state, [&](const Force& fleet) {
      return fleet.at == battle.at && fleet.engaged && fleet.faction == loss.faction;
    }));
    if ((lost[loss.faction] += loss.count) > had)
      refuse("{} had {} CU in the battle, and cannot lose {}.", pack[loss.faction].name, had,
             lost[loss.faction]);
  }
  std::vector<Loss> losses;
  for (const auto& [faction, cu] : lost) {
    if (cu > 0) losses.push_back({.faction = faction, .count = cu});
  }
  return losses;
}

void check_senior_leaders(const Pack& pack, const State& state, const Battle& battle,
                          const std::vector<Piece>& pieces, const Result& result) {
  const auto lost_its_senior = [&](const Side& side) {
    const General* senior = senior_general(fielded(pack, state, battle, side), side);
    return std::ranges::any_of(result.losses, [&](const Loss& loss) {
      const Piece* piece = piece_lost(pieces, loss);
      return piece != nullptr && piece->is_general && piece->force->general &&
             &*piece->force->general == senior;
    });
  };
  for (const auto& [side, other] :
       {std::pair(&battle.attacker, &battle.defender), std::pair(&battle.defender, &battle.attacker)}) {
    const bool beaten = result.winner && contains(other->factions, *result.winner);
    if (side->factions.size() > 1 && !beaten && lost_its_senior(*side) && !lost_its_senior(*other)) {
      refuse("{} lost their senior leader, and that is a defeat for them all.",
             faction_names(pack, side->factions));
    }
  }
}

}  // namespace

Result checked_result(const Pack& pack, const State& state, const Battle& battle, const Result& written) {
  const auto require_party = [&](FactionId faction) {
    if (contains(factions_in(battle), faction)) return;
    refuse("{} did not fight in {}. It is between {}.", pack[faction].name, battle_name(pack, battle.at),
           faction_names(pack, factions_in(battle)));
  };
  if (written.conceded) return written;
  if (written.winner) require_party(*written.winner);
  for (const Loss& loss : written.losses) require_party(loss.faction);
  if (pack[battle.at].is_sea)
    return {written.winner, checked_sea_losses(pack, state, battle, written.losses)};
  const std::vector<Piece> pieces = pieces_on_table(pack, state, battle);
  std::vector<Loss> named = written.losses;
  Result result{written.winner, checked_points_lost(pack, state, battle, named)};
  std::ranges::copy(checked_land_losses(pack, pieces, std::move(named)), std::back_inserter(result.losses));
  check_senior_leaders(pack, state, battle, pieces, result);
  return result;
}

std::string describe_result(const Pack& pack, const State& state, const Battle& battle,
                            const Result& result) {
  const Ending ending = ending_of(battle, result);
  if (result.conceded) {
    const Side& loser = battle.side(ending != Ending::attacker_won);
    std::vector<std::string> prizes;
    if (pack.has(Feature::experience)) prizes.emplace_back("experience");
    if (pack.has(Feature::laurels)) prizes.emplace_back("Laurels");
    return fmt::format("A concession by {}: that side loses {} CU and retreats{}.",
                       faction_names(pack, loser.factions), cu_lost_by_conceding,
                       prizes.empty() ? "" : ", and nobody earns " + listed(prizes, "or"));
  }
  std::string text = who_won(pack, battle, result);
  const std::vector<Piece> pieces = pieces_on_table(pack, state, battle);
  for (const FactionId faction : factions_in(battle)) {
    std::vector<std::string> parts;
    for (const Loss& loss : result.losses) {
      if (loss.faction != faction) continue;
      const Piece* piece = piece_lost(pieces, loss);
      if (loss.points > 0) {
        parts.push_back(points_lost_in_words(pack, state, battle, loss));
      } else if (piece == nullptr) {
        parts.push_back(fmt::format("{} CU", loss.count));
      } else if (const int stands = loss.stands.value_or(piece->stands); stands < piece->stands) {
        parts.push_back(fmt::format("{} of {} ({})", counted(stands, "stand"), unit_name(piece->unit),
                                    is_gone(battle, result, *piece, loss) ? "it is lost" : "it regroups"));
      } else {
        parts.push_back(unit_name(piece->unit));
      }
    }
    text += fmt::format(" {} lost {}.", pack[faction].name, parts.empty() ? "nothing" : listed(parts));
  }
  return text;
}

}  // namespace cursus::map_campaign
