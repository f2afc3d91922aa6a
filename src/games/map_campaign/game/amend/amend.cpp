#include "games/map_campaign/game/amend/amend.hpp"

#include <nlohmann/json.hpp>

#include "cursus/core/labels.hpp"
#include "games/map_campaign/battle/battle.hpp"
#include "games/map_campaign/files/ids.hpp"
#include "games/map_campaign/files/mends.hpp"
#include "games/map_campaign/files/options.hpp"
#include "games/map_campaign/game/campaign.hpp"
#include "games/map_campaign/game/prospectus.hpp"
#include "games/map_campaign/phases/phases.hpp"
#include "games/map_campaign/phases/sieges.hpp"
#include "games/map_campaign/rules/forces.hpp"

namespace cursus::map_campaign {
namespace {

void amend_options(Turn& turn, const Input& correction) {
  const auto shown = [&](const std::string& key) {
    const Json value = options_json(turn.pack, turn.state.options).value(key, Json());
    if (value.is_null()) return std::string("none");
    return value.is_string() ? value.get<std::string>() : value.dump();
  };
  for (const auto& [key, value] : correction.members("options")) {
    const std::string before = shown(key);
    set_option(turn.pack, turn.state.options, key, value.text());
    if (shown(key) == before) continue;
    turn.log.announce({}, "option", rule::orders,
                      option_changed(prospectus_of(turn.pack).questions, key, shown(key), before));
  }
  require_victory_in_reach(turn.pack, turn.state.options);
  if (turn.state.options.siege_points) return;
  for (Territory& territory : turn.state.territories) territory.siege.clear();
}

void amend_position(Amending& amending, const Input& position) {
  Turn& turn = amending.turn;
  position.only({"factions", "territories", "armies", "garrisons", "fleets"});
  for (const auto& [id, input] : position.members("factions")) {
    const Json name = id;
    amend_court(turn, read_playing(turn, Input(name, "The amendment")), input);
  }
  for (const auto& [id, input] : position.members("territories"))
    amend_territory(amending, read_id(turn.pack.places, "territory", id, input), input);
  for (const Input& input : position.items("armies")) amend_force(amending, ForceKind::army, input);
  for (const Input& input : position.items("garrisons")) amend_force(amending, ForceKind::garrison, input);
  for (const Input& input : position.items("fleets")) amend_force(amending, ForceKind::fleet, input);
}

void part_sundered_allies(State& state) {
  for (Force& force : state.forces) {
    const Force* senior = force.senior ? find_force(state, *force.senior) : nullptr;
    if (senior == nullptr || senior->at != force.at || !friendly(state, force.faction, senior->faction))
      force.senior.reset();
  }
}

/// A side is who is still there, with the militia of whoever owns the place now.
void reform_side(const State& state, const Battle& battle, Side& side) {
  const std::vector<const Force*> present = forces_at(state, battle.at);
  std::erase_if(side.factions, [&](FactionId faction) {
    return faction != side.militia_of && std::ranges::count(present, faction, &Force::faction) == 0;
  });
  std::stable_partition(side.factions.begin(), side.factions.end(), [&](FactionId faction) {
    return std::ranges::count(present, faction, &Force::faction) > 0;
  });
  const auto owner = state[battle.at].owner;
  if (owner == side.militia_of) return;
  side.militia_of = owner && contains(side.factions, *owner) ? owner : std::nullopt;
  side.militia.clear();
}

void renew_battles(const Amending& amending) {
  Turn& turn = amending.turn;
  call_off_empty_battles(turn);
  for (Battle& battle : turn.state.battles) {
    if (!amending.disturbed.contains(battle.at)) continue;
    reform_side(turn.state, battle, battle.attacker);
    reform_side(turn.state, battle, battle.defender);
    if (std::exchange(battle.filing, std::nullopt)) {
      turn.announce(battle.at, factions_in(battle), "amended", rule::tabletop,
                    fmt::format("The sheet of {} has changed, so its result must be reported again.",
                                battle_name(turn.pack, battle.at)));
    }
    prepare_for_the_table(turn, battle);
  }
}

}  // namespace

Events MapCampaign::mend(const Input& changes, const Occasion& occasion) {
  Mend made = mend_pack(*pack_, changes);
  if (made.news.empty()) refuse("That is how things stand already, so nothing was changed.");
  for (const PlaceId place : made.parted) {
    // Its loser's way back may be over that border.
    if (battle_at(state_, place) != nullptr)
      refuse("A border of {} cannot be removed while its battle is open.", (*pack_)[place].name);
  }
  pack_ = std::move(made.pack);
  Turn mended(*pack_, state_, occasion.dice, occasion.now);
  mended.between_deadlines = true;
  mended.log.begin_phase("amendment");
  for (const std::string& sentence : made.news) mended.log.announce({}, "mended", rule::orders, sentence);
  return mended.log.finish();
}

Events MapCampaign::amend(const Input& correction, const Occasion& occasion) {
  if (correction.has("mend")) {
    correction.only({"mend"});
    return mend(correction.at("mend"), occasion);
  }
  correction.only({"position", "options", "join"});
  State next = state_;
  // Its own name for the turn keeps these lots apart from the turn's.
  Turn amended(*pack_, next, occasion.dice, occasion.now, turn() + "/amendment");
  amended.between_deadlines = true;
  amended.log.begin_phase("amendment");
  Amending amending{.turn = amended};
  amend_options(amended, correction);
  for (const Input& name : correction.items("join")) seat_latecomer(amended, name);
  if (const auto position = correction.find("position")) amend_position(amending, *position);
  part_sundered_allies(next);
  renew_battles(amending);
  Events events = amended.log.finish();
  // A change to a secret always has a public event, so this tells nothing.
  if (events.empty()) refuse("That is how things stand already, so nothing was changed.");
  sweep_forces(next);
  state_ = std::move(next);
  return events;
}

Events MapCampaign::conclude(const Occasion& occasion) {
  Turn last(*pack_, state_, occasion.dice, occasion.now);
  last.log.begin_phase("victory");
  end_campaign(last, "The campaign was ended early.");
  return last.log.finish();
}

}  // namespace cursus::map_campaign
