#include "games/map_campaign/battle/pieces.hpp"

namespace cursus::map_campaign {

namespace {

int stands_to_destroy(int stands, int percent) { return (stands * percent + 99) / 100; }

int losers_percent(const Figures& figures) {
  return std::min(figures.losers_unit_lost_percent, figures.unit_lost_percent);
}

std::string share_in_words(int percent) {
  if (percent == 100) return "all";
  if (percent == 51) return "more than half";
  return percent == 50 ? "half" : fmt::format("{}% of", percent);
}

}  // namespace

std::string casualty_rule(const Pack& pack) {
  const int winners = pack.figures.unit_lost_percent;
  const int losers = losers_percent(pack.figures);
  const std::string any = fmt::format("A unit that lost {} its stands is gone", share_in_words(winners));
  if (losers == winners) return any + ". The rest regroup.";
  return fmt::format("{}, and so is a loser's unit that lost {} them. The rest regroup.", any,
                     share_in_words(losers) + (losers == 50 || losers == 51 ? " of" : ""));
}

std::vector<Piece> pieces_on_table(const Pack& pack, const State& state, const Battle& battle) {
  std::vector<Piece> pieces;
  const auto add = [&](FactionId faction, const Force* force, const Roster& units) {
    for (const Unit& unit : units) {
      const int stands = pack[faction].list.at(unit.type).stands;
      pieces.push_back({.faction = faction,
                        .force = force,
                        .unit = unit,
                        .stands = stands,
                        .limit = stands_to_destroy(stands, pack.figures.unit_lost_percent),
                        .losers_limit = stands_to_destroy(stands, losers_percent(pack.figures))});
    }
  };
  for (const Side* side : {&battle.attacker, &battle.defender}) {
    for (const Contingent& contingent : fielded(pack, state, battle, *side)) {
      const Force& force = *contingent.force;
      if (const auto& general = force.general) {
        pieces.push_back(
            {force.faction, &force, {.id = general->id, .type = "General", .name = general->name}, 1, true});
      }
      add(force.faction, &force, units_fielded(pack, contingent));
    }
    if (side->militia_of) add(*side->militia_of, nullptr, side->militia);
  }
  return pieces;
}

const Piece* piece_lost(const std::vector<Piece>& pieces, const Loss& loss) {
  const auto piece = std::ranges::find_if(
      pieces, [&](const Piece& any) { return any.faction == loss.faction && any.unit.id == loss.unit; });
  return piece == pieces.end() ? nullptr : &*piece;
}

Ending ending_of(const Battle& battle, const Result& result) {
  if (!result.winner) return Ending::draw;
  return contains(battle.attacker.factions, *result.winner) ? Ending::attacker_won : Ending::defender_won;
}

std::string who_won(const Pack& pack, const Battle& battle, const Result& result) {
  const Ending ending = ending_of(battle, result);
  if (ending == Ending::draw) return "A draw.";
  return faction_names(pack, battle.side(ending == Ending::attacker_won).factions) + " won.";
}

bool is_gone(const Battle& battle, const Result& result, const Piece& piece, const Loss& loss) {
  const bool beaten = result.winner && contains(battle.attacker.factions, *result.winner) !=
                                           contains(battle.attacker.factions, piece.faction);
  return loss.stands >= (beaten ? piece.losers_limit : piece.limit);
}

}  // namespace cursus::map_campaign
