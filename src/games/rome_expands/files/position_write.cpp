#include "games/rome_expands/files/files.hpp"

namespace cursus::rome_expands {
namespace {

Json power_json(const State& state, NationId nation, bool shows_card) {
  const Pack& pack = *state.pack;
  const Power& power = state[nation];
  Json json{{"points", power.points},
            {"total", total_points(state, nation)},
            {"aggression", power.aggression},
            {"mounted", power.mounted},
            {"vassal_of", nation_json(pack, overlord_of(state, nation))},
            {"passage_for", seats_of(pack, guests_of(state, nation))}};
  for (const auto& [key, how] : relation_keys) json[key] = seats_of(pack, related(state, nation, how));
  if (shows_card && power.round.card) json["card"] = card_name(*power.round.card);
  return json;
}

Json army_json(const State& state, NationId nation) {
  const Army& army = state[nation].army;
  return {{"faction", state.nation(nation).id},
          {"name", "Army"},
          {"at", state.place(army.at).id},
          {"elements", army.elements},
          {"mounted", army.mounted},
          {"reserve", full_army - army.elements},
          {"horde", army.horde}};
}

Json country_json(const State& state, PlaceId place) {
  const auto nation = player_of(state, place);
  if (!nation) return {{"owner", nullptr}, {"cards", Json::array()}};
  const auto& holders = state[*nation].holders;
  return {{"owner", nation_json(*state.pack, holders[0])},
          {"cards", seats_of(*state.pack, {holders[1], holders[2]})}};
}

Json battle_json(const State& state, const Battle& battle) {
  const Pack& pack = *state.pack;
  Json json{{"id", state.nation(battle.attacker).id + "-" + state.nation(battle.defender).id},
            {"at", state.place(battle.at).id},
            {"attacker", nation_json(pack, battle.attacker)},
            {"defender", nation_json(pack, battle.defender)},
            {"holder", nation_json(pack, battle.holder)},
            {"capital", battle.capital},
            {"prestige", battle.prestige},
            {"scouted", battle.scouted},
            {"disputed", battle.is_disputed()},
            {"contingents", Json::array()}};
  for (const Contingent& one : battle.contingents) {
    json["contingents"].push_back({{"faction", nation_json(pack, one.nation)},
                                   {"side", nation_json(pack, one.side)},
                                   {"elements", one.elements},
                                   {"bounds", one.bounds},
                                   {"arrived", one.arrived}});
  }
  if (const auto& filing = battle.filing) {
    json["filing"] = {{"by", nation_json(pack, battle.principal(filing->by_attacker))},
                      {"result", result_json(pack, filing->result)}};
    if (filing->counter) json["filing"]["counter"] = result_json(pack, *filing->counter);
    if (filing->corrected) json["filing"]["corrected"] = true;
  }
  return json;
}

}  // namespace

Json position_json(const State& state, std::optional<std::string_view> reader) {
  const Pack& pack = *state.pack;
  const auto own = reader ? nation_of_seat(pack, *reader) : std::nullopt;
  Json json{{"turn", turn_id(state)}, {"season", season_json(state, reader)}};
  for (const char* list : {"neutral", "armies", "sieges", "battles"}) json[list] = Json::array();
  for (const NationId nation : state.powers.ids()) {
    const std::string& id = state.nation(nation).id;
    if (!state[nation].playing) {
      json["neutral"].push_back(id);
      continue;
    }
    json["factions"][id] = power_json(state, nation, !reader || sees_card(state, own, nation));
    json["armies"].push_back(army_json(state, nation));
  }
  for (const PlaceId place : pack.places.ids()) {
    if (state.place(place).ground != Ground::sea)
      json["territories"][state.place(place).id] = country_json(state, place);
  }
  for (const Siege& siege : state.sieges) {
    json["sieges"].push_back({{"besieger", nation_json(pack, siege.besieger)},
                              {"holder", nation_json(pack, siege.holder)},
                              {"at", state.place(state[siege.besieger].army.at).id},
                              {"capital", siege.capital},
                              {"seasons", siege.seasons},
                              {"supported", siege.supported}});
  }
  for (const Battle& battle : state.battles) json["battles"].push_back(battle_json(state, battle));
  return json;
}

}  // namespace cursus::rome_expands
