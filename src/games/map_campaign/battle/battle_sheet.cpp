#include <numeric>

#include "games/map_campaign/battle/acts.hpp"
#include "games/map_campaign/battle/points.hpp"
#include "games/map_campaign/rules/rosters.hpp"

// What the players take to the table.
namespace cursus::map_campaign {
namespace {

std::string sheet_line(const std::string& name, int points, const Record& record, bool unreliable) {
  return fmt::format("{} ({}{}{})", name, points, record.honour.empty() ? "" : ", " + record.honour,
                     unreliable ? ", Unreliable" : "");
}

std::string sheet_lines(const Roster& units, const std::optional<General>& general) {
  std::vector<std::string> lines;
  if (general) {
    lines.push_back(sheet_line(fmt::format("{}, command {}", general_name(*general), general->command),
                               general->points, general->record, false));
  }
  for (const Unit& unit : units)
    lines.push_back(sheet_line(unit_name(unit), unit.points, unit.record, unit.unreliable));
  return lines.empty() ? "no units" : listed(lines);
}

std::string points_to_pick(const Pack& pack, const State& state, const Battle& battle, const Side& side) {
  std::string text;
  for (const FactionId faction : side.factions) {
    const Allowance allowance = allowance_of(pack, state, battle, faction);
    if (allowance.total() == 0) continue;
    const std::string sources = sources_of(allowance);
    text += fmt::format("\n{} picks {} {}points{}.", pack[faction].name, allowance.total(),
                        pack[faction].has_roster() ? "more " : "", sources.empty() ? "" : ": " + sources);
  }
  return text;
}

std::string order_of_battle(const Pack& pack, const State& state, const Battle& battle, const Side& side) {
  const std::vector<Contingent> contingents = fielded(pack, state, battle, side);
  std::string text;
  for (const Contingent& contingent : contingents) {
    const Force& force = *contingent.force;
    text += fmt::format("\n{}, {} CU", full_name(pack, force.ref()), contingent.cu);
    if (force.kind == ForceKind::fleet) continue;
    if (!pack[force.faction].has_roster()) {
      if (force.general)
        text += fmt::format(", under {}, command {}", general_name(*force.general), force.general->command);
      text += ".";
      continue;
    }
    const Roster units = units_fielded(pack, contingent);
    text += fmt::format(", {} points: {}.",
                        tabletop::points_of(units) + (force.general ? force.general->points : 0),
                        sheet_lines(units, force.general));
  }
  if (!side.militia.empty())
    text += fmt::format("\nMilitia, {} points: {}.", tabletop::points_of(side.militia),
                        sheet_lines(side.militia, std::nullopt));
  text += points_to_pick(pack, state, battle, side);
  if (const General* senior = senior_general(contingents, side);
      senior != nullptr && side.factions.size() > 1) {
    const auto leads = std::ranges::find_if(contingents, [&](const Contingent& any) {
      return any.force->general && &*any.force->general == senior;
    });
    text += fmt::format("\nThe general of {} is the senior leader: his loss is a defeat for all.",
                        full_name(pack, leads->force->ref()));
  }
  return text;
}

std::string sheet_text(const Pack& pack, const State& state, const Battle& battle) {
  return fmt::format("The sheet for {} ({}). {}\nAttacking:{}\nDefending:{}", battle_name(pack, battle.at),
                     battle.id, at_stake(pack, state, battle),
                     order_of_battle(pack, state, battle, battle.attacker),
                     order_of_battle(pack, state, battle, battle.defender));
}

}  // namespace

std::string at_stake(const Pack& pack, const State& state, const Battle& battle) {
  if (pack[battle.at].is_sea) {
    const int attackers = cu_fielded(pack, state, battle, battle.attacker);
    const int defenders = cu_fielded(pack, state, battle, battle.defender);
    const int common = std::max(std::gcd(attackers, defenders), 1);
    return fmt::format("Ships are fielded {} to {}. The loser leaves {}.", attackers / common,
                       defenders / common, place_name(pack, battle.at));
  }
  const Territory& territory = state[battle.at];
  std::string text = fmt::format(
      "At stake is the ground of {}: {} RP, {}{}. The loser retreats.", pack[battle.at].name, territory.rp,
      territory.owner ? "held by " + pack[*territory.owner].name : "neutral",
      territory.stronghold > 0 ? fmt::format(", with a level {} stronghold", territory.stronghold) : "");
  for (const Force* force : forces_at(state, battle.at)) {
    if (force->engaged && force->landed)
      text += fmt::format(" {} came by sea, and is destroyed if beaten.", full_name(pack, force->ref()));
  }
  return text;
}

std::optional<Seat> umpire_of(const Pack& pack, const State& state, const Battle& battle) {
  if (battle.deputy) return pack[*battle.deputy].id;
  const auto plays = state.options.coordinator;
  for (const Side* side : {&battle.attacker, &battle.defender}) {
    if (side->stand_in == coordinator_seat) return std::nullopt;
    if (plays && (contains(side->factions, *plays) || side->stand_in == pack[*plays].id)) return std::nullopt;
  }
  return Seat(coordinator_seat);
}

std::vector<Seat> sheet_readers(const Pack& pack, const State& state, const Battle& battle) {
  std::vector<Seat> readers = seats_of(pack, factions_in(battle));
  const bool disputed = battle.filing && battle.filing->disputed;
  for (const auto& seat : {battle.attacker.stand_in, battle.defender.stand_in,
                           disputed ? umpire_of(pack, state, battle) : std::nullopt}) {
    if (seat && !contains(readers, *seat)) readers.push_back(*seat);
  }
  return readers;
}

void send_battle_sheet(Turn& turn, const Battle& battle) {
  Event& event = turn.log.confide_to(sheet_readers(turn.pack, turn.state, battle), "battle_sheet",
                                     rule::tabletop, sheet_text(turn.pack, turn.state, battle));
  event.facts["battle"] = battle.id;
  event.facts["at"] = turn.pack[battle.at].id;
}

void renew_sheets(const Pack& pack, const State& before, State& after, Events& events) {
  for (const Battle& battle : after.battles) {
    const std::string text = sheet_text(pack, after, battle);
    const auto sent = std::find_if(events.rbegin(), events.rend(), [&](const Event& event) {
      return event.kind == "battle_sheet" && event.facts.at("battle") == battle.id;
    });
    const Battle* was = find_battle(before, battle.id);
    if (sent != events.rend()) {
      sent->text = text;
    } else if (was != nullptr && sheet_text(pack, before, *was) != text) {
      Turn turn(pack, after, throw_away_dice(), Time{});
      turn.log.begin_phase("aftermath");
      send_battle_sheet(turn, battle);
      events.push_back(turn.log.finish().front());
    }
  }
}

}  // namespace cursus::map_campaign
