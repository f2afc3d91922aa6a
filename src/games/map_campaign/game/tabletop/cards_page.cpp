#include "games/map_campaign/battle/battle.hpp"
#include "games/map_campaign/game/tabletop/tabletop.hpp"
#include "games/map_campaign/phases/cards.hpp"

namespace cursus::map_campaign {
namespace {

/// Tries one card on everything of the kind that it is aimed at.
struct TargetFinder {
  const Trial& trial;
  FactionId player;
  CardId card;
  const Pack& pack = trial.turn().pack;
  const State& state = trial.turn().state;
  std::map<std::string, Json> groups;
  std::optional<std::string> last_objection;

  void consider(const Play& order, const std::string& group, const std::string& words) {
    if (auto objection = trial.objection(player, order)) {
      last_objection = std::move(objection);
      return;
    }
    const Battle* battle = battle_played_on(pack, state, order);
    groups[battle != nullptr ? "At once, on an open battle" : group].push_back(
        {{"words", words}, {"sentence", sentence_for({pack, state, player}, {order})}});
  }

  void try_forces() {
    for (const Force& force : state.forces) {
      if (force.cu == 0) continue;
      consider({.card = card, .force = force.ref()}, pack[force.faction].name,
               fmt::format("{}: {} CU in {}", full_name(pack, force.ref()), force.cu, pack[force.at].name));
    }
    for (const Battle& battle :
         pack[card].effect == Effect::cancel_move ? state.battles : std::vector<Battle>{})
      consider({.card = card, .battle = battle.id}, "", capitalised(battle_name(pack, battle.at)));
  }

  void try_places() {
    for (const PlaceId place : pack.places.ids()) {
      const auto owner = state[place].owner;
      const std::string unowned = pack[place].is_sea ? "Seas" : "Neutral";
      consider({.card = card, .place = place}, owner ? pack[*owner].name : unowned, pack[place].name);
    }
  }

  void try_units() {
    for (const Force* force : forces_of(state, player)) {
      for (const Unit& unit : force->units) {
        const std::string& honour = unit.record.honour;
        consider({.card = card, .unit = unit.id}, capitalised(force_name(pack, force->ref())),
                 unit_name(unit) + (honour.empty() ? "" : ", " + honour));
      }
    }
  }

  void try_all() {
    switch (aim_of(pack[card].effect)) {
      case Aim::nothing: consider({.card = card}, "", ""); break;
      case Aim::faction:
        for (const FactionId ally : state[player].allies)
          consider({.card = card, .faction = ally}, "Allies", pack[ally].name);
        break;
      case Aim::territory:
      case Aim::sea: try_places(); break;
      case Aim::land_force:
      case Aim::army:
      case Aim::own_army: try_forces(); break;
      case Aim::own_unit: try_units(); break;
    }
  }

  /// A reason that holds whatever the target, or else that there is none.
  [[nodiscard]] std::string why_not() const {
    const auto general = trial.objection(player, Play{.card = card});
    const bool has_no_target = aim_of(pack[card].effect) == Aim::nothing || !last_objection;
    if (general && (has_no_target || general == last_objection)) return *general;
    return "There is nothing to play it on now.";
  }
};

Json card_face(const Pack& pack, CardId card) {
  return {{"id", pack[card].id}, {"name", pack[card].name}, {"text", pack[card].text}};
}

Json card_in_hand(const Trial& trial, FactionId player, CardId card) {
  TargetFinder finder{.trial = trial, .player = player, .card = card};
  Json face = card_face(finder.pack, card);
  face.update({{"groups", Json::array()}, {"play", ""}, {"why_not", ""}, {"discard", ""}});
  if (!gives_orders(finder.state, player)) return face;
  finder.try_all();
  if (finder.groups.empty()) face["why_not"] = finder.why_not();
  for (const auto& [group, targets] : finder.groups) {
    if (group.empty()) {
      face["play"] = targets.front().at("sentence");
    } else {
      face["groups"].push_back({{"group", group}, {"targets", targets}});
    }
  }
  face["discard"] = sentence_for({finder.pack, finder.state, player}, {Discard{card}});
  return face;
}

}  // namespace

Json cards_page(const Pack& pack, const State& state, FactionId faction) {
  const Trial trial(pack, state);
  const Court& court = state[faction];
  Json page{{"limit", pack.figures.hand_limit},
            {"too_many", std::ssize(court.hand) > pack.figures.hand_limit},
            {"hand", Json::array()},
            {"in_force", Json::array()}};
  for (const CardId card : court.hand) page["hand"].push_back(card_in_hand(trial, faction, card));
  for (const CardId card : court.in_force) page["in_force"].push_back(card_face(pack, card));
  return page;
}

}  // namespace cursus::map_campaign
