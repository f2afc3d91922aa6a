#include "games/map_campaign/game/summaries.hpp"

#include "games/map_campaign/rules/deck.hpp"
#include "games/map_campaign/rules/honours.hpp"

namespace cursus::map_campaign {
namespace {

void add_member(Ledger& ledger, const Pack& pack, const Seat& faction, const SeenMember& member) {
  const Unit* unit = member.unit;
  ledger.units.push_back({.faction = faction,
                          .id = member.id(),
                          .force = member.force == nullptr ? "" : force_id(pack, member.force->ref()),
                          .type = unit != nullptr ? unit->type : "General",
                          .name = member.own_name(),
                          .points = unit != nullptr ? unit->points : member.general->points,
                          .unreliable = unit != nullptr && unit->unreliable});
  const Record& record = member.record();
  ledger.experience.push_back(
      {faction, member.id(), record.wins, record.losses, record.xp, record.honour, record.rewards_due});
}

Json links_json(const Pack& pack, const std::vector<PlaceId>& places) {
  Json list = Json::array();
  for (const PlaceId place : places) list.push_back(pack[place].id);
  return list;
}

}  // namespace

Ledger ledger_of(const Pack& pack, const State& state) {
  Ledger ledger;
  const auto add_cards = [&](const std::vector<CardId>& cards, const char* pile, const Seat& faction) {
    for (const CardId card : cards) ledger.cards.push_back({pack[card].id, pile, faction});
  };
  for (const Force& force : state.forces) {
    ledger.forces.push_back({pack[force.faction].id, force_id(pack, force.ref()),
                             std::string(kind_name(force.kind)), pack[force.at].id, force.cu});
  }
  for (const FactionId faction : pack.factions.ids()) {
    for (const SeenMember& member : members_of(state, faction))
      add_member(ledger, pack, pack[faction].id, member);
    add_cards(state[faction].hand, "hand", pack[faction].id);
    add_cards(state[faction].in_force, "in_force", pack[faction].id);
  }
  add_cards(state.discards, "discards", "");
  for (const CardId card : pack.cards.ids()) {
    add_cards(std::vector(static_cast<std::size_t>(std::max(copies_in_deck(pack, state, card), 0)), card),
              "deck", "");
  }
  return ledger;
}

Json map_json(const Pack& pack) {
  Json map{{"territories", Json::object()}, {"seas", Json::object()}};
  for (const Place& place : pack.places) {
    if (place.out_of_play) {
      map["out_of_play"].push_back(place.id);
      continue;
    }
    Json& json = map[place.is_sea ? "seas" : "territories"][place.id];
    json = {{"name", place.name},
            {"position", {place.longitude, place.latitude}},
            {"seas", links_json(pack, place.seas)}};
    if (place.is_sea) {
      json["deep"] = place.deep;
      json["coasts"] = links_json(pack, place.land);
      continue;
    }
    json["home_of"] = place.home_of ? Json(pack[*place.home_of].id) : Json();
    json["mountain"] = place.mountain;
    json["region"] = place.region.empty() ? Json() : Json(place.region);
    json["land"] = links_json(pack, place.land);
    json["bridges"] = links_json(pack, place.bridges);
  }
  return map;
}

}  // namespace cursus::map_campaign
