#include <nlohmann/json.hpp>

#include "games/map_campaign/battle/battle.hpp"
#include "games/map_campaign/files/ids.hpp"
#include "games/map_campaign/files/position.hpp"
#include "games/map_campaign/rules/deck.hpp"
#include "games/map_campaign/rules/honours.hpp"

namespace cursus::map_campaign {
namespace {

void check_court(const Pack& pack, const State& state, const Input& input, FactionId faction) {
  const Court& court = state[faction];
  if (const auto allies = input.find("allies")) {
    for (const FactionId ally : court.allies) {
      const auto names_it = [&](const Input& item) { return read_faction(pack, item) == ally; };
      if (std::ranges::none_of(allies->items(), names_it))
        allies->refuse(
            fmt::format("{} names this faction as an ally, so it must be listed here too.", pack[ally].id));
    }
  }
  if (const auto overlord = court.vassal_of;
      overlord && (state[*overlord].vassal_of || !in_play(state, *overlord))) {
    input.at("vassal_of")
        .refuse(fmt::format("{} is not a free faction, so it can have no vassal.", pack[*overlord].id));
  }
  if (court.status == Status::out &&
      (!forces_of(state, faction).empty() || !territories_of(state, faction).empty())) {
    input.at("out").refuse("a faction that is out has no territory and no force.");
  }
  for (const CardId card : court.in_force) {
    if (pack[card].effect != Effect::ward)
      input.at("in_force").refuse(pack[card].id + " does not stay in force.");
  }
}

/// A stored campaign may hold far more, so that nothing a position starts with can outgrow it.
void check_sizes(const Input& input, const std::string& key = "") {
  if (input.json().is_object()) {
    for (const auto& [name, member] : input.members()) check_sizes(member, name);
  } else if (input.json().is_array()) {
    for (const Input& item : input.items()) check_sizes(item);
  } else if (input.json().is_number_integer() && key != "reported" && key != "disputed") {
    static_cast<void>(input.number(0, key == "cu" || key == "rewards_due" ? 200 : 99999));
  }
}

void check_unit_ids(const Pack& pack, const State& state, const Input& position, FactionId faction) {
  std::set<std::string> ids;
  for (const SeenMember& member : members_of(state, faction)) {
    if (!member.id().empty() && !ids.insert(member.id()).second) {
      position.refuse(fmt::format("{} has two units with the id \"{}\".", pack[faction].id, member.id()));
    }
  }
}

void check_battle(const Pack& pack, const State& state, const Input& input, const Battle& battle) {
  for (const FactionId faction : factions_in(battle)) {
    const auto is_theirs = [&](const Force* force) { return force->faction == faction; };
    const bool leads =
        faction == battle.attacker.factions.front() || faction == battle.defender.factions.front();
    if (leads && std::ranges::none_of(forces_at(state, battle.at), is_theirs)) {
      input.refuse(fmt::format("{} has no force in {}.", pack[faction].id, pack[battle.at].id));
    }
  }
  for (const FactionId attacker : battle.attacker.factions) {
    for (const FactionId defender : battle.defender.factions) {
      if (!hostile_in(pack, state, battle.at, attacker, defender))
        input.refuse(fmt::format("{} and {} are not enemies there.", pack[attacker].id, pack[defender].id));
    }
  }
  if (battle.due < state.turn || battle.due > state.turn + 1 || battle.opened > state.turn) {
    input.refuse("a battle has opened by the position's turn, and is due in that turn or the next.");
  }
}

void check_what_is_played(const Pack& pack, const Input& position, const State& state) {
  const auto require = [&](Feature feature, bool is_there, std::string_view what) {
    if (is_there && !pack.has(feature))
      position.refuse(fmt::format("this campaign is played without {}.", what));
  };
  require(Feature::fleets, std::ranges::count(state.forces, ForceKind::fleet, &Force::kind) > 0, "fleets");
  require(Feature::sieges, std::ranges::any_of(state.forces, &Force::siege_train), "siege trains");
  require(Feature::sieges, std::ranges::any_of(state.territories, &Territory::stronghold), "strongholds");
  const auto serves = [](const Court& court) { return court.vassal_of || court.defeated_by; };
  require(Feature::vassals, std::ranges::any_of(state.courts, serves), "vassals");
}

}  // namespace

void check_position(const Pack& pack, const Input& position, const State& state) {
  constexpr int last_number = 9999;
  check_sizes(position);
  check_what_is_played(pack, position, state);
  const auto is_out_of_range = [](const Force& force) { return force.number > last_number; };
  if (state.turn > last_number || std::ranges::any_of(state.forces, is_out_of_range)) {
    position.refuse(fmt::format("turns and forces are counted to {} at most.", last_number));
  }
  for (const auto& [id, input] : position.members("factions")) {
    check_court(pack, state, input, read_id(pack.factions, "faction", id, input));
  }
  for (const FactionId faction : pack.factions.ids()) check_unit_ids(pack, state, position, faction);
  for (const CardId card : pack.cards.ids()) {
    if (const int left = copies_in_deck(pack, state, card); left < 0) {
      position.refuse(fmt::format("it deals {} of {}, and there are only {}.", pack[card].copies - left,
                                  pack[card].id, pack[card].copies));
    }
  }
  const std::vector<Input> battles = position.items("battles");
  for (std::size_t i = 0; i < battles.size(); ++i) check_battle(pack, state, battles[i], state.battles.at(i));
}

}  // namespace cursus::map_campaign
