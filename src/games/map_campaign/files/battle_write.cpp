#include <nlohmann/json.hpp>

#include "games/map_campaign/battle/points.hpp"
#include "games/map_campaign/files/order_json.hpp"
#include "games/map_campaign/files/position.hpp"

namespace cursus::map_campaign {
namespace {

Json side_json(const Pack& pack, const Side& side, bool with_militia) {
  Json json;
  json["factions"] = seats_of(pack, side.factions);
  if (side.militia_of) {
    json["militia"]["faction"] = pack[*side.militia_of].id;
    if (with_militia) json["militia"]["units"] = roster_json(pack, *side.militia_of, side.militia);
  }
  if (side.support > 0) json["support"] = side.support;
  if (side.stand_in) json["stand_in"] = *side.stand_in;
  if (side.wants_dice) json["wants_dice"] = true;
  if (side.wants_delay) json["wants_delay"] = true;
  return json;
}

/// A roster as the table needs it: with stands, and without the choices that are still its player's own.
Json table_roster(const Pack& pack, FactionId faction, const Roster& units) {
  Json list = roster_json(pack, faction, units);
  for (Json& unit : list) {
    unit["stands"] = pack[faction].list.at(unit["type"].get_ref<const std::string&>()).stands;
    for (const auto& [heading, value] : pack[faction].list.at(unit["type"].get<std::string>()).profile)
      unit["profile"].push_back(Json::array({heading, value}));
    unit.erase("offered");
  }
  return list;
}

Json sheet_side_json(const Pack& pack, const State& state, const Battle& battle, const Side& side) {
  const std::vector<Contingent> contingents = fielded(pack, state, battle, side);
  Json json{{"cu", cu_fielded(pack, state, battle, side)}, {"forces", Json::array()}};
  int points = tabletop::points_of(side.militia);
  for (const Contingent& contingent : contingents) {
    const Force& force = *contingent.force;
    Json& entry = json["forces"].emplace_back(Json{
        {"faction", pack[force.faction].id}, {"name", force_id(pack, force.ref())}, {"cu", contingent.cu}});
    if (force.kind == ForceKind::fleet) continue;
    const Roster units = units_fielded(pack, contingent);
    entry["units"] = table_roster(pack, force.faction, units);
    points += tabletop::points_of(units);
    if (!force.general) continue;
    entry["general"] = general_json(*force.general);
    entry["general"].erase("offered");
    entry["senior"] = &*force.general == senior_general(contingents, side);
    if (pack[force.faction].has_roster()) points += force.general->points;
  }
  if (side.militia_of) json["militia"] = table_roster(pack, *side.militia_of, side.militia);
  for (const FactionId faction : side.factions) {
    const int picked = allowance_of(pack, state, battle, faction).total();
    if (picked > 0) json["picks"][pack[faction].id] = picked;
    points += picked;
  }
  if (!pack[battle.at].is_sea) json["points"] = points;
  return json;
}

Json filing_json(const Pack& pack, const Filing& filing) {
  Json json{{"result", result_json(pack, filing.result)},
            {"by", filing.by_attacker ? "attacker" : "defender"},
            {"reported", filing.reported.time_since_epoch().count()}};
  if (filing.result.conceded) json["conceded"] = true;
  if (filing.corrected) json["corrected"] = true;
  if (filing.counter) json["counter"] = result_json(pack, *filing.counter);
  if (filing.disputed) {
    json["disputed"] = filing.disputed->time_since_epoch().count();
    json["objection"] = filing.objection;
  }
  return json;
}

std::string_view status_of(const State& state, const Battle& battle) {
  if (battle.filing) return battle.filing->disputed ? "disputed" : "reported";
  return battle.due > state.turn ? "put_off" : "open";
}

}  // namespace

Json battle_json(const Pack& pack, const State& state, const Battle& battle,
                 std::optional<std::string_view> reader) {
  const bool at_the_table = !reader || contains(sheet_readers(pack, state, battle), *reader);
  Json json{{"id", battle.id},
            {"at", pack[battle.at].id},
            {"attacker", pack[battle.attacker.factions.front()].id},
            {"defender", pack[battle.defender.factions.front()].id},
            {"attacker_side", side_json(pack, battle.attacker, !reader)},
            {"defender_side", side_json(pack, battle.defender, !reader)},
            {"opened", turn_id(pack, battle.opened)},
            {"due", turn_id(pack, battle.due)},
            {"may_put_off", battle.may_put_off},
            {"status", status_of(state, battle)}};
  if (battle.deputy) json["deputy"] = pack[*battle.deputy].id;
  if (at_the_table && battle.filing) json["report"] = filing_json(pack, *battle.filing);
  tabletop::put_fixture(json, battle.fixture);
  if (battle.is_raid()) {
    json["points"] = battle.raid_points;
    if (battle.id.empty()) json.erase("id");
  } else if (at_the_table && reader) {
    json["sheet"] = {{"at_stake", at_stake(pack, state, battle)},
                     {"attacker", sheet_side_json(pack, state, battle, battle.attacker)},
                     {"defender", sheet_side_json(pack, state, battle, battle.defender)}};
  }
  return json;
}

Json raids_json(const Pack& pack, const State& state, std::optional<std::string_view> reader) {
  const Raids& raids = state.raids;
  if (raids.last == 0 && raids.offers.empty()) return nullptr;
  Json json{{"offers", Json::array()},
            {"open", Json::array()},
            {"last", raids.last},
            {"this_season", seats_of(pack, {raids.this_season.begin(), raids.this_season.end()})},
            {"prizes", Json::object()}};
  for (const Battle& offer : raids.offers) json["offers"].push_back(battle_json(pack, state, offer, reader));
  for (const Battle& raid : raids.open) json["open"].push_back(battle_json(pack, state, raid, reader));
  for (const auto& [faction, won] : raids.prizes) json["prizes"][pack[faction].id] = won;
  return json;
}

}  // namespace cursus::map_campaign
