#include <array>
#include <span>

#include "games/map_campaign/battle/battle.hpp"
#include "games/map_campaign/battle/dates.hpp"
#include "games/map_campaign/battle/raids.hpp"
#include "games/map_campaign/phases/phases.hpp"
#include "games/map_campaign/rules/forces.hpp"

namespace cursus::map_campaign {
namespace {

void declare_turmoil(Turn& turn) {
  const bool council = turn.state.season() == Season::council;
  for (const FactionId faction : factions_in_play(turn.state)) {
    if (turn.sent_orders.contains(faction)) continue;
    turn.log.announce({faction}, "turmoil", rule::orders,
                      fmt::format("No orders came from {}: Turmoil at Court. {}", turn.name(faction),
                                  council ? "It builds nothing, and names the allies that it has."
                                          : "Its forces hold, and defend if they are attacked."));
  }
}

struct Phase {
  std::string_view name;
  void (*run)(Turn&);
  bool takes_orders = false;
};

constexpr bool ordered = true;

// clang-format off
constexpr std::array opening_phases{
    Phase{"court",        declare_turmoil},
    Phase{"court",        submit_or_quit,          ordered},
    Phase{"court",        name_and_reward,         ordered},
    Phase{"open battles", note_retreats,           ordered},
    Phase{"open battles", lapse_raids},
    Phase{"open battles", keep_dates},
    Phase{"open battles", settle_open_battles,     ordered},
    Phase{"open battles", end_sieges},
    Phase{"open battles", take_fields_won},
    Phase{"cards",        play_cards,              ordered},
};

constexpr std::array season_phases{
    Phase{"gifts",        give_gifts,              ordered},
    Phase{"musters",      recruit_and_fortify,     ordered},
    Phase{"musters",      pick_up_garrisons,       ordered},
    Phase{"sailing",      move_fleets,             ordered},
    Phase{"sailing",      overrun_blockades},
    Phase{"transports",   roll_transports,         ordered},
    Phase{"activation",   activate_armies,         ordered},
    Phase{"omens",        cancel_moves,            ordered},
    Phase{"moves",        make_moves},
    Phase{"merges",       merge_forces},
    Phase{"battles",      open_new_battles},
    Phase{"sieges",       besiege_and_subjugate},
    Phase{"sieges",       capture_on_entry},
    Phase{"mountains",    suffer_the_mountains},
};

constexpr std::array council_phases{
    Phase{"income",       collect_income,          ordered},
    Phase{"attrition",    suffer_attrition_abroad},
    Phase{"gifts",        give_gifts,              ordered},
    Phase{"upkeep",       pay_upkeep,              ordered},
    Phase{"builds",       build,                   ordered},
    Phase{"alliances",    form_alliances,          ordered},
    Phase{"card draw",    draw_cards},
};

constexpr std::array closing_phases{
    Phase{"aftermath",    call_off_empty_battles},
    Phase{"aftermath",    end_sieges},
    Phase{"aftermath",    review_joined_armies},
    Phase{"victory",      check_defeats},
    Phase{"victory",      check_victory},
};
// clang-format on

void run_phases(Turn& turn) {
  using Phases = std::span<const Phase>;
  const Phases middle =
      turn.state.season() == Season::council ? Phases(council_phases) : Phases(season_phases);
  for (const Phases phases : {Phases(opening_phases), middle, Phases(closing_phases)}) {
    for (const Phase& phase : phases) {
      if (turn.rehearsal && !phase.takes_orders) continue;
      turn.log.begin_phase(phase.name);
      phase.run(turn);
    }
  }
}

void turn_the_page(State& state) {
  forget_marches(state);
  for (Force& force : state.forces) {
    force.outcome.reset();
    force.unbeaten = false;
    if (battle_at(state, force.at) == nullptr) force.retreat_to.reset();
    if (force.kind == ForceKind::garrison) force.number = 0;
  }
  sweep_forces(state);
  ++state.turn;
  for (Court& court : state.courts) {
    court.card_played = false;
    std::erase_if(court.laurels, [&](const LaurelsClaim& claim) { return claim.last_turn < state.turn; });
  }
}

}  // namespace

void resolve_turn(Turn& turn) {
  turn.log.expect_events(4 * turn.entries.size() + turn.state.forces.size());
  run_phases(turn);
  turn_the_page(turn.state);
}

void rehearse_turn(Turn& turn) {
  turn.rehearsal = true;
  run_phases(turn);
}

void skip_to_turn(State& state, int turn) {
  state.battles.clear();
  for (Force& force : state.forces) force.engaged = false;
  state.turn = turn - 1;
  turn_the_page(state);
}

}  // namespace cursus::map_campaign
