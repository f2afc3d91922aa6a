#include <fmt/core.h>

#include "games/rome_expands/files/files.hpp"
#include "games/rome_expands/rules/rules.hpp"

namespace cursus::rome_expands {
namespace {

void check_armies(const Input& position, const State& state) {
  for (const NationId nation : players(state)) {
    const PlaceId at = state[nation].army.at;
    if (state.place(at).ground == Ground::sea || !can_enter(state, nation, at))
      position.refuse(fmt::format("{}'s army cannot stand in the {}.", state.name(nation), state.name(at)));
    if (foreigners_at(state, at).size() > stacking_limit)
      position.refuse(fmt::format("{} has more than two foreign armies in it. See rule {}.", state.name(at),
                                  rule::stacking.number));
  }
}

void check_battle(const Input& position, const State& state, const Battle& battle) {
  const auto object = [&](std::string_view why) {
    position.refuse(fmt::format("in {}, {}.", battle_name(state, battle), why));
  };
  if (state.season == Season::winter) object("nobody can fight, as it is winter");
  const std::vector<NationId> nations = nations_in(battle);
  for (const NationId nation : nations) {
    if (battle_with(state, nation) != &battle || std::ranges::count(nations, nation) > 1)
      object(state.name(nation) + " is fighting twice in one season");
    const NationId side = side_of(battle, nation);
    if (side != battle.attacker && side != battle.defender) object("a contingent is on neither side");
    if (side != nation &&
        (battle.prestige || fielded_by(state, battle, nation) >= strength_of(state[nation].army)))
      object(state.name(nation) + " cannot lend that many elements");
    if (battle.prestige) continue;
    if (side == nation && state[nation].army.at != battle.at)
      object(state.name(nation) + "'s army is not there");
    if (siege_by(state, nation) != nullptr) object(state.name(nation) + "'s army is busy with a siege");
  }
  if (battle.holder && (battle.prestige || !player_of(state, battle.at)))
    object("there is no card to be won");
  for (const bool attacking : {true, false}) {
    const Result* said = battle.filing ? battle.filing->said_by(attacking) : nullptr;
    if (said != nullptr && checked_result(state, battle, *said) != *said)
      object("the result that was reported is not whole");
  }
}

}  // namespace

void check_position(const Input& position, const State& state) {
  if (state.year > state.options.years)
    position.refuse(
        fmt::format("it is year {}, and the option years is {}.", state.year, state.options.years));
  check_armies(position, state);
  for (const Siege& siege : state.sieges) {
    if (siege_by(state, siege.besieger) != &siege || siege.besieger == siege.holder)
      position.refuse(
          fmt::format("{} can have one siege, against another nation.", state.name(siege.besieger)));
  }
  for (const Battle& battle : state.battles) check_battle(position, state, battle);
}

}  // namespace cursus::rome_expands
