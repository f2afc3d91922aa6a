#include "games/map_campaign/game/board.hpp"

#include <fmt/chrono.h>
#include <fmt/format.h>

#include "games/map_campaign/files/ids.hpp"
#include "games/map_campaign/rules/treasury.hpp"

namespace cursus::map_campaign {
namespace {

std::string remark_on(const Pack& pack, const State& state, FactionId faction) {
  const Court& court = state[faction];
  if (court.status == Status::out) return "Out of the campaign";
  if (court.vassal_of) return "Vassal of " + pack[*court.vassal_of].name;
  if (court.status == Status::defeated) return "Defeated";
  if (court.allies.empty()) return "";
  return "Allied with " + faction_names(pack, {court.allies.begin(), court.allies.end()});
}

/// Where victory does not go by territories, what it goes by comes first.
void rank_by_goal(const Pack& pack, const State& state, Board& board) {
  const VictoryBy by = state.options.victory_by;
  if (by == VictoryBy::territories) return;
  board.measures.insert(board.measures.begin(), by == VictoryBy::worth ? "Worth" : "Named places");
  if (by == VictoryBy::places) ++board.deciding;
  for (Board::Faction& faction : board.factions) {
    const FactionId id = find_id(pack.factions, faction.seat).value_or(FactionId{});
    faction.scores.insert(faction.scores.begin(), standing_of(state, id).score);
  }
}

std::string goal_of(const Pack& pack, const Options& options) {
  std::vector<std::string> limits;
  if (options.years) {
    limits.push_back(fmt::format("after {}, at {}", counted(*options.years, "year"),
                                 turn_name(pack, *options.years * pack.calendar.year.turns)));
  }
  if (options.ends) {
    const std::tm day = fmt::gmtime(std::chrono::sys_seconds(*options.ends).time_since_epoch().count());
    limits.push_back(fmt::format("at the first council after {} {:%B %Y}", day.tm_mday, day));
  }
  const std::string otherwise = limits.empty() ? ""
                                               : fmt::format(" Failing that, the leader wins {}.",
                                                             fmt::join(limits, ", or if it is sooner "));
  return fmt::format("It takes {} to win.{}{}", goal_in_words(pack, options), otherwise,
                     pack.has(Feature::vassals) ? " A vassal's lands count for its overlord." : "");
}

Board::Holding holding_of(const Pack& pack, const State& state, PlaceId place) {
  const Territory& territory = state[place];
  const auto home_of = pack[place].home_of;
  Board::Holding holding{.owner = territory.owner ? pack[*territory.owner].id : "",
                         .value = territory.rp,
                         .stronghold = territory.stronghold,
                         .capital = home_of && pack[*home_of].homes.front() == place &&
                                    state[*home_of].status != Status::left_out};
  const auto has_begun = [&](const Force* force) {
    return !friendly_land(state, force->faction, place) &&
           (territory.siege.contains(force->faction) || territory.subjugation.contains(force->faction) ||
            force->siege_train_at == place);
  };
  holding.besieged =
      battle_at(state, place) == nullptr && std::ranges::any_of(forces_at(state, place), has_begun);
  if (holding.capital) holding.remarks.push_back(possessive(pack, *home_of) + " capital");
  if (state.options.victory_by == VictoryBy::places && contains(state.options.victory_places, place))
    holding.remarks.emplace_back("Counts for victory");
  if (territory.famine) holding.remarks.emplace_back("Famine");
  for (const auto& [faction, points] : territory.siege) {
    holding.remarks.push_back(fmt::format("{} has {} of the {} needed", pack[faction].name, points,
                                          counted(territory.stronghold, "siege point")));
  }
  for (const auto& [faction, points] : territory.subjugation) {
    holding.remarks.push_back(fmt::format("{} has {} of the {} needed", pack[faction].name, points,
                                          counted(territory.rp, "subjugation point")));
  }
  return holding;
}

Board::Piece piece_of(const Pack& pack, const Force& force) {
  Board::Piece piece{.faction = pack[force.faction].id,
                     .id = force_id(pack, force.ref()),
                     .name = "Garrison",
                     .mark = "G",
                     .kind = Board::Kind::garrison,
                     .at = pack[force.at].id,
                     .strength = force.cu};
  if (force.kind == ForceKind::garrison) return piece;
  piece.name = piece.id;
  piece.mark = fmt::format("{}{}", piece.name.front(), force.number);
  piece.kind = force.kind == ForceKind::fleet ? Board::Kind::fleet : Board::Kind::army;
  return piece;
}

}  // namespace

Board board_of(const Pack& pack, const State& state) {
  Board board{.value_unit = "RP",
              .strength_unit = "CU",
              .goal = goal_of(pack, state.options),
              .measures = {"Territories", "Income", "CU"},
              .deciding = 2};
  if (!pack.has(Feature::fleets)) board.unused.push_back(Board::Sign::fleet);
  if (!pack.has(Feature::sieges)) board.unused.push_back(Board::Sign::stronghold);
  for (const FactionId id : pack.factions.ids()) {
    if (state[id].status == Status::left_out) continue;
    board.factions.push_back(
        {.seat = pack[id].id,
         .name = pack[id].name,
         .colour = pack[id].colour,
         .emblem = id.index,
         .remark = remark_on(pack, state, id),
         .scores = {standing_of(state, id).territories, income_of(state, id), cu_of(forces_of(state, id))}});
    for (const Force* force : forces_of(state, id)) board.pieces.push_back(piece_of(pack, *force));
  }
  for (const PlaceId place : pack.places.ids()) {
    if (pack[place].out_of_play) {
      board.out_of_play.push_back(pack[place].id);
    } else if (!pack[place].is_sea) {
      board.holdings[pack[place].id] = holding_of(pack, state, place);
    }
  }
  for (const Battle& battle : state.battles) {
    board.battles.push_back({pack[battle.at].id,
                             fmt::format("{} against {}", faction_names(pack, battle.attacker.factions),
                                         faction_names(pack, battle.defender.factions)),
                             seats_of(pack, battle.attacker.factions),
                             seats_of(pack, battle.defender.factions)});
  }
  rank_by_goal(pack, state, board);
  return board;
}

}  // namespace cursus::map_campaign
