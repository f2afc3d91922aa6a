#include "games/map_campaign/battle/pieces.hpp"
#include "games/map_campaign/battle/points.hpp"
#include "games/map_campaign/rules/forces.hpp"

// Applying a table-top result that stands.
namespace cursus::map_campaign {
namespace {

std::vector<Force*> fleets_engaged(State& state, const Battle& battle, FactionId faction) {
  return forces_where(state, [&](const Force& fleet) {
    return fleet.at == battle.at && fleet.engaged && fleet.faction == faction;
  });
}

/// A force with a roster loses what is `gone`, and any other its general, if he is, and `cu_lost`.
void recount(Turn& turn, Force& force, const std::vector<std::string>& gone, int cu_lost) {
  const tabletop::ArmyList& list = turn.pack[force.faction].list;
  const bool leaderless = force.general && contains(gone, force.general->id);
  const bool lost_units =
      std::erase_if(force.units, [&](const Unit& unit) { return contains(gone, unit.id); }) > 0;
  const bool has_troops =
      std::ranges::any_of(force.units, [&](const Unit& unit) { return !list.at(unit.type).is_character(); });
  const int points = leaderless ? tabletop::points_of(force.units) : points_of(force);
  const int per_cu = turn.pack.figures.points_per_cu;
  const int by_roster = lost_units && !has_troops ? 0 : std::min(force.cu, (points + per_cu - 1) / per_cu);
  const int cu = turn.pack[force.faction].has_roster() ? by_roster : force.cu - cu_lost;
  if (cu == force.cu && !leaderless) return;
  turn.announce(force, cu == 0 ? "destroyed" : "losses", rule::tabletop,
                cu == 0 ? fmt::format("{} was wiped out.", turn.name(force))
                        : fmt::format("{} lost {} CU, and has {}.{}", turn.name(force), force.cu - cu, cu,
                                      leaderless ? " Its general is dead, and it is now a garrison." : ""))
      .facts["lost"] = std::to_string(force.cu - cu);
  force.cu = cu;
  if (leaderless) lose_general(force);
  if (cu == 0) destroy(force);
}

void apply_land_losses(Turn& turn, const Battle& battle, const Result& result) {
  const std::vector<Piece> pieces = pieces_on_table(turn.pack, turn.state, battle);
  std::map<const Force*, std::vector<std::string>> gone;
  for (const Piece& piece : pieces) gone.try_emplace(piece.force);
  for (const Loss& loss : result.losses) {
    const Piece* piece = piece_lost(pieces, loss);
    if (piece != nullptr && is_gone(battle, result, *piece, loss)) gone[piece->force].push_back(loss.unit);
  }
  std::map<const Force*, int> cu_lost = cu_lost_in_points(turn.pack, turn.state, battle, result);
  for (Force* force : forces_at(turn.state, battle.at)) {
    if (gone.contains(force) || cu_lost.contains(force)) recount(turn, *force, gone[force], cu_lost[force]);
  }
}

void apply_sea_losses(Turn& turn, const Battle& battle, const Result& result) {
  for (const Loss& loss : result.losses) {
    const std::vector<Force*> fleets = fleets_engaged(turn.state, battle, loss.faction);
    std::vector<int> strengths;
    strengths.reserve(fleets.size());
    for (const Force* fleet : fleets) strengths.push_back(fleet->cu);
    const std::vector<int> shares = share_loss(strengths, loss.count);
    for (std::size_t i = 0; i < fleets.size(); ++i) {
      if (shares[i] == 0) continue;
      turn.announce(*fleets[i], "losses", rule::tabletop,
                    fmt::format("{} lost {} CU.", turn.name(*fleets[i]), shares[i]))
          .facts["lost"] = std::to_string(shares[i]);
      lose_cu(turn, *fleets[i], shares[i], "");
    }
  }
}

void grant_claim_to_laurels(Turn& turn, const Battle& battle, Ending ending) {
  const Side& winner = battle.side(ending == Ending::attacker_won);
  const Side& loser = battle.side(ending != Ending::attacker_won);
  const auto strength = [&](const Side& side) { return strength_of(turn.pack, turn.state, battle, side); };
  const FactionId victor = winner.factions.front();
  LaurelsClaim claim{.battle = battle.id,
                     .at = battle.at,
                     .last_turn = battle.opened + turn.pack.figures.laurels_turns,
                     .outnumbered = strength(loser) > strength(winner)};
  if (battle.fixture.date) claim.last_turn = std::max(claim.last_turn, battle.due + 1);
  for (const Piece& piece : pieces_on_table(turn.pack, turn.state, battle)) {
    if (piece.faction != victor || piece.force == nullptr) continue;
    if (!piece.is_general) claim.units.push_back(piece.unit.id);
    if (piece.is_general && claim.general.empty()) claim.general = piece.unit.id;
  }
  if (turn.pack.has(Feature::laurels) && claim.last_turn >= turn.state.turn)
    turn.state[victor].laurels.push_back(std::move(claim));
}

void apply_concession(Turn& turn, const Battle& battle, Ending ending) {
  const Side& winner = battle.side(ending == Ending::attacker_won);
  const Side& loser = battle.side(ending != Ending::attacker_won);
  Event& event =
      turn.announce(battle.at, factions_in(battle), "battle_result", rule::tabletop,
                    fmt::format("{} conceded {} to {}, and lost {} CU.",
                                faction_names(turn.pack, loser.factions), battle_name(turn.pack, battle.at),
                                faction_names(turn.pack, winner.factions), cu_lost_by_conceding));
  event.facts["battle"] = battle.id;
  event.facts["winner"] = turn.pack[winner.factions.front()].id;
  event.facts["lost"] = std::to_string(cu_lost_by_conceding);
  take_losses(turn, battle, loser, cu_lost_by_conceding);
  close_battle(turn, battle.id, ending, /*veterans=*/{});
}

}  // namespace

void apply_result(Turn& turn, const std::string& id, const Result& result) {
  const Battle battle = *find_battle(turn.state, id);
  const Ending ending = ending_of(battle, result);
  if (result.conceded) return apply_concession(turn, battle, ending);
  const std::vector<std::string> veterans = veterans_of(turn.pack, turn.state, battle);
  const Side& winner = battle.side(ending == Ending::attacker_won);
  Event& event =
      turn.announce(battle.at, factions_in(battle), "battle_result", rule::tabletop,
                    ending == Ending::draw
                        ? fmt::format("{} was drawn on the table.", battle_name(turn.pack, battle.at))
                        : fmt::format("{} won {} on the table.", faction_names(turn.pack, winner.factions),
                                      battle_name(turn.pack, battle.at)));
  event.facts["battle"] = battle.id;
  if (ending != Ending::draw) {
    event.facts["winner"] = turn.pack[winner.factions.front()].id;
    grant_claim_to_laurels(turn, battle, ending);
  }
  (turn.pack[battle.at].is_sea ? apply_sea_losses : apply_land_losses)(turn, battle, result);
  close_battle(turn, battle.id, ending, veterans);
}

}  // namespace cursus::map_campaign
