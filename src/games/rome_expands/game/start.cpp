#include "cursus/tabletop/options.hpp"
#include "games/rome_expands/game/game.hpp"

namespace cursus::rome_expands {
namespace {

/// The rules have no set-ups, so the nations that the pack lists first play.
void seat_the_first(State& state, int club_size) {
  int seated = 0;
  for (Power& power : state.powers) power.playing = power.playing && ++seated <= club_size;
  if (seated < club_size)
    throw Refusal(Cause::impossible,
                  fmt::format("{0} players need {0} nations, and only {1} can play.", club_size, seated));
}

}  // namespace

State arrange(std::shared_ptr<const Pack> pack, const Setup& setup) {
  State state = empty_world(std::move(pack));
  tabletop::Settings options = setup.options;
  const auto club_size = tabletop::players_asked(options, state.powers.size());
  options.erase("players");
  state.options = choose_options(*state.pack, setup.preset, options);
  for (Power& power : state.powers) power.playing = true;
  for (const Seat& seat : setup.without) {
    const Json id = seat;
    state[read_nation(*state.pack, Input(id, "Nations left out"))].playing = false;
  }
  if (club_size) seat_the_first(state, *club_size);
  if (!setup.position.is_null()) {
    const Input position(setup.position, setup.position_name);
    for (const Input& id : position.items("neutral")) state[read_nation(*state.pack, id)].playing = false;
    read_position(position, state);
    read_beginning(position, state);
    check_position(position, state);
  }
  if (players(state).empty()) throw Refusal(Cause::impossible, "A campaign needs at least one nation.");
  return state;
}

void open_campaign(Play& play) {
  State& state = play.state;
  lift_pointless_sieges(play);
  if (state.battles.empty()) {
    seal_deck(play, state.year, state.season);
    return open_season(play);
  }
  // A position with battles in it starts with them, as the moves that led to them have been made.
  state.stage = Stage::battles;
  for (const NationId nation : players(state)) state[nation].round.moved = true;
  for (const Battle& battle : state.battles) {
    for (const NationId nation : nations_in(battle)) {
      const bool principal = side_of(battle, nation) == nation;
      state[nation].round.had_prestige = battle.prestige;
      if (!battle.prestige) state[nation].round.duty = principal ? Duty::battle : Duty::contingent;
    }
    ask_about(play, battle);
  }
  open_season(play);
}

}  // namespace cursus::rome_expands
