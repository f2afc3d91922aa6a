#include <nlohmann/json.hpp>

#include "games/map_campaign/files/position.hpp"
#include "games/map_campaign/model/names.hpp"
#include "games/map_campaign/model/queries.hpp"

// What is at its usual value is left out, unless the fixed interface names it.
namespace cursus::map_campaign {
namespace {

template <class Ids>
Json ids_json(const Pack& pack, const Ids& ids) {
  Json list = Json::array();
  for (const auto id : ids) list.push_back(pack[id].id);
  return list;
}

Json owner_json(const Pack& pack, std::optional<FactionId> faction) {
  return faction ? Json(pack[*faction].id) : Json();
}

void put_record(Json& json, const Record& record, const char* honour_key) {
  json["xp"] = record.xp;
  if (record.wins > 0) json["wins"] = record.wins;
  if (record.losses > 0) json["losses"] = record.losses;
  if (record.rewards_due > 0) json["rewards_due"] = record.rewards_due;
  if (!record.honour.empty()) json[honour_key] = record.honour;
  if (!record.offered.empty()) json["offered"] = record.offered;
}

void put_secrets(Json& json, const Pack& pack, const Court& court) {
  json["rp"] = court.rp;
  json["hand"] = ids_json(pack, court.hand);
  json["in_force"] = ids_json(pack, court.in_force);
  json["lets_pass"] = ids_json(pack, court.lets_pass);
  if (court.card_played) json["card_played"] = true;
  for (const General& general : court.spare_generals) json["spare_generals"].push_back(general_json(general));
  for (const LaurelsClaim& claim : court.laurels) {
    json["laurels"].push_back({{"battle", claim.battle},
                               {"at", pack[claim.at].id},
                               {"until", turn_id(pack, claim.last_turn)},
                               {"outnumbered", claim.outnumbered},
                               {"general", claim.general},
                               {"units", claim.units}});
  }
  if (court.laurels_bonus > 0) json["laurels_bonus"] = court.laurels_bonus;
  json["last_numbers"] = {{"army", court.last_army},
                          {"fleet", court.last_fleet},
                          {"unit", court.last_unit},
                          {"general", court.last_general}};
}

Json court_json(const Pack& pack, const Court& court, bool with_secrets) {
  Json json;
  json["allies"] = ids_json(pack, court.allies);
  json["vassal_of"] = owner_json(pack, court.vassal_of);
  if (court.defeated_by) json["defeated_by"] = pack[*court.defeated_by].id;
  if (court.status == Status::out) json["out"] = true;
  if (with_secrets) put_secrets(json, pack, court);
  return json;
}

Json territory_json(const Pack& pack, const Territory& territory) {
  Json json;
  json["owner"] = owner_json(pack, territory.owner);
  json["rp"] = territory.rp;
  json["stronghold"] = territory.stronghold;
  json["subjugation"] = Json::object();
  for (const auto& [faction, points] : territory.subjugation) json["subjugation"][pack[faction].id] = points;
  for (const auto& [faction, points] : territory.siege) json["siege"][pack[faction].id] = points;
  if (territory.games > 0) json["games"] = territory.games;
  if (territory.famine) json["famine"] = true;
  return json;
}

void put_whereabouts(Json& json, const Pack& pack, const Force& force) {
  if (force.arrived >= 0) json["arrived"] = turn_id(pack, force.arrived / 2);
  if (force.arrived >= 0 && force.arrived % 2 == 0) json["arrived_early"] = true;
  if (force.came_from) json["came_from"] = pack[*force.came_from].id;
  if (force.landed) json["landed"] = true;
  if (force.engaged) json["engaged"] = true;
  if (force.aloof) json["aloof"] = true;
  if (force.outcome) json["outcome"] = force.outcome == Outcome::victory ? "victory" : "defeat";
  if (force.unbeaten) json["unbeaten"] = true;
  if (force.senior) json["senior"] = force_key(pack, *force.senior);
}

Json force_json(const Pack& pack, const Force& force, bool with_secrets) {
  Json json;
  json["faction"] = pack[force.faction].id;
  if (force.kind != ForceKind::garrison) json["name"] = force_id(pack, force.ref());
  if (force.kind == ForceKind::garrison && force.number != 0)
    json["was"] = force_id(pack, {.number = force.number});
  json["at"] = pack[force.at].id;
  json["cu"] = force.cu;
  if (force.kind == ForceKind::fleet) json["pirates"] = force.pirates;
  if (const auto& general = force.general) {
    json["general"] = with_secrets ? general_json(*general)
                                   : Json{{"command", general->command}, {"xp", general->record.xp}};
  }
  put_whereabouts(json, pack, force);
  if (!with_secrets) return json;
  if (force.kind != ForceKind::fleet) json["units"] = roster_json(pack, force.faction, force.units);
  if (force.siege_train) json["siege_train"] = true;
  if (force.siege_train_at) json["siege_train_at"] = pack[*force.siege_train_at].id;
  if (force.retreat_to) json["retreat_to"] = pack[*force.retreat_to].id;
  return json;
}

}  // namespace

Json roster_json(const Pack& pack, FactionId faction, const Roster& roster) {
  Json list = Json::array();
  for (const Unit& unit : roster) {
    Json& json = list.emplace_back();
    json["id"] = unit.id;
    json["type"] = unit.type;
    json["points"] = unit.points;
    if (!unit.name.empty()) json["name"] = unit.name;
    if (unit.unreliable || pack[faction].list.at(unit.type).unreliable) json["unreliable"] = unit.unreliable;
    put_record(json, unit.record, "honour");
  }
  return list;
}

Json general_json(const General& general) {
  Json json;
  json["id"] = general.id;
  json["command"] = general.command;
  json["points"] = general.points;
  if (!general.name.empty()) json["name"] = general.name;
  put_record(json, general.record, "ability");
  return json;
}

Json position_json(const Pack& pack, const State& state, std::optional<std::string_view> reader) {
  const auto is_own = [&](FactionId faction) { return !reader || reader == pack[faction].id; };
  Json json;
  json["turn"] = turn_id(pack, state.turn);
  json["factions"] = Json::object();
  for (const char* key : {"armies", "garrisons", "fleets", "battles"}) json[key] = Json::array();
  for (const FactionId faction : pack.factions.ids()) {
    if (state[faction].status == Status::left_out) {
      json["without"].push_back(pack[faction].id);
    } else {
      json["factions"][pack[faction].id] = court_json(pack, state[faction], is_own(faction));
    }
  }
  for (const PlaceId place : pack.places.ids()) {
    if (!pack[place].is_sea && !pack[place].out_of_play)
      json["territories"][pack[place].id] = territory_json(pack, state[place]);
  }
  for (const Force& force : state.forces) {
    constexpr std::array lists{"armies", "garrisons", "fleets"};
    json[lists.at(static_cast<std::size_t>(force.kind))].push_back(
        force_json(pack, force, is_own(force.faction)));
  }
  for (const Battle& battle : state.battles)
    json["battles"].push_back(battle_json(pack, state, battle, reader));
  if (Json raids = raids_json(pack, state, reader); !raids.is_null()) json["raids"] = std::move(raids);
  if (!reader) {
    json["discards"] = ids_json(pack, state.discards);
    json["last_battle"] = state.last_battle;
  }
  return json;
}

}  // namespace cursus::map_campaign
